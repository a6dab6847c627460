// The games that are kept, to go back to or to delete.

import { read_sheet } from "sudoku-lens";
import { button, fill, h, iconButton } from "sudoku-lens/ui";
import { say } from "../../words.js";
import type { App } from "../app.js";
import type { Shelved } from "../keeping/stored-game.js";
import { manuscriptOf } from "../state/manuscript.js";
import { gridChoice } from "./mini-grid.js";

const PAGE = 24;

function titleOf({ now }: Shelved): string {
  const story = manuscriptOf(now)?.written;
  if (story) return story.title || say("untitled-story", { count: story.pages.length });
  if (now.cursor) return say("game-being-typed");
  if (now.post) return say("game-of-post");
  const open = [...read_sheet(now.sheet).digits].filter((digit) => digit === ".").length;
  return say("cells-to-go", { count: open });
}

export function recentGames({ store, shelf, opener }: App, close: () => void): HTMLElement {
  const [list, status] = [h("ol", { class: "grids recent" }), h("p", { class: "row", role: "status" })];
  let shown = PAGE;
  const more = button(say("older-games"), () => {
    shown += PAGE;
    draw();
  });
  const setOwn = (id: string, isOwn: boolean): void =>
    store.dispatch((state) => (state.game.id === id ? { ...state, game: { ...state.game, isOwn } } : state));

  function remove(game: Shelved): void {
    setOwn(game.id, false);
    const removed = shelf.remove(game.id) ?? game;
    const putBack = button(say("put-back"), () => {
      shelf.add(removed);
      setOwn(game.id, true);
      fill(status);
      draw();
      list.querySelector("button")?.focus();
    });
    fill(status, h("span", {}, say("game-deleted", { title: titleOf(game) })), putBack);
    draw();
    putBack.focus();
  }

  function item(game: Shelved): HTMLElement {
    const [title, isOpen] = [titleOf(game), game.id === store.state.game.id];
    const when = isOpen ? say("game-on-board") : say("saved-at", { time: new Date(game.savedAt) });
    const label = h("span", { class: "caption" }, h("b", {}, title), h("span", {}, when));
    const choice = gridChoice(read_sheet(game.now.sheet), label, () => {
      close();
      if (!isOpen) opener.openGame(shelf.take(game.id) ?? game);
    });
    const bin = iconButton("bin", say("delete-game", { title, when }), () => remove(game));
    choice.append(bin);
    return choice;
  }

  function draw(): void {
    const games = shelf.recent();
    fill(list, ...games.slice(0, shown).map(item));
    more.hidden = games.length <= shown;
  }

  draw();
  return h(
    "div",
    { class: "panel", hidden: !list.children.length },
    h("h3", {}, say("recent")),
    status,
    list,
    more,
  );
}
