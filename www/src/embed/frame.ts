// /embed/: one diagram, for an iframe. The fragment holds the element's attributes.

import "sudoku-lens/element";
import { setAttributes } from "#web/element/attributes.js";
import { type Fields, readFragment } from "#web/ui/fragment.js";

const element = document.createElement("sudoku-lens");

function follow(): void {
  const fields: Fields = { ...readFragment(location.hash), solver: "../" };
  setAttributes(element, (name) => fields[name]);
}

follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(element);
