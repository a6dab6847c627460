// Share and Publish. Each first asks where the thing is going.

import type { Theme } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { applyTheme } from "../../preferences.js";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { openDialog } from "../dialogs/dialog.js";
import { type Manuscript, manuscriptOf } from "../state/manuscript.js";
import { onScreen, shownDraftOf } from "../state/on-screen.js";
import { withChainOnPage } from "../state/paging.js";
import { pagesOfPath } from "../state/story-pages.js";
import { openEmbed } from "./blog.js";
import { openForum } from "./forum.js";
import { openOneFile } from "./one-file.js";
import { openPaper } from "./paper.js";
import type { Parcel } from "./parcel.js";
import { draftSubject, type Subject, sheetSubject, stepSubject, storySubject } from "./subjects.js";

/** What is on the board comes first. The path is the one on the page, so it follows the Settings and the aim. */
function subjectsOf({ store, analysis }: App): [Subject, ...Subject[]] {
  const [{ state }, position, spoilers] = [store, store.position.peek()?.text, store.spoilers.peek()];
  const [{ sheet }, { step }, draft] = [state.game.now, onScreen(state), shownDraftOf(state)];
  const subjects: [Subject, ...Subject[]] = [sheetSubject(sheet, spoilers)];
  if (position && draft?.text && !draft.isProof) subjects.unshift(draftSubject(sheet, position, draft));
  else if (position && step) subjects.unshift(stepSubject({ sheet, step }, position, spoilers));
  const story = manuscriptOf(withChainOnPage(state.game.now))?.read;
  if (story) subjects.push(storySubject(story, say("whole-story")));
  const timeline = analysis.timeline.standing.value.found;
  try {
    if (timeline) subjects.push(storySubject({ pages: pagesOfPath(timeline) }, say("the-solve-path")));
  } catch {
    // A path of hundreds of nets is past a story's limits, and is not offered.
  }
  return subjects;
}

function askWhere(title: string, parcel: Parcel, ...more: (Node | false)[]): HTMLDialogElement {
  const [{ puzzle, story }] = parcel.subjects;
  let count = 0;
  const destination = (label: string, gives: string, open: (parcel: Parcel) => void): HTMLElement => {
    const go = (): void => {
      dialog.close();
      open(parcel);
    };
    const id = `gives-${++count}`;
    const control = button(label, go, { "aria-describedby": id });
    return h("li", {}, control, h("span", { id, class: "quiet" }, gives));
  };
  const destinations = h(
    "ul",
    { class: "destinations" },
    destination(
      say("to-forum"),
      parcel.subjects[0].isStory ? say("to-forum-link") : say("to-forum-picture"),
      openForum,
    ),
    Boolean(puzzle) && destination(say("to-blog"), say("to-blog-gives"), openEmbed),
    destination(say("to-paper"), say("to-paper-gives"), openPaper),
    Boolean(story) && destination(say("to-file"), say("to-file-gives"), openOneFile),
  );
  const dialog = openDialog(title, h("h3", {}, say("where-to")), destinations, ...more);
  return dialog;
}

function themeOf({ store }: App): Theme {
  return applyTheme(store.state.preferences.theme);
}

/** `sentence` is where the walk-through stands. */
export function openShare(app: App, sentence: number | undefined): void {
  const writeUp = (): void => {
    dialog.close();
    app.list.value = "story";
    [...document.querySelectorAll<HTMLElement>("#lists button")].find((it) => it.checkVisibility())?.focus();
  };
  const story =
    Boolean(app.store.position.peek()) && h("div", { class: "row" }, button(say("write-story"), writeUp));
  const dialog = askWhere(
    say("share"),
    { app, subjects: subjectsOf(app), theme: themeOf(app), sentence },
    story,
  );
}

export function openPublish(app: App, { read, warnings }: Manuscript): void {
  const alerts = warnings.flatMap((warning, index) =>
    warning
      ? [h("p", { class: "warning", role: "alert" }, say("page-warning", { number: index + 1, warning }))]
      : [],
  );
  const parcel: Parcel = { app, subjects: [storySubject(read, say("this-story"))], theme: themeOf(app) };
  askWhere(say("publish-title"), parcel, ...alerts);
}
