// What the full view's card says while it explains no step.

import { type Candidate, hint_of, type Outlook, type SheetFacts } from "sudoku-lens";
import type { Review } from "sudoku-lens/searcher";
import { digitAndCell } from "../../../cell-names.js";
import { say, sentences } from "../../../words.js";
import type { App } from "../../app.js";
import { infoOf, isBasic } from "../../catalogue.js";
import { type Draft, START } from "../../state/chain.js";
import { change, editGivens, setChain, takeBackNode } from "../../state/editing.js";
import { askForDigit, climbHints, giveHint } from "../../state/hints.js";
import { chooseStep } from "../../state/moves.js";
import { chooseMode, link } from "../../state/playing.js";
import { type Action, BOARD, type Focus, focusOn, setTool } from "../../state/state.js";
import { endTyping } from "../../state/typing.js";
import type { Store } from "../../store.js";
import { endingStatus } from "./ending.js";
import { act, busy, hasPlayersMistake, lead, type Status, toReview } from "./status.js";
import { wayStatus } from "./way.js";
import { whatIfStatus } from "./what-if.js";

type FocusOf<Kind> = Extract<Focus, { kind: Kind }>;

const toGivens = (): Action => act(say("edit-givens"), editGivens);

export function rungActions({ ladder, rung }: FocusOf<"hint">): Action[] {
  const simpler = rung > 0 ? [act(say("hint-simpler"), climbHints(-1))] : [];
  return rung + 1 < ladder.length ? [...simpler, act(say("hint-stronger"), climbHints(1))] : simpler;
}

function gainOfTheMove(outlook: Outlook | undefined): string {
  return outlook?.finishes
    ? say("hint-finishes", { by: outlook.finishes })
    : say("hint-fills", { count: outlook?.placed ?? 0 });
}

function hintStatus(hint: FocusOf<"hint">, puzzle: string): Status | undefined {
  const step = hint.ladder[hint.rung];
  if (!step) return undefined;
  const text = sentences(hint_of(puzzle, step).text, !isBasic(step) && gainOfTheMove(step.outlook));
  const [title, more] =
    hint.grade === "place"
      ? [say("hint-place"), say("hint-which-technique")]
      : [say("hint-technique", { name: step.name }), say("hint-show-picture")];
  return { title, text, actions: [lead(more, giveHint), ...rungActions(hint)] };
}

function titleOf({ step, isProof, nodes, code, isRead }: Draft): string {
  if (nodes || isProof) return say("your-chain");
  if (code === "bad-link" || code === "bad-conclusion") return say("chain-false");
  return step || isRead || code === "no-solution" ? say("move-unjudged") : say("move-unread");
}

/** Outside the chain's own mode, the card still offers a hint. */
function chainStatus(draft: Draft, offersHint = false): Status {
  const { step, isProof, verdict, nodes, written, mended } = draft;
  const isOwn = written === undefined;
  return {
    title: titleOf(draft),
    text: verdict,
    quote: written,
    notation: step?.notation,
    actions: [
      isProof && step && lead(say("explain"), chooseStep(step)),
      mended && lead(say("show-mended"), chooseStep(mended)),
      Boolean(nodes?.length) && act(say("take-back"), takeBackNode),
      draft !== START && (isOwn || step) && act(say("clear"), isOwn ? setChain(undefined) : focusOn(BOARD)),
      isOwn && offersHint && act(say("hint"), giveHint),
    ],
  };
}

function withNextLinks(status: Status, { draft, offered }: Store): Status {
  if (!draft.value?.nodes?.length) return status;
  const nodes = offered.value;
  const toggle = act(
    nodes ? say("hide-next-links") : say("show-next-links"),
    setTool({ offersLinks: !nodes }),
  );
  const nameOf = (node: Candidate[]): string =>
    say("next-node", { digit: node[0]?.charAt(0) ?? "", cells: node.map((mark) => mark.slice(1)) });
  return {
    ...status,
    actions: [...status.actions, toggle],
    choices: nodes?.map((node) => act(nameOf(node), link(node, false))),
    aside: nodes?.length === 0 ? say("no-next-link") : undefined,
  };
}

function overlookedStatus({ marks }: FocusOf<"overlooked">): Status {
  return {
    title: say("notes-complete"),
    text: say("overlooked", { count: marks.length }),
    actions: [
      lead(say("carry-on"), focusOn(BOARD)),
      marks.length > 0 && act(say("ruled-those-out"), change("trust-notes")),
    ],
  };
}

