// What practice says of an answer.

import { type Candidate, edit, render, type Step, type View } from "sudoku-lens";
import { button, fill, h } from "sudoku-lens/ui";
import { digitAndCell } from "../cell-names.js";
import { around, say } from "../words.ts";
import { spoken } from "./names.ts";
import { objectionTo } from "./objection.ts";
import type { Proof, Round } from "./round.ts";

/** More wrong marks than this are only listed. Nobody reads ten reasons, and each takes a search. */
const MOST_OBJECTIONS = 3;

interface Picture {
  puzzle: string;
  step?: Step;
  view?: View;
  alt: string;
}

/** One image for each theme, as in the lessons; the style sheet shows the right one. */
function imagesOf({ puzzle, step, view, alt }: Picture): HTMLElement[] {
  return (["light", "dark"] as const).map((theme) => {
    const svg = render(puzzle, step, { ...view, theme });
    return h("img", { class: `on-${theme}`, alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  });
}

function folded(picture: Picture, isOpen: boolean): HTMLElement {
  return h("details", { open: isOpen }, h("summary", {}, say("the-picture")), ...imagesOf(picture));
}

const named = (marks: Candidate[]): { marks: string[] } => ({ marks: marks.map(spoken) });

function explainWrong(round: Round, mark: Candidate, isOpen: boolean): HTMLElement[] {
  const { text, settledBy, view, revealed } = objectionTo(round, mark);
  const puzzle = round.position.text;
  if (settledBy) {
    const { technique, step } = settledBy;
    const lesson = h("a", { href: `../${technique.id}/`, target: "_blank" }, technique.name);
    return [
      h(
        "p",
        {},
        `${text} `,
        ...around(lesson, (name) => say("earlier-technique", { name })),
        ` ${step.reason}`,
      ),
      folded({ puzzle, step, alt: say("step-with-summary", step) }, isOpen),
    ];
  }
  const picture = revealed
    ? {
        puzzle: edit(puzzle, { place: revealed }).text,
        view,
        alt: say("alt-filled", digitAndCell(revealed)),
      }
    : { puzzle, view, alt: say("alt-outlined", digitAndCell(mark)) };
  return [h("p", {}, text), folded(picture, isOpen)];
}

function explainRight(round: Round, { step, marks }: Proof): HTMLElement[] {
  return [
    h("p", {}, h("b", {}, say("right-about", named(marks))), ` ${step.reason}`),
    folded({ puzzle: round.position.text, step, alt: say("step-with-summary", step) }, false),
  ];
}

export class Feedback {
  readonly element: HTMLElement = h("div", { class: "feedback", role: "status" });
  /** Apart from the verdict, so that a walk-through can stand between them, near the board. */
  readonly reasons: HTMLElement = h("div", { class: "reasons" });

  clear(): void {
    this.#show("");
  }

  say(text: string): void {
    this.#show("", h("p", {}, text));
  }

  correct(round: Round, wrong: Candidate[], proofs: Proof[]): void {
    const [explained, others] = [wrong.slice(0, MOST_OBJECTIONS), wrong.slice(MOST_OBJECTIONS)];
    this.#show(
      "wrong",
      h("p", {}, h("b", {}, proofs.length ? say("partly-right") : say("not-quite"))),
      ...explained.flatMap((mark, index) => explainWrong(round, mark, index === 0)),
      others.length > 0 && h("p", {}, say("nor-removed", named(others))),
      ...proofs.flatMap((proof) => explainRight(round, proof)),
    );
  }

  /** Gives each proof's reason. Where there are several, `choose` puts one of them on the board. */
  conclude(tone: "right" | "", opening: string, proofs: Proof[], choose: (step: Step) => void): void {
    const choices = proofs.map(({ step, marks }, index) => {
      const choice = button(say("show-proof"), () => {
        for (const other of choices) other.ariaPressed = String(other === choice);
        choose(step);
      });
      choice.ariaLabel = say("show-proof-of", named(marks));
      choice.ariaPressed = String(index === 0);
      return choice;
    });
    const reasons = proofs.flatMap(({ step, marks }, index) => [
      h("p", {}, h("b", {}, say("proof-for", { name: step.name, ...named(marks) })), ` ${step.reason}`),
      proofs.length > 1 && h("p", {}, choices[index]),
    ]);
    this.#show(tone, h("p", {}, h("b", {}, opening)));
    fill(this.reasons, ...reasons);
  }

  #show(tone: "right" | "wrong" | "", ...content: (HTMLElement | false)[]): void {
    this.element.dataset.tone = tone;
    fill(this.element, ...content);
    fill(this.reasons);
  }
}
