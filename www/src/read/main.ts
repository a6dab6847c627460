// /read/: a story for its readers. The solver page sends a story's link here, and it needs only the viewer.

import { setAttributes } from "sudoku-lens/element";
import { readFragment, writeFragment } from "sudoku-lens/ui";
import { applyTheme, loadPreferences } from "../preferences.js";
import { speakToTheReader } from "../speak.js";
import { say } from "../words.js";
import spread from "./spread.css?inline";

const element = document.createElement("sudoku-lens");
const sheet = new CSSStyleSheet();
sheet.replaceSync(spread);
element.shadowRoot?.adoptedStyleSheets.push(sheet);

function follow(): void {
  const fields = readFragment(location.hash);
  setAttributes(element, (name) => (name === "solver" ? undefined : fields[name]));
}

/** The address keeps the page, so that a reload or a bookmark comes back to it. */
function turned({ page, title }: { page: number; title?: string }): void {
  const entries = Object.entries(readFragment(location.hash)).filter(
    ([name, value]) => value && name !== "page",
  );
  const fields: Record<string, string> = {
    ...Object.fromEntries(entries),
    ...(page > 1 && { page: `${page}` }),
  };
  history.replaceState(null, "", writeFragment(fields));
  const inEditor = writeFragment({ story: fields.story ?? "", page: `${page}`, edit: "true" });
  document.querySelector("#edit")?.setAttribute("href", `../${inEditor}`);
  document.title = title || say("reading-title");
  document.querySelector("h1")?.replaceChildren(document.title);
}

applyTheme(loadPreferences().theme);
await speakToTheReader([document.documentElement]);
element.addEventListener("turn", (event) => turned((event as CustomEvent).detail));
follow();
addEventListener("hashchange", follow);
document.querySelector("main")?.append(element);
