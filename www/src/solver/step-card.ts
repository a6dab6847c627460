// The card beside the board: the step and its walk-through, a hint, or where things stand.

import type { Step, TechniqueId } from "sudoku-lens";
import { type Board, button, fill, h, iconButton, type Walkthrough } from "sudoku-lens/ui";
import { resultOf } from "./analysis.js";
import { infoOf } from "./catalogue.js";
import { build, type Draft } from "./chain.js";
import { copyButton } from "./export.js";
import { keepingFocus, whenChanged } from "./redraw.js";
import type { Session } from "./session.js";

const MOST_VIEWS = 6;
/** Nearly every chain fits these, so saying so tells nothing. */
const CATCH_ALLS: TechniqueId[] = ["aic", "grouped-aic", "als-aic", "als-chain", "forcing-net"];
const PRIMARY = { class: "lens-button lens-primary" };

interface Status {
  title: string;
  text: string;
  actions: (HTMLElement | false)[];
}

function faultStatus(session: Session): Status {
  const { wrong, erased } = session.mistakes;
  const cells = [...wrong, ...erased];
  const undo = session.canUndo && button("Undo", () => session.undo());
  const showWhere = (): void =>
    session.tell({
      text: session.fault?.message ?? "",
      isError: true,
      cells: cells.length ? cells : session.fault?.cells,
    });
  const found = [
    wrong.length && "a placed digit is wrong",
    erased.length && "a true candidate has been erased",
  ];
  return {
    title: cells.length ? "There is a mistake" : "No solution",
    text: `This grid cannot be finished: ${found.filter(Boolean).join(", and ") || "its givens contradict each other"}.`,
    actions: [
      button("Show where", showWhere, PRIMARY),
      cells.length > 0 && button("Mend it", () => session.edit("mend")),
      undo,
    ],
  };
}

function hintStatus(session: Session, board: Board, step: Step): Status {
  const place = board.hint()?.text ?? "";
  const more = (label: string): HTMLElement[] => [button(label, () => session.giveHint(), PRIMARY)];
  return session.hint === "place"
    ? { title: "Hint: where to look", text: place, actions: more("Which technique?") }
    : { title: `Hint: ${step.name}`, text: place, actions: more("Show the picture") };
}

function draftStatus(session: Session, { step, isProof, verdict, nodes }: Draft): Status {
  const copied = h("span", { class: "quiet", role: "status" });
  const takeBack = (): void => session.sketch(build(session.position, nodes?.slice(0, -1) ?? []));
  return {
    title: nodes ? "Your chain" : "This chain does not hold",
    text: verdict,
    actions: [
      isProof && step !== undefined && button("Explain", () => session.choose(step), PRIMARY),
      Boolean(nodes?.length) && button("Take back", takeBack),
      Boolean(step?.notation) && copyButton("Copy", () => step?.notation ?? "", copied),
      Boolean(step) && button("Clear", () => session.dismissStep()),
      copied,
    ],
  };
}

function idleStatus(session: Session): Status {
  const { next, timeline } = session.analysis;
  const undo = session.canUndo && button("Go back", () => session.undo());
  if (!session.position.digits.includes("."))
    return { title: "Solved", text: "Every cell is filled.", actions: [undo] };
  if (next.status === "running")
    return { title: "Searching…", text: "Looking for the easiest step.", actions: [] };
  if (next.status === "stopped") {
    return {
      title: "No step yet",
      text: next.reason,
      actions: [button("Search again", () => session.searchAgain(), PRIMARY)],
    };
  }
  if (!resultOf(next)) {
    const hasMany = resultOf(timeline)?.path.solutions === "many";
    const text = hasMany
      ? "This grid has more than one solution, so logic cannot finish it. Check for a missing given."
      : "None of the chosen techniques applies here. Switch more of them on in Settings.";
    return { title: "The techniques have run out", text, actions: [undo] };
  }
  return {
    title: "Your move",
    text: "Take a hint, see the next step, or click a pencil mark to ask why it can go.",
    actions: [
      button("Hint", () => session.giveHint(), PRIMARY),
      button("Show next step", () => session.showNext()),
    ],
  };
}

function statusOf(session: Session, board: Board): Status {
  if (session.draft) return draftStatus(session, session.draft);
  if (session.step) return hintStatus(session, board, session.step);
  return session.fault ? faultStatus(session) : idleStatus(session);
}

/** Steps that reach the same conclusions by another argument, one for each name. */
function otherViews(session: Session, step: Step): Step[] {
  const outcome = ({ placements, eliminations }: Step): string => `${placements}/${eliminations}`;
  const alike =
    resultOf(session.analysis.available)?.filter((other) => outcome(other) === outcome(step)) ?? [];
  const isFirstOfItsName = (other: Step, index: number): boolean =>
    alike.findIndex(({ name }) => name === other.name) === index;
  return alike
    .filter((other, index) => other.name !== step.name && isFirstOfItsName(other, index))
    .slice(0, MOST_VIEWS);
}

function details(session: Session, step: Step): (Node | false)[] {
  const views = otherViews(session, step).map((other) =>
    button(other.name, () => session.choose(other), { class: "chip" }),
  );
  const alsoCalled = step.also
    .filter((id) => !CATCH_ALLS.includes(id))
    .slice(0, 3)
    .map((id) => infoOf(id).name);
  return [
    h("code", { class: "notation", tabindex: 0, role: "note", "aria-label": "Notation" }, step.notation),
    h("a", { class: "lesson", href: `learn/${step.technique}/` }, `Lesson: ${infoOf(step.technique).name}`),
    step.uniqueness && h("p", { class: "quiet" }, "This step assumes that the puzzle has one solution."),
    alsoCalled.length > 0 &&
      h("p", { class: "quiet" }, `The same proof also counts as: ${alsoCalled.join(", ")}.`),
    views.length > 0 && h("div", { class: "row" }, h("span", { class: "quiet" }, "Other views:"), ...views),
  ];
}

export function bindStepCard(
  session: Session,
  card: HTMLElement,
  board: Board,
  walkthrough: Walkthrough,
): void {
  const title = h("h2", { "aria-live": "polite" });
  const close = iconButton("close", "Hide this step", () => session.dismissStep());
  const [standing, more] = [h("div", { class: "standing" }), h("div", { class: "details" })];
  walkthrough.controls.append(button("Apply", () => session.applyStep(), PRIMARY));
  fill(card, h("header", {}, title, close), walkthrough.element, walkthrough.pairs.element, standing, more);

  const draw = (): void => {
    const { shownStep } = session;
    walkthrough.element.hidden = close.hidden = more.hidden = !shownStep;
    standing.hidden = Boolean(shownStep);
    if (shownStep) {
      title.textContent = shownStep.name;
      fill(more, ...details(session, shownStep));
      return;
    }
    const status = statusOf(session, board);
    title.textContent = status.title;
    fill(
      standing,
      h("div", { class: "row" }, ...status.actions),
      h("p", { class: "lens-sentence" }, status.text),
    );
  };
  const { analysis } = session;
  const inputs = (): unknown[] => [
    session.position,
    session.step,
    session.hint,
    session.draft,
    analysis.next,
    analysis.available,
    analysis.timeline.status,
  ];
  session.watch(whenChanged(inputs, () => keepingFocus(card, draw)));
}
