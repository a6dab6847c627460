// The solver page: builds its parts and ties them to one store.

import { signal } from "@preact/signals-core";
import { init, sheet_of } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, button, fill, h, messageOf, Walkthrough } from "sudoku-lens/ui";
import { takeShared, workOffline } from "../offline/page.js";
import { applyTheme, loadPreferences } from "../preferences.js";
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
import { openNewPuzzle } from "./dialogs/new.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { Address } from "./keeping/address.js";
import { Shelf } from "./keeping/shelf.js";
import { Opener } from "./opening.js";
import { bindPuzzleBox } from "./puzzle-box.js";
import { initialState, type Transition, tell } from "./state/state.js";
import { Store } from "./store.js";

/** From our generator. Its path starts with an XY-Chain. */
const EXAMPLE =
  ":0000:x:5...3+6..+4.+46.+815.2....54.9+6...+16.9+488+6.+4....11+94.2+8+7+6..2.61.+4+8.4.18.+26..+6...4...7:253 397 398 546 553 576 589 592 593 598 713 714 733 813 832 994::";

function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function createApp(): App {
  const shelf = new Shelf(() => localStorage);
  const game = shelf.take(shelf.recent()[0]?.id) ?? shelf.gameAt(sheet_of(EXAMPLE));
  const store = new Store(initialState(game, loadPreferences()));
  const opener = new Opener(store, shelf);
  new Address(store, shelf, opener).bind(EXAMPLE);
  const analysis = new Analysis(store);
  answerQuestions(store, analysis);
  return { store, analysis, shelf, opener, list: signal("path") };
}

function offerUpdate({ store }: App, switchOver: () => void): void {
  const transition: Transition = (state) => {
    switchOver();
    return tell({ text: "Updating… If this takes long, close every Sudoku Lens tab and come back." })(state);
  };
  const actions = [{ label: "Reload", transition }];
  // Whatever else the page has to say matters more.
  if (!store.state.notice)
    store.dispatch(tell({ text: "A new version is ready. Your work is kept.", actions }));
}

async function start(): Promise<void> {
  applyTheme(loadPreferences().theme);
  const { hash } = location;
  await init();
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
  bindPuzzleBox(app.opener, part("puzzle"));
  fill(
    part("menu"),
    h("a", { class: "lens-button", href: "learn/" }, "Learn"),
    button("New", () => openNewPuzzle(app, () => board.canvas.focus())),
    button("Share", () => openShare(app, walkthrough.sentence)),
    button("Settings", () => openSettings(app.store)),
  );
  document.body.classList.remove("loading");
  workOffline((switchOver) => offerUpdate(app, switchOver));
  const shared = await takeShared(hash);
  if (shared) app.opener.openFile(shared);
}

start().catch((error: unknown) => {
  const message = `The solver could not start. ${messageOf(error)} Reload the page to try again.`;
  fill(part("notice"), h("div", { class: "notice error" }, h("p", {}, message)));
});
