// Pasting and dropping, anywhere on the page, and the boxes that take typed text. What comes early waits for the solver.

import { find_chain, list } from "sudoku-lens";
import { fitToText } from "../choice.js";
import { say } from "../words.js";
import type { App } from "./app.js";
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

async function load(started: Promise<App>, box: HTMLTextAreaElement, text: string): Promise<void> {
  box.value = text.length > LONGEST_KEPT ? "" : text;
  const opened = (await started).opener.openText(text);
  // Bad text stays in the box, where it can be mended.
  if (opened) box.value = "";
  box.ariaInvalid = String(!opened);
  fitToText(box);
  if (opened) box.blur();
}

/** Typed text loads on Enter. */
export function bindPuzzleBox(started: Promise<App>, box: HTMLTextAreaElement): void {
  for (const change of ["focus", "blur"]) box.addEventListener(change, () => fitToText(box));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    load(started, box, box.value);
  });
  box.addEventListener("input", (event) => {
    box.ariaInvalid = "false";
    fitToText(box);
    // Phone keyboards paste from their own clipboard without a paste event.
    if (((event as InputEvent).data?.length ?? 0) >= 81) load(started, box, box.value);
  });
  // It was pasted before this script arrived.
  if (box.value.length >= 81) load(started, box, box.value);
}

export function fitPrompt(box: HTMLTextAreaElement): void {
  new ResizeObserver(() => {
    box.placeholder = promptFor(box.clientWidth);
  }).observe(box);
}

/** A paste loads at once. `shownBox` gives the box that is on show. */
export function takePastes(started: Promise<App>, shownBox: () => HTMLTextAreaElement): void {
  document.addEventListener("paste", async (event) => {
    const box = shownBox();
    const isMending = event.target === box && box.selectionEnd - box.selectionStart < box.value.length;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if ((event.target !== box && isField(event.target)) || (isMending && text.length < 20)) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    if (!files[0]) return load(started, box, text);
    const { store, opener } = await started;
    return isCaption(text, files) ? openFile(files[0], store, opener) : load(started, box, text);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", async (event) => {
    const [box, [file]] = [shownBox(), event.dataTransfer?.files ?? []];
    if (!file && event.target !== box && isField(event.target)) return;
    event.preventDefault();
    if (!file) return load(started, box, event.dataTransfer?.getData("text/plain") ?? "");
    const { store, opener } = await started;
    return openFile(file, store, opener);
  });
}
