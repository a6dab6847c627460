// Controls that show a part of the state, and follow it.

import { effect } from "@preact/signals-core";
import { button, h } from "sudoku-lens/ui";

export const PRIMARY = { class: "lens-button lens-primary" };

let groups = 0;

/** A row of radio buttons drawn as one control. Arrow keys and screen readers come with them. */
export function segmented<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  chosen: NoInfer<Value> | (() => string),
  onchoose: (value: Value) => void,
): HTMLElement {
  const name = `choice-${++groups}`;
  const options = (Object.entries(choices) as [Value, string][]).map(([value, text]) => {
    const radio = h("input", { type: "radio", name, value, onchange: () => onchoose(value) });
    // After a click, the arrow keys are meant for the board.
    radio.addEventListener("click", ({ detail }) => detail > 0 && !radio.closest("dialog") && radio.blur());
    effect(() => {
      radio.checked = value === (typeof chosen === "function" ? chosen() : chosen);
    });
    return h("label", {}, radio, text);
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...options);
}

export function checkbox(
  label: string,
  isChecked: boolean | (() => boolean),
  ontoggle: (checked: boolean) => void,
): HTMLLabelElement {
  const box = h("input", { type: "checkbox", onchange: () => ontoggle(box.checked) });
  effect(() => {
    box.checked = typeof isChecked === "function" ? isChecked() : isChecked;
  });
  return h("label", { class: "check" }, box, label);
}

/** A button that stays down. */
export function toggleButton(
  label: string,
  isPressed: () => boolean,
  onclick: () => void,
): HTMLButtonElement {
  const control = button(label, onclick);
  effect(() => {
    control.ariaPressed = String(isPressed());
  });
  return control;
}

export function shownWhen<Part extends HTMLElement>(isShown: () => boolean, part: Part): Part {
  effect(() => {
    part.hidden = !isShown();
  });
  return part;
}

/** Makes a text box as high as its text. WebKit has no `field-sizing`. */
export function fitToText(box: HTMLTextAreaElement): void {
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

export function fileButton(
  label: string,
  open: (file: File) => void,
  kinds: Record<string, string> = {},
): HTMLElement {
  const onchange = (): void => {
    for (const file of chooser.files ?? []) open(file);
  };
  const chooser = h("input", { type: "file", hidden: true, onchange, ...kinds });
  return h(
    "span",
    {},
    button(label, () => chooser.click()),
    chooser,
  );
}
