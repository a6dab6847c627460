// The ways to answer an exercise, and the aids for finding the answer.

import { effect, type ReadonlySignal } from "@preact/signals-core";
import { read_sheet } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { ALL_CELLS } from "../cell-names.js";
import { segmented, shownWhen } from "../choice.js";
import { highlighter } from "../highlighter.js";
import { spoken } from "../learn/names.ts";
import { build } from "../solver/state/chain.js";
import { swatches } from "../swatches.js";
import { say } from "../words.ts";
import { chooseTool, type Exercise, type Move, markUp, roundOf, takeBack } from "./state.ts";

type Make = (move: Move) => void;

/** What the tool in hand has so far, or how to use it. */
function standingOf(exercise: Exercise): string {
  const [{ task, position }, { tool, marks, cells, nodes, refusal }] = [roundOf(exercise), exercise];
  if (tool === "colour") return say("colour-help");
  if (tool === "chain") return refusal?.verdict ?? build(position, nodes).verdict;
  if (tool === "pattern") return cells.length ? say("pattern-chosen", { cells }) : say("pattern-help");
  return marks.length ? say("chosen", { task, marks: marks.map(spoken) }) : say("nothing-chosen", { task });
}

export function toolsFor(exercise: ReadonlySignal<Exercise>, make: Make, pad: HTMLElement): HTMLElement {
  const inHand = (): string => exercise.value.tool;
  const tools = segmented(
    say("answer-tools"),
    {
      answer: say("tool-remove"),
      pattern: say("tool-pattern"),
      chain: say("mode-chain"),
      colour: say("mode-markup"),
    },
    inHand,
    (tool) => make(chooseTool(tool)),
  );
  const colours = h(
    "div",
    { class: "paints" },
    swatches(
      (paint) => exercise.value.paint === paint,
      (paint) => make((before) => ({ ...before, paint })),
    ),
    button(say("clear"), () => make(markUp({ clear: [ALL_CELLS, "markup"] }))),
  );
  const standing = h("span", { "aria-live": "polite" });
  effect(() => {
    standing.textContent = standingOf(exercise.value);
  });
  const back = button(say("take-back"), () => make(takeBack));
  return h(
    "div",
    { class: "answering" },
    shownWhen(() => roundOf(exercise.value).task === "remove", tools),
    shownWhen(() => inHand() === "colour", colours),
    shownWhen(() => inHand() !== "pattern", pad),
    h(
      "p",
      { class: "choices" },
      standing,
      shownWhen(() => inHand() === "chain" && exercise.value.nodes.length > 0, back),
    ),
  );
}

export function aidsFor(exercise: ReadonlySignal<Exercise>, make: Make): HTMLElement {
  return highlighter(
    () => read_sheet(exercise.value.sheet).highlights,
    (highlight) => make(markUp({ highlight })),
  );
}
