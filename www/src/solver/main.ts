// The solver page: builds its parts and ties them to one store.

import { signal } from "@preact/signals-core";
import { init } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, fill, h, messageOf, Walkthrough } from "sudoku-lens/ui";
import { UNKEPT_FRAGMENT } from "../offline/edition.js";
import { takeShared, workOffline } from "../offline/page.js";
import { applyTheme, loadPreferences } from "../preferences.js";
import { speakToTheReader } from "../speak.js";
import { KEYS, whenChanged } from "../storage.js";
import { say } from "../words.js";
import { Analysis } from "./analysis.js";
import { answerQuestions } from "./answers.js";
import type { App } from "./app.js";
import { bindKeys } from "./board/keys.js";
import { bindLayouts } from "./board/layouts.js";
import { bindPicture } from "./board/picture.js";
import { bindPointer } from "./board/pointer.js";
import { bindCollection } from "./cards/collection.js";
import { bindLists } from "./cards/lists.js";
import { bindNotice } from "./cards/notice.js";
import { bindPostPager } from "./cards/post.js";
import { bindSimpleTools } from "./cards/simple-tools.js";
import { bindStepCard } from "./cards/step-card.js";
import { bindStoryPage } from "./cards/story-page.js";
import { withTerms } from "./cards/terms.js";
import { bindTools } from "./cards/tools.js";
import { keepTime } from "./clock.js";
import { saveBackup } from "./dialogs/backup.js";
import { bindDoor } from "./door.js";
import { firstState } from "./first-state.js";
import { Address } from "./keeping/address.js";
import { keepSaved } from "./keeping/saving.js";
import { Shelf } from "./keeping/shelf.js";
import { openFile } from "./opening/files.js";
import { Opener } from "./opening/opener.js";
import { bindPuzzleBox, fitPrompt, takePastes } from "./puzzle-box.js";
import { bindPrinting } from "./sharing/paper.js";
import { tell } from "./state/state.js";
import { Store } from "./store.js";
import { bindMenu, showViews, viewSwitch } from "./views.js";

function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** The page's own head decides that, before anything is drawn. */
function isAtTheDoor(): boolean {
  return document.documentElement.dataset.view === "door";
}

function createApp(): App {
  const shelf = new Shelf(() => localStorage);
  const store = new Store(firstState(shelf, isAtTheDoor() ? "door" : undefined));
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
  keepTime(store);
  return { store, analysis, shelf, opener, list: signal("path"), named: signal([]) };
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

function bindParts(app: App): void {
  const { store } = app;
  const board = new Board(Diagram);
  const walkthrough = new Walkthrough(board);
  walkthrough.decorate = (text) => withTerms(app, text);
  fill(part("board"), board.element);
  bindPicture(app, board, walkthrough);
  bindPointer(store, board);
  bindKeys(store, board, walkthrough);
  bindNotice(store, part("notice"));
  bindPostPager(store, part("post"));
  bindStoryPage(store, part("page"));
  bindStepCard(app, part("step"), walkthrough, bindLayouts(store, board, walkthrough));
  bindTools(store, part("tools"));
  bindSimpleTools(store, part("simple-tools"));
  bindCollection(app, part("collection"));
  bindLists(app, part("lists"));
  bindMenu(app, part("menu"), board, walkthrough);
  fill(part("foot"), viewSwitch(store));
  bindPrinting(store, part("printed"));
  fitPrompt(part("puzzle"));
  showViews(store);
}

async function start(): Promise<App> {
  applyTheme(loadPreferences().theme);
  const { hash } = location;
  await Promise.all([speakToTheReader([document.documentElement]), init()]);
  const app = createApp();
  bindParts(app);
  document.body.classList.remove("loading");
  workOffline((switchOver) => offerUpdate(app, switchOver));
  if (hash === UNKEPT_FRAGMENT) app.store.dispatch(tell({ text: say("lesson-not-kept") }));
  const shared = await takeShared(hash);
  if (shared) openFile(shared, app.store, app.opener);
  return app;
}

/** It never settles, so what waits for the solver is simply not done. */
function reportFailure(error: unknown): Promise<never> {
  const message = say("not-started", { reason: messageOf(error) });
  fill(part("notice"), h("div", { class: "notice error" }, h("p", {}, message)));
  return new Promise(() => {});
}

const started = start().catch(reportFailure);
const [barBox, doorBox] = [part<HTMLTextAreaElement>("puzzle"), part<HTMLTextAreaElement>("door-puzzle")];
bindDoor(started, part("door"));
for (const box of [barBox, doorBox]) bindPuzzleBox(started, box);
takePastes(started, () => (isAtTheDoor() ? doorBox : barBox));
