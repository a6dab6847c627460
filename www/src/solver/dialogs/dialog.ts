import { h, iconButton } from "sudoku-lens/ui";
import { say } from "../../words.js";

/** Opens a modal dialog, which is thrown away when it closes. */
export function openDialog(title: string, ...content: (Node | false)[]): HTMLDialogElement {
  const header = h(
    "div",
    { class: "heading" },
    h("h2", {}, title),
    iconButton("close", say("close"), () => dialog.close()),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog" }, header, ...content),
  );
  // The content covers the dialog's own box, so only a press on the backdrop lands on it.
  // The second press of the double click that opened it does not count.
  dialog.addEventListener(
    "mousedown",
    ({ target, detail }) => target === dialog && detail < 2 && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
