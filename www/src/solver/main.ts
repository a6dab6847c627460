// The solver page: builds its parts and ties them to one session.

import { init, parse } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, button, fill, h, messageOf, Walkthrough } from "sudoku-lens/ui";
import { applyTheme, loadPreferences, systemIsDark } from "../preferences.js";
import { bindAddress } from "./address.js";
import { bindLists } from "./lists.js";
import { openNewPuzzle } from "./new-dialog.js";
import { bindNotice } from "./notice.js";
import { bindPuzzleBox } from "./puzzle-box.js";
import { whenChanged } from "./redraw.js";
import { Session } from "./session.js";
import { openSettings } from "./settings-dialog.js";
import { openShare } from "./share-dialog.js";
import { bindStepCard } from "./step-card.js";
import { Tools } from "./tools.js";

/** From our generator. The easiest step here is an XY-Chain. */
const EXAMPLE =
  ":0000:x:5...3+6..+4.+46.+815.2....54.9+6...+16.9+488+6.+4....11+94.2+8+7+6..2.61.+4+8.4.18.+26..+6...4...7:253 397 398 546 553 576 589 592 593 598 713 714 733 813 832 994::";

function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function bindBoard(session: Session, board: Board, walkthrough: Walkthrough): void {
  session.watch(
    whenChanged(
      () => [session.position, session.step, session.draft],
      () => board.show(session.position, session.draft?.step ?? session.step),
    ),
  );
  session.watch(
    whenChanged(
      () => [session.shownStep],
      () => walkthrough.show(session.shownStep),
    ),
  );
  const decorate = (): void =>
    board.update({
      theme: applyTheme(session.preferences.theme),
      conceal: Boolean(session.hint),
      hinted: (session.hint && board.hint()?.cells) ?? [],
      faulty: session.notice?.cells ?? session.draft?.faulty ?? [],
    });
  session.watch(decorate);
  systemIsDark.addEventListener("change", decorate);
}

function bindKeys(session: Session, walkthrough: Walkthrough): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (event.defaultPrevented || target.closest("textarea, dialog")) return;
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key === "z" || key === "y") {
      event.preventDefault();
      if (key === "y" || event.shiftKey) session.redo();
      else session.undo();
    } else if (event.key === "Escape") {
      session.tell(undefined);
    } else if (!target.matches("input, select")) {
      walkthrough.handleKey(event);
    }
  });
}

async function start(): Promise<void> {
  applyTheme(loadPreferences().theme);
  await init();
  const [position] = parse(EXAMPLE);
  if (!position) return;
  const session = new Session(position);
  const board = new Board(Diagram);
  const walkthrough = new Walkthrough(board);
  fill(part("board"), board.element);
  bindAddress(session, { position });
  bindBoard(session, board, walkthrough);
  bindNotice(session, part("notice"));
  bindStepCard(session, part("step"), board, walkthrough);
  bindLists(session, part("lists"));
  bindPuzzleBox(session, part("puzzle"));
  bindKeys(session, walkthrough);
  const tools = new Tools(session, part("tools"), board);
  fill(
    part("menu"),
    h("a", { class: "lens-button", href: "learn/" }, "Learn"),
    button("New", () => openNewPuzzle(session, () => tools.startTyping())),
    button("Share", () => openShare(session)),
    button("Settings", () => openSettings(session)),
  );
}

start().catch((error: unknown) => {
  const message = `The solver could not start. ${messageOf(error)} Reload the page to try again.`;
  fill(part("notice"), h("div", { class: "notice error" }, h("p", {}, message)));
});
