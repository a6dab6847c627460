// What the simple view's card says. It names no cell and uses no term: the board shows where.

import type { Review } from "sudoku-lens/searcher";
import { say, sentences } from "../../../words.js";
import type { App } from "../../app.js";
import { change, editGivens } from "../../state/editing.js";
import { type Action, focusOn, inTurn, isQuestion } from "../../state/state.js";
import { endTyping } from "../../state/typing.js";
import { endingStatus } from "./ending.js";
import { act, busy, hasPlayersMistake, lead, type Status } from "./status.js";
import { wayStatus } from "./way.js";

const toGivens = (): Action => act(say("simple-correct"), editGivens);

function typingStatus({ store, analysis }: App): Status {
  const isReady = analysis.review.result?.count === "one";
  const progress = isReady ? say("simple-typing-ready") : say("simple-typing-advice");
  const text = store.facts.value.clashes.length ? say("simple-clash") : progress;
  return { title: say("simple-typing-title"), text, actions: [lead(say("typing-done"), endTyping)] };
}

/** The hint that was asked for follows the mending. */
function mistakeStatus({ mistakes }: Review, hasClash: boolean): Status {
  const { wrong = [], erased = [] } = mistakes ?? {};
  const text = sentences(
    wrong.length > 0 && say("simple-wrong", { count: wrong.length }),
    wrong.length > 0 && (hasClash ? say("simple-wrong-clashes") : say("simple-wrong-later")),
    erased.length > 0 && say("simple-erased", { count: erased.length }),
    say("simple-after-mending"),
  );
  const mend = inTurn(change({ mend: [wrong, erased] }), focusOn({ kind: "wayfinding" }));
  const label = erased.length ? say("simple-mend") : say("simple-take-out", { count: wrong.length });
  return { title: say("simple-mistake"), text, actions: [lead(label, mend)] };
}

export function simpleStatus(app: App): Status {
  const { store, analysis } = app;
  const [focus, fault] = [store.focus.value, analysis.fault.value];
  const hasClash = store.facts.value.clashes.length > 0;
  if (store.mode.value === "give") return typingStatus(app);
  if (focus.kind === "way") return wayStatus(focus, store.face.value);
  if (isQuestion(focus)) return busy(say("seeking-digit"));
  if (fault && !hasPlayersMistake(fault))
    return { title: say("simple-check-puzzle"), text: say("simple-no-solution"), actions: [toGivens()] };
  if (fault && focus.kind === "mistake") return mistakeStatus(fault, hasClash);
  if (hasClash) return { title: say("digits-clash"), text: say("simple-clash"), actions: [] };
  if (store.isSolved.value) return endingStatus(app);
  if (analysis.review.result?.count === "many")
    return { title: say("simple-check-puzzle"), text: say("simple-many-solutions"), actions: [toGivens()] };
  if (focus.kind === "stuck") return { title: say("stuck-title"), text: say("stuck"), actions: [] };
  const text = store.mode.value === "note" ? say("simple-noting") : say("simple-playing");
  return { title: say("your-move"), text, actions: [] };
}
