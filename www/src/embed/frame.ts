// /embed/: one diagram, for an iframe. The fragment holds the element's attributes, and may hold its `lang`.

import { setAttributes } from "sudoku-lens/element";
import { currentLanguage, matchLanguage, use_language } from "sudoku-lens/language";
import { type Fields, readFragment } from "sudoku-lens/ui";
import { preferredLanguage } from "../language.js";
import { fillInWords } from "../static-words.js";
import fitted from "./fitted.css?inline";

const element = document.createElement("sudoku-lens");
const sheet = new CSSStyleSheet();
sheet.replaceSync(fitted);
element.shadowRoot?.adoptedStyleSheets.push(sheet);

async function follow(): Promise<void> {
  const fields: Fields = { ...readFragment(location.hash), solver: "../" };
  setAttributes(element, (name) => fields[name]);
  const tag = matchLanguage(fields.lang ?? "") ?? preferredLanguage();
  element.lang = tag;
  await use_language(tag).catch(console.warn);
  document.documentElement.lang = currentLanguage().tag;
  fillInWords(document, currentLanguage().say);
}

follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(element);