function faultStatus(fault: Review, focus: Focus): Status {
  const { wrong = [], erased = [] } = fault.mistakes ?? {};
  const message = fault.failure?.message ?? "";
  if (!hasPlayersMistake(fault))
    return { title: say("no-solution"), text: message, actions: [{ ...toGivens(), isPrimary: true }] };
  const mend = act(say("mend"), change({ mend: [wrong, erased] }));
  if (focus.kind === "mistake" && focus.isLocated) {
    const where = [
      ...wrong.map((mark) => say("mistake-wrong", digitAndCell(mark))),
      ...erased.map((mark) => say("mistake-erased", { cell: mark.slice(1) })),
    ];
    const text = say("mistakes-located", { mistakes: where });
    return { title: say("mistake"), text, actions: [{ ...mend, isPrimary: true }] };
  }
  const kind = wrong.length ? (erased.length ? "both" : "wrong") : "erased";
  return {
    title: say("mistake"),
    text: say("mistakes-unlocated", { kind }),
    actions: [lead(say("show-where"), focusOn({ kind: "mistake", isLocated: true })), mend],
  };
}

function typingStatus({ clashes, failure }: SheetFacts, review: Review | undefined): Status {
  const advice = say("typing-advice");
  const progress = review?.count === "one" ? say("typing-solvable") : advice;
  const text = (clashes.length && failure?.message) || progress;
  return { title: say("typing-title"), text, actions: [lead(say("typing-done"), endTyping)] };
}

function clashStatus({ failure }: SheetFacts, fault: Review | undefined): Status {
  const areGivens = fault && !hasPlayersMistake(fault);
  const action = areGivens ? toGivens() : act(say("check-work"), focusOn({ kind: "checking" }));
  return { title: say("digits-clash"), text: failure?.message ?? "", actions: [action] };
}

function idleStatus(app: App): Status {
  const { store, analysis } = app;
  const [focus, facts, fault] = [store.focus.value, store.facts.value, analysis.fault.value];
  const isAskedFor = focus.kind === "mistake" && fault && hasPlayersMistake(fault);
  if (facts.clashes.length && !isAskedFor) return clashStatus(facts, fault);
  if (store.mode.value === "what-if" && focus.kind === "board" && !store.isSolved.value)
    return whatIfStatus(store.followed.value, store.tool.value);
  const givesNothingAway = store.spoilers.value || (fault && !hasPlayersMistake(fault));
  if (fault && (isAskedFor || givesNothingAway)) return faultStatus(fault, focus);
  if (store.isSolved.value) return endingStatus(app);
  const isChaining = store.mode.value === "chain";
  if (isChaining) return withNextLinks(chainStatus(store.draft.value ?? START), store);
  if (store.draft.value) return chainStatus(store.draft.value, true);
  const [hint, digit] = [lead(say("hint"), giveHint), act(say("one-digit"), askForDigit)];
  const chain = Boolean(store.game.value.now.chain) && act(say("back-to-chain"), chooseMode("chain"));
  if (analysis.review.result?.count === "many")
    return {
      title: say("many-solutions-title"),
      text: say("many-solutions"),
      actions: [toGivens(), focus.kind !== "stuck" && hint],
    };
  if (focus.kind === "stuck") {
    const text = say("stuck");
    return { title: say("stuck-title"), text, actions: [] };
  }
  if (!store.spoilers.value) {
    const check = act(say("check-work"), focusOn({ kind: "checking" }));
    return {
      title: say("your-move"),
      text: say("your-move-unspoilt"),
      actions: [hint, digit, check, chain, toReview(store.game.value, say("review-so-far"))],
    };
  }
  const next = act(say("show-next-step"), focusOn({ kind: "next" }));
  return {
    title: say("your-move"),
    text: say("your-move-help"),
    actions: [hint, digit, next, chain],
  };
}

function focusStatus(focus: Focus, puzzle: string | undefined): Status | undefined {
  switch (focus.kind) {
    case "next":
      return busy(say("seeking-step"));
    case "hinting":
      return busy(say("seeking-hint"));
    case "wayfinding":
      return busy(say("seeking-digit"));
    case "checking":
      return busy(say("checking-work"));
    case "asking":
      return busy(say("seeking-removal", digitAndCell(focus.asked)));
    case "seeking": {
      const name = infoOf(focus.technique)?.name;
      return busy(name ? say("seeking-technique", { name }) : say("seeking-example"));
    }
    case "hint":
      return puzzle === undefined ? undefined : hintStatus(focus, puzzle);
    case "refusal":
      return chainStatus(focus.draft);
    case "overlooked":
      return overlookedStatus(focus);
    default:
      return undefined;
  }
}

export function fullStatus(app: App): Status {
  const { store, analysis } = app;
  if (store.mode.value === "give") return typingStatus(store.facts.value, analysis.review.result);
  const focus = store.focus.value;
  if (focus.kind === "way") return wayStatus(focus, store.face.value);
  return focusStatus(focus, store.position.value?.text) ?? idleStatus(app);
}
