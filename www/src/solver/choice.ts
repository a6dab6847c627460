import { h } from "sudoku-lens/ui";

/** A row of radio buttons drawn as one control. Arrow keys and screen readers come with them. */
export function segmented<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  initial: NoInfer<Value>,
  onchoose: (value: Value) => void,
): HTMLElement {
  const options = (Object.entries(choices) as [Value, string][]).map(([value, text]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: label,
        value,
        checked: value === initial,
        onchange: () => onchoose(value),
      }),
      text,
    ),
  );
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...options);
}

export function checkbox(
  label: string,
  checked: boolean,
  ontoggle: (checked: boolean) => void,
): HTMLLabelElement {
  const box = h("input", { type: "checkbox", checked, onchange: () => ontoggle(box.checked) });
  return h("label", { class: "check" }, box, label);
}
