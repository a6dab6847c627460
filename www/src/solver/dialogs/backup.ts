// Saving all of a person's work as one file, and bringing it back.

import { button, h } from "sudoku-lens/ui";
import { fileButton } from "../../choice.js";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { download } from "../export.js";
import { backupOf } from "../keeping/backup.js";
import type { Shelf } from "../keeping/shelf.js";
import { openFile } from "../opening/files.js";

export function saveBackup(shelf: Shelf): void {
  const day = new Date().toISOString().slice(0, "2000-01-01".length);
  download(`sudoku-lens-backup-${day}.json`, new Blob([backupOf(shelf)], { type: "application/json" }));
}

export function backupRow({ store, shelf, opener }: App, close: () => void): HTMLElement {
  const restore = (file: File): void => {
    close();
    openFile(file, store, opener);
  };
  return h(
    "div",
    { class: "row" },
    button(say("save-backup"), () => saveBackup(shelf)),
    fileButton(say("restore-backup"), restore, { accept: ".json,application/json" }),
    h("span", { class: "quiet" }, say("kept-only-here")),
  );
}
