import { find_chain, list } from "sudoku-lens";
import { say } from "../words.js";
import type { App } from "./app.js";
import { fitToText } from "./choice.js";
import { openFile } from "./opening/files.js";

/** A box that held more than this would freeze the page. The text is still on the clipboard. */
const LONGEST_KEPT = 100_000;

/** The longest that fits a box of that many pixels, even in a wide typeface. */
function promptFor(width: number): string {
  if (width >= 360) return say("paste-anything");
  return width >= 115 ? say("paste-puzzle") : say("paste-here");
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}

/** A copied picture may come with its name or its address, and copied cells with a picture of themselves. */
function isCaption(text: string, files: File[]): boolean {
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length > files.length || find_chain(text)) return false;
  try {
    return !list(text).length;
  } catch {
    return true;
  }
}

/** A paste loads at once, anywhere on the page. Typed text loads on Enter. */
export function bindPuzzleBox({ store, opener }: App, box: HTMLTextAreaElement): void {
  new ResizeObserver(() => {
    box.placeholder = promptFor(box.clientWidth);
  }).observe(box);
  const load = (text: string): void => {
    const opened = opener.openText(text);
    // Bad text stays in the box, where it can be mended.
    box.value = opened || text.length > LONGEST_KEPT ? "" : text;
    box.ariaInvalid = String(!opened);
    fitToText(box);
    if (opened) box.blur();
  };
  for (const change of ["focus", "blur"]) box.addEventListener(change, () => fitToText(box));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    load(box.value);
  });
  box.addEventListener("input", (event) => {
    box.ariaInvalid = "false";
    fitToText(box);
    // Phone keyboards paste from their own clipboard without a paste event.
    if (((event as InputEvent).data?.length ?? 0) >= 81) load(box.value);
  });
  document.addEventListener("paste", (event) => {
    const isMending = event.target === box && box.selectionEnd - box.selectionStart < box.value.length;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if ((event.target !== box && isField(event.target)) || (isMending && text.length < 20)) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    if (files[0] && isCaption(text, files)) openFile(files[0], store, opener);
    else load(text);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file && event.target !== box && isField(event.target)) return;
    event.preventDefault();
    if (file) openFile(file, store, opener);
    else load(event.dataTransfer?.getData("text/plain") ?? "");
  });
}
