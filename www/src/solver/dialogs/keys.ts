import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { openDialog } from "./dialog.js";

const keyList = (): [keys: string, effect: string][] => [
  [say("keys-move"), say("keys-move-effect")],
  [say("keys-extend"), say("keys-extend-effect")],
  [say("keys-all"), say("keys-all-effect")],
  [say("keys-digit"), say("keys-digit-effect")],
  [say("keys-note"), say("keys-note-effect")],
  [say("keys-colour"), say("keys-colour-effect")],
  [say("keys-pair"), say("keys-pair-effect")],
  [say("keys-erase"), say("keys-erase-effect")],
  [say("keys-modes"), say("keys-modes-effect")],
  [say("keys-next-mode"), say("keys-next-mode-effect")],
  [say("keys-other-modes"), say("keys-other-modes-effect")],
  [say("keys-hint"), say("keys-hint-effect")],
  [say("keys-undo"), say("keys-undo-effect")],
];

export function openKeys(): void {
  const rows = keyList().flatMap(([keys, effect]) => [h("dt", {}, keys), h("dd", {}, effect)]);
  openDialog(say("keys"), h("dl", { class: "keys" }, ...rows));
}
