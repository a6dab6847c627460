import { button, h, iconButton } from "sudoku-lens/ui";
import { DIGITS } from "../../cell-names.js";
import { shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import { erase } from "../state/editing.js";
import { pointsAtMarks, pressDigit } from "../state/playing.js";
import { typeBackspace, typeBlank } from "../state/typing.js";
import type { Store } from "../store.js";

/** It is there only while the givens are typed. */
export function skipKey(store: Store): HTMLElement {
  const skip = button(say("skip-cell"), () => store.dispatch(typeBlank), { class: "lens-button skip" });
  return shownWhen(() => store.mode.value === "give", skip);
}

export function keypad(store: Store, ...moreKeys: HTMLElement[]): HTMLElement {
  const isTyping = (): boolean => store.mode.value === "give";
  const keys = DIGITS.map((digit) => button(digit, () => store.dispatch(pressDigit(digit))));
  const rubber = iconButton("erase", say("erase"), () => store.dispatch(isTyping() ? typeBackspace : erase));
  const picksMarks = store.part(pointsAtMarks);
  const takesDigits = (): boolean => store.mode.value !== "markup" || picksMarks.value;
  return shownWhen(
    takesDigits,
    h("div", { class: "keypad", role: "group", "aria-label": say("keypad") }, ...keys, rubber, ...moreKeys),
  );
}
