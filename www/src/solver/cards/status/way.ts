// The way to one digit: where to look, what to notice, and the digit.

import type { SheetFacts, Step } from "sudoku-lens";
import { say, sentences } from "../../../words.js";
import { isBasic } from "../../catalogue.js";
import { goAlong, stepAlong, writeDigit } from "../../state/hints.js";
import { type Action, focusOn, type Way } from "../../state/state.js";
import { act, lead, type Status } from "./status.js";

function titleOf({ steps, index = 0 }: Way, { placements: [placed] }: Step): string {
  if (!placed) return say("way-step", { number: index + 1, count: steps.length });
  return say("way-digit", { digit: placed.charAt(0), row: placed.charAt(2), column: placed.charAt(4) });
}

function onwardFrom(way: Way, index: number): (Action | false)[] {
  const last = way.steps.length - 1;
  if (index === last) return [lead(say("write-digit"), writeDigit(way))];
  return [
    lead(say("way-next"), goAlong(way, index + 1)),
    index + 1 < last && act(say("way-skip"), goAlong(way, last)),
  ];
}

function lookStatus(way: Way): Status {
  const count = way.steps.length;
  const text = sentences(way.account.look.text, count > 1 && say("way-length", { count }));
  return { title: say("way-look"), text, actions: [lead(say("way-show"), goAlong(way, 0))] };
}

export function wayStatus(way: Way, { candidates }: SheetFacts): Status {
  const [{ account, index = 0, isExplained }, step] = [way, stepAlong(way)];
  if (!step) return lookStatus(way);
  const title = titleOf(way, step);
  if (isExplained)
    return {
      title,
      text: "",
      actions: [act(say("way-return"), goAlong(way, index))],
      aside: say("way-names"),
    };
  const canExplain = !isBasic(step) && step.technique !== "guess";
  return {
    title,
    text: account.parts[index] ?? "",
    actions: [
      canExplain && act(say("way-explain"), focusOn({ ...way, isExplained: true })),
      ...onwardFrom(way, index),
      index > 0 && act(say("way-back"), goAlong(way, index - 1)),
    ],
    aside: candidates.some(Boolean) ? say("way-notes-aside") : undefined,
    lessons: { label: say("way-lesson"), techniques: [step.technique] },
  };
}
