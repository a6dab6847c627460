// /embed/: one diagram, for an iframe. The fragment holds the element's attributes.

import { setAttributes } from "sudoku-lens/element";
import { type Fields, readFragment } from "sudoku-lens/ui";
import fitted from "./fitted.css?inline";

const element = document.createElement("sudoku-lens");
const sheet = new CSSStyleSheet();
sheet.replaceSync(fitted);
element.shadowRoot?.adoptedStyleSheets.push(sheet);

function follow(): void {
  const fields: Fields = { ...readFragment(location.hash), solver: "../" };
  setAttributes(element, (name) => fields[name]);
}

follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(element);
