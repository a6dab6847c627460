import { type Format, render_sheet, write } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { PRIMARY } from "../../choice.js";
import { altText } from "../../embed/snippets.js";
import { applyTheme } from "../../preferences.js";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { notationOf } from "../cards/notation.js";
import { copyButton, download, svgAddress, toPng } from "../export.js";
import { fragmentOf } from "../keeping/links.js";
import { manuscriptOf } from "../state/manuscript.js";
import { type OnScreen, onScreen } from "../state/on-screen.js";
import { withChainOnPage } from "../state/paging.js";
import { pagesOfPath } from "../state/story-pages.js";
import { openDialog } from "./dialog.js";
import { openEmbed, type Subject } from "./embed.js";
import { boardSubject, storySubject } from "./subjects.js";

const formats = (): [Format, string][] => [
  ["grid", say("format-grid")],
  ["line", say("format-line")],
  ["hodoku", say("format-hodoku")],
  ["sudokuwiki", say("format-sudokuwiki")],
];

/** The path is the one on the page, so it follows the Settings and the chosen aim. */
function subjectsOf({ store, analysis }: App, shown: OnScreen, position: string): Subject[] {
  const subjects = shown.step ? [boardSubject(shown, position)] : [];
  subjects.push(boardSubject({ sheet: shown.sheet }, position));
  const story = manuscriptOf(withChainOnPage(store.state.game.now))?.read;
  if (story) subjects.push(storySubject(story, say("whole-story")));
  const timeline = analysis.timeline.standing.value.found;
  try {
    if (timeline) subjects.push(storySubject({ pages: pagesOfPath(timeline) }, say("the-solve-path")));
  } catch {
    // A path of hundreds of nets is past a story's limits, and is not offered.
  }
  return subjects;
}

/** `sentence` is where the walk-through stands. */
export function openShare(app: App, sentence: number | undefined): void {
  const { store } = app;
  const shown = onScreen(store.state);
  const [{ sheet, step }, { position }] = [shown, store.facts.value];
  const status = h("div", { class: "copied quiet", role: "status" });
  const copy = (label: string, text: () => string): HTMLElement => copyButton(label, text, status);
  const name = `sudoku-${step?.technique ?? "grid"}`;
  const svg = render_sheet(sheet, step, { theme: applyTheme(store.state.preferences.theme), sentence });
  const embed = (): void => {
    dialog.close();
    if (position) openEmbed(subjectsOf(app, shown, position.text));
  };
  const writeUp = (): void => {
    dialog.close();
    app.list.value = "story";
    [...document.querySelectorAll<HTMLElement>("#lists button")].find((it) => it.checkVisibility())?.focus();
  };
  const asText = position
    ? formats().map(([format, label]) => copy(label, () => write(position.text, format)))
    : [];
  const link = (): string => new URL(fragmentOf(sheet, step, store.spoilers.value), location.href).href;
  const dialog = openDialog(
    say("share"),
    h("img", { class: "shared", alt: altText(step), src: svgAddress(svg) }),
    Boolean(position) &&
      h(
        "div",
        { class: "row" },
        button(say("embed-button"), embed, PRIMARY),
        button(say("write-story"), writeUp),
      ),
    h("h3", {}, say("copy")),
    h(
      "div",
      { class: "row" },
      copy(say("link"), link),
      step && copy(say("notation"), () => `${step.name}: ${notationOf(store, step)}`),
      ...asText,
    ),
    status,
    h("h3", {}, say("download-picture")),
    h(
      "div",
      { class: "row" },
      button("SVG", () => download(`${name}.svg`, new Blob([svg], { type: "image/svg+xml" }))),
      button("PNG", async () => download(`${name}.png`, await toPng(svg))),
    ),
  );
}
