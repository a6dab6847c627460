import { effect } from "@preact/signals-core";
import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { goToRound } from "../state/what-if.js";
import type { Store } from "../store.js";

/** How many rounds of singles a supposition is followed for. */
export function roundSlider(store: Store): HTMLElement {
  const slider = h("input", { type: "range", min: 0, "aria-label": say("rounds") });
  const count = h("span", { class: "quiet" });
  const element = h("div", { class: "rounds" }, slider, count);
  slider.addEventListener("input", () => store.dispatch(goToRound(slider.valueAsNumber)));
  effect(() => {
    const { round = 0, lastRound = 0 } = store.followed.value?.findings ?? {};
    element.hidden = store.mode.value !== "what-if";
    Object.assign(slider, { max: lastRound, value: round, disabled: lastRound === 0 });
    count.textContent = slider.ariaValueText = say("round-among", { round, count: lastRound });
  });
  return element;
}
