// /embed/: one diagram, for an iframe. The fragment holds the element's attributes.

import "sudoku-lens/element";
import { setAttributes } from "#web/element/attributes.js";
import { readFragment } from "#web/ui/fragment.js";

const element = document.createElement("sudoku-lens");

function follow(): void {
  const fields: Record<string, string | undefined> = { ...readFragment(location.hash), solver: "../" };
  setAttributes(element, (name) => fields[name]);
}

follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(element);
