// From a picture to a sheet. This folder, like the reader, is fetched only when a picture arrives.

import { computed, effect, signal } from "@preact/signals-core";
import { change_sheet, has_complete_notes, type Sheet, written_sheet } from "sudoku-lens";
import { type Corners, type Reading, Scanner } from "sudoku-lens/scan";
import { isCancellation } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { counted } from "../catalogue.js";
import { PRIMARY } from "../choice.js";
import { openDialog } from "../dialogs/dialog.js";
import { cornerPicker } from "./corners.js";
import { pixelsOf } from "./pixels.js";
import { proofing } from "./proofing.js";
import "./scanning.css";

const STRAIGHTENED_SIDE = 900;

function adviceOn({ doubtful }: Reading): string {
  if (!doubtful.length) return "Compare the two, and pick any cell that is wrong.";
  return `Check the ${counted(doubtful.length, "cell")} framed in orange. Pick a cell to correct it.`;
}

/** Whether the notes are complete is asked only when the grid does not tell. */
function acceptButtons(sheet: Sheet, accept: (sheet: Sheet) => void): HTMLElement[] {
  const trusted = change_sheet(sheet, "trust-notes");
  const areComplete = has_complete_notes(sheet);
  if (areComplete !== undefined)
    return [button("Use this grid", () => accept(areComplete ? trusted : sheet), PRIMARY)];
  return [
    button("Use it: my notes are complete", () => accept(trusted), PRIMARY),
    button("Use it: my notes are partial", () => accept(sheet)),
  ];
}

class PictureDialog {
  readonly #scanner = new Scanner();
  readonly #body = h("div", { class: "panel" });
  readonly #dialog = openDialog("Read a picture", this.#body);
  readonly #image: ImageData;
  readonly #accept: (sheet: Sheet) => void;

  constructor(image: ImageData, accept: (sheet: Sheet) => void) {
    this.#image = image;
    this.#accept = (sheet) => {
      this.#dialog.close();
      accept(sheet);
    };
    this.#dialog.classList.add("wide", "scanning");
    this.#dialog.addEventListener("close", () => this.#scanner.cancel());
  }

  async read(corners?: Corners): Promise<void> {
    const waiting = h("p", { role: "status" }, "Reading it on this device. Nothing is uploaded.");
    fill(this.#body, h("div", { class: "searching" }, waiting, h("progress", { "aria-label": "Reading" })));
    try {
      const reading = await this.#scanner.read_picture(this.#image, { corners });
      const { data, width } = await this.#scanner.straighten(this.#image, reading.corners, STRAIGHTENED_SIDE);
      this.#showReading(reading, new ImageData(data, width));
    } catch (error) {
      if (!isCancellation(error)) this.#askForCorners(corners, messageOf(error));
    }
  }

  #showReading(first: Reading, straightened: ImageData): void {
    const reading = signal(first);
    const sheet = computed(() => {
      const { digits, givens, marks } = reading.value;
      return written_sheet({ digits, givens, marks });
    });
    const [advice, actions] = [h("p", { role: "status" }), h("div", { class: "row" })];
    const moveCorners = button("Move the corners", () => this.#askForCorners(first.corners));
    effect(() => {
      advice.textContent = adviceOn(reading.value);
      fill(actions, ...acceptButtons(sheet.value, this.#accept), moveCorners);
    });
    const [grids, keys] = proofing(reading, straightened);
    fill(this.#body, advice, grids, h("div", { class: "panel foot" }, keys, actions));
    actions.querySelector("button")?.focus({ preventScroll: true });
  }

  #askForCorners(start: Corners | undefined, failure?: string): void {
    const { element, corners } = cornerPicker(this.#image, start);
    const again = button("Read it again", () => this.read(corners), PRIMARY);
    fill(
      this.#body,
      failure && h("p", { role: "alert" }, failure),
      h("p", { class: "quiet" }, "If a 9×9 grid is there, drag the four handles onto its corners."),
      element,
      h("div", { class: "row" }, again),
    );
    again.focus({ preventScroll: true });
  }
}

/** It throws if the file is no picture, or too large. Nothing changes until `accept` is called. */
export async function openPicture(file: File, accept: (sheet: Sheet) => void): Promise<void> {
  const image = await pixelsOf(file);
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  await new PictureDialog(image, accept).read();
}
