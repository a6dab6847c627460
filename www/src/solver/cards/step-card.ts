// The card beside the board: the step and its walk-through, or where things stand.

import { effect } from "@preact/signals-core";
import type { Move, Step, TechniqueId } from "sudoku-lens";
import { button, fill, h, iconButton, type Walkthrough } from "sudoku-lens/ui";
import { digitAndCell } from "../../cell-names.js";
import { say, sentences } from "../../words.js";
import type { App } from "../app.js";
import { infoOf } from "../catalogue.js";
import { PRIMARY } from "../choice.js";
import { copyButton } from "../export.js";
import { applyStep, chooseStep } from "../state/moves.js";
import { shownMoveOf } from "../state/post.js";
import { BOARD, type Focus, focusOn } from "../state/state.js";
import type { Store } from "../store.js";
import { keepingFocus } from "./keeping-focus.js";
import { notationBox } from "./notation.js";
import { type Action, rungActions, type Status, statusOf } from "./status.js";

const MOST_VIEWS = 6;
/** Nearly every chain fits these, so saying so tells nothing. */
const CATCH_ALLS: TechniqueId[] = ["aic", "grouped-aic", "als-aic", "als-chain", "forcing-net"];

function actionButton(store: Store, { label, transition, isPrimary }: Action): HTMLElement {
  return button(label, () => store.dispatch(transition), isPrimary ? PRIMARY : {});
}

/** Steps that reach the same conclusions by another argument, one for each name. */
function otherViews(available: Step[], step: Step): Step[] {
  const outcome = ({ placements, eliminations }: Step): string => `${placements}/${eliminations}`;
  const alike = available.filter((other) => outcome(other) === outcome(step));
  const isFirstOfItsName = (other: Step, index: number): boolean =>
    alike.findIndex(({ nameId }) => nameId === other.nameId) === index;
  return alike
    .filter((other, index) => other.nameId !== step.nameId && isFirstOfItsName(other, index))
    .slice(0, MOST_VIEWS);
}

/** What the step on show has to do with the mark that was asked about. */
function purposeOf(focus: Focus): string {
  if (focus.kind !== "refutation") return "";
  const [mark, { steps, index }] = [digitAndCell(focus.asked), focus];
  if (steps.length === 1) return say("removes-mark", mark);
  const names = steps.map(({ name }) => name);
  return say("step-towards-mark", { ...mark, number: index + 1, count: steps.length, names });
}

function remarksOn({ note, ending }: Move): string {
  return sentences(note, ending?.message);
}

function details({ store, analysis }: App, step: Step): (Node | false)[] {
  const focus = store.focus.value;
  const views = otherViews(analysis.available.result ?? [], step).map((other) =>
    button(other.name, () => store.dispatch(chooseStep(other)), { class: "chip" }),
  );
  const alsoCalled = step.also
    .filter((id) => !CATCH_ALLS.includes(id))
    .slice(0, 3)
    .map((id) => infoOf(id).name);
  const rungs = focus.kind === "hint" ? rungActions(focus).map((action) => actionButton(store, action)) : [];
  return [
    rungs.length > 0 && h("div", { class: "row" }, ...rungs),
    notationBox(store, step),
    h(
      "a",
      { class: "lesson", href: `learn/${step.technique}/` },
      say("lesson-link", { name: infoOf(step.technique).name }),
    ),
    step.uniqueness && h("p", { class: "quiet" }, say("assumes-uniqueness")),
    alsoCalled.length > 0 && h("p", { class: "quiet" }, say("also-counts-as", { names: alsoCalled })),
    views.length > 0 &&
      h("div", { class: "row" }, h("span", { class: "quiet" }, say("other-views")), ...views),
  ];
}

function standing(store: Store, { text, actions, notation, quote, isBusy }: Status): (Node | false)[] {
  const copied = h("span", { class: "quiet", role: "status" });
  const buttons = actions.flatMap((action) => (action ? [actionButton(store, action)] : []));
  const copy = notation ? [copyButton(say("copy"), () => notation, copied), copied] : [];
  return [
    h("div", { class: "row" }, ...buttons, ...copy),
    h("p", { class: "lens-sentence" }, text),
    quote !== undefined && h("code", { class: "notation written" }, quote),
    Boolean(isBusy) && h("progress", { "aria-label": say("searching-bar") }),
  ];
}

/** A button here changes what lies under the pointer, so a double-click's second half is not meant. */
function ignoreDoubleClicks(card: HTMLElement, walkthrough: Walkthrough): void {
  let wasTurningPages = false;
  const guard = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button, a");
    if (event.detail === 2 && control && !wasTurningPages) {
      event.preventDefault();
      event.stopPropagation();
    }
    wasTurningPages = walkthrough.controls.contains(control) && !control?.matches(".lens-primary");
  };
  card.addEventListener("click", guard, { capture: true });
}

export function bindStepCard(app: App, card: HTMLElement, walkthrough: Walkthrough): void {
  const { store } = app;
  const title = h("h2", { "aria-live": "polite" });
  const close = iconButton("close", say("hide-step"), () => store.dispatch(focusOn(BOARD)));
  const purpose = h("p", { class: "purpose" });
  const [status, more] = [h("div", { class: "standing" }), h("div", { class: "details" })];
  const fullText = h(
    "details",
    { class: "full-text" },
    h("summary", {}, say("whole-explanation")),
    walkthrough.outline.element,
  );
  walkthrough.controls.append(button(say("apply"), () => store.dispatch(applyStep), PRIMARY));
  fill(
    card,
    h("header", {}, title, close),
    purpose,
    walkthrough.element,
    walkthrough.pairs.element,
    fullText,
    status,
    more,
  );
  ignoreDoubleClicks(card, walkthrough);

  const move = store.part(shownMoveOf);
  let drawn: string | undefined;
  const drawStatus = (current: Status): void => {
    // A button that was replaced between the press and the release would miss its click.
    const content = JSON.stringify([current, store.sheet.value]);
    if (content !== drawn) fill(status, ...standing(store, current));
    drawn = content;
    title.textContent = current.title;
  };
  const draw = (): void => {
    const [step, focus] = [store.shownStep.value, store.focus.value];
    walkthrough.element.hidden = more.hidden = !step;
    fullText.hidden = !step || step.explanation.length < 2;
    close.hidden = !step && focus.kind !== "hint";
    status.hidden = Boolean(step);
    purpose.textContent = move.value ? remarksOn(move.value) : purposeOf(focus);
    if (step) {
      title.textContent = step.name;
      fill(more, ...details(app, step));
    } else {
      drawStatus(statusOf(app));
    }
  };
  effect(() => keepingFocus(card, draw));
}
