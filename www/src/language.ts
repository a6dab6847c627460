// Which language the site speaks.

import { matchLanguage } from "sudoku-lens/language";
import { KEYS, recall } from "./storage.js";

/** The one in the settings, or else the first of the browser's that there is. */
export function preferredLanguage(): string {
  const wanted = [recall(KEYS.settings).language, ...navigator.languages];
  return wanted.map((tag) => matchLanguage(String(tag))).find(Boolean) ?? "en";
}
