// The solver page: builds its parts and ties them to one store.

import { signal } from "@preact/signals-core";
import { init } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, button, fill, h, messageOf, Walkthrough } from "sudoku-lens/ui";
import { takeShared, workOffline } from "../offline/page.js";
import { applyTheme, loadPreferences } from "../preferences.js";
import { speakToTheReader } from "../speak.js";
import { KEYS, whenChanged } from "../storage.js";
import { say } from "../words.js";
import { Analysis } from "./analysis.js";
import { answerQuestions } from "./answers.js";
import type { App } from "./app.js";
import { bindKeys } from "./board/keys.js";
import { bindPicture } from "./board/picture.js";
import { bindPointer } from "./board/pointer.js";
import { bindCollection } from "./cards/collection.js";
import { bindLists } from "./cards/lists.js";
import { bindNotice } from "./cards/notice.js";
import { bindPostPager } from "./cards/post.js";
import { bindStepCard } from "./cards/step-card.js";
import { bindStoryPage } from "./cards/story-page.js";
import { bindTools } from "./cards/tools.js";
import { saveBackup } from "./dialogs/backup.js";
import { openNewPuzzle } from "./dialogs/new.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { firstState } from "./first-state.js";
import { Address } from "./keeping/address.js";
import { keepSaved } from "./keeping/saving.js";
import { Shelf } from "./keeping/shelf.js";
import { openFile } from "./opening/files.js";
import { Opener } from "./opening/opener.js";
import { bindPuzzleBox } from "./puzzle-box.js";
import { tell } from "./state/state.js";
import { Store } from "./store.js";

function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function createApp(): App {
  const shelf = new Shelf(() => localStorage);
  const store = new Store(firstState(shelf));
  const opener = new Opener(store, shelf);
  const address = new Address(store, shelf, opener);
  address.open();
  const notKept = {
    text: say("not-kept"),
    actions: [{ label: say("save-backup"), act: () => saveBackup(shelf) }],
  };
  address.bind(keepSaved(store, shelf, notKept));
  whenChanged(KEYS.settings, () => store.reloadPreferences());
  const analysis = new Analysis(store);
  answerQuestions(store, analysis);
  return { store, analysis, shelf, opener, list: signal("path") };
}

function offerUpdate({ store }: App, switchOver: () => void): void {
  const act = (): void => {
    switchOver();
    store.dispatch(tell({ text: say("updating") }));
  };
  // Whatever else the page has to say matters more.
  if (!store.state.notice)
    store.dispatch(tell({ text: say("update-ready"), actions: [{ label: say("reload"), act }] }));
}

async function start(): Promise<void> {
  applyTheme(loadPreferences().theme);
  const { hash } = location;
  await Promise.all([speakToTheReader([document.documentElement]), init()]);
  const app = createApp();
  const board = new Board(Diagram);
  const walkthrough = new Walkthrough(board);
  fill(part("board"), board.element);
  bindPicture(app, board, walkthrough);
  bindPointer(app.store, board);
  bindKeys(app.store, board, walkthrough);
  bindNotice(app.store, part("notice"));
  bindPostPager(app.store, part("post"));
  bindStoryPage(app.store, part("page"));
  bindStepCard(app, part("step"), walkthrough);
  bindTools(app.store, part("tools"));
  bindCollection(app, part("collection"));
  bindLists(app, part("lists"));
  bindPuzzleBox(app, part("puzzle"));
  fill(
    part("menu"),
    h("a", { class: "lens-button", href: "learn/" }, say("menu-learn")),
    button(say("menu-new"), () => openNewPuzzle(app, () => board.canvas.focus())),
    button(say("share"), () => openShare(app, walkthrough.sentence)),
    button(say("settings"), () => openSettings(app)),
  );
  document.body.classList.remove("loading");
  workOffline((switchOver) => offerUpdate(app, switchOver));
  const shared = await takeShared(hash);
  if (shared) openFile(shared, app.store, app.opener);
}

start().catch((error: unknown) => {
  const message = say("not-started", { reason: messageOf(error) });
  fill(part("notice"), h("div", { class: "notice error" }, h("p", {}, message)));
});
