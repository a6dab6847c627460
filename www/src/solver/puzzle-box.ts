import { openText } from "./opening.js";
import type { Session } from "./session.js";

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

/** A paste loads at once, anywhere on the page. Typed text loads on Enter. */
export function bindPuzzleBox(session: Session, box: HTMLTextAreaElement): void {
  const load = (text: string): void => {
    const opened = openText(session, text);
    // Bad text stays in the box, where it can be mended.
    box.value = opened ? "" : text;
    box.ariaInvalid = String(!opened);
    if (opened) box.blur();
  };
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    load(box.value);
  });
  box.addEventListener("input", (event) => {
    box.ariaInvalid = "false";
    // Phone keyboards paste from their own clipboard without a paste event.
    const { inputType, data } = event as InputEvent;
    if (inputType === "insertFromDrop" || (data?.length ?? 0) >= 81) load(box.value);
  });
  document.addEventListener("paste", (event) => {
    const isMending = event.target === box && box.selectionEnd - box.selectionStart < box.value.length;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if ((event.target !== box && isField(event.target)) || (isMending && text.length < 20)) return;
    event.preventDefault();
    load(text);
  });
}
