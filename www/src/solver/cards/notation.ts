// A step's notation, with its conclusions in the style that the player prefers.

import type { Step } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import type { Store } from "../store.js";

const THEREFORE = " => ";

/** The argument, and what it concludes, if anything. */
function partsOf(store: Store, step: Step): string[] {
  const [argument = "", conclusions] = step.notation.split(THEREFORE);
  if (conclusions === undefined) return [argument];
  return [argument, store.signs.value ? step.signed : conclusions];
}

export function notationOf(store: Store, step: Step): string {
  return partsOf(store, step).join(THEREFORE);
}

/** A long argument scrolls, and its conclusions stay in sight below it. */
export function notationBox(store: Store, step: Step): HTMLElement {
  const [argument, conclusions] = partsOf(store, step);
  const signs = store.signs.value;
  const restyle = button(
    signs ? say("use-unequal") : say("use-minus"),
    () => store.prefer({ signs: !signs }),
    {
      class: "restyle",
      title: signs ? say("use-unequal-help") : say("use-minus-help"),
    },
  );
  return h(
    "div",
    { class: "notation-box" },
    h(
      "code",
      { class: "notation", role: "note", "aria-label": say("notation") },
      h("span", { class: "argument", tabindex: 0 }, argument),
      conclusions !== undefined && h("b", {}, THEREFORE + conclusions),
    ),
    conclusions !== undefined && restyle,
  );
}
