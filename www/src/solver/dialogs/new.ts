import { type Band, type Example, type Generated, sheet_of, type TechniqueId, techniques } from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import type { Preferences } from "../../preferences.js";
import { say, sentences } from "../../words.js";
import type { App } from "../app.js";
import { fileButton } from "../choice.js";
import { openFile } from "../opening/files.js";
import { lookAt } from "../state/game.js";
import { jumpTo } from "../state/moves.js";
import { type Notice, tell } from "../state/state.js";
import { openDialog } from "./dialog.js";
import { recentGames } from "./recent.js";

const searcher = new Searcher();

/** It does not speak of the path, which depends on the settings and may go round the technique. */
function announce({ position, step, easiest }: Example, { without, uniqueness }: Preferences): Notice {
  const isOff = without.includes(step.technique) || (step.uniqueness && !uniqueness);
  const found = easiest ? say("example-appears", step) : say("example-appears-beside", step);
  const text = sentences(found, isOff && say("example-switched-off"));
  return { text, actions: [{ label: say("jump-to-example"), transition: jumpTo(position, step) }] };
}

function start({ store, opener }: App, { puzzle, example }: Generated): void {
  opener.openSheet(sheet_of(puzzle.text));
  if (example) store.dispatch(tell(announce(example, store.state.preferences)));
}

export function openNewPuzzle(app: App, focusBoard: () => void): void {
  const status = h("div", { class: "searching", role: "status" });
  const make = async (request: { band?: Band; technique?: TechniqueId }): Promise<void> => {
    const cancel = button(say("cancel"), () => searcher.cancel());
    fill(
      status,
      h("p", {}, say("making-puzzle")),
      h("progress", { "aria-label": say("making-puzzle-bar") }),
      cancel,
    );
    try {
      start(app, await searcher.run("generate", { ...request, seed: Math.floor(Math.random() * 2 ** 32) }));
      dialog.close();
    } catch (error) {
      if (!isCancellation(error)) fill(status, h("p", {}, messageOf(error)));
      else if (status.contains(cancel)) fill(status);
    }
  };
  const bands = [...new Map(techniques().map(({ band, bandName }) => [band, bandName]))];
  const shown = techniques().filter(({ id }) => id !== "guess");
  const technique = h(
    "select",
    { "aria-label": say("technique") },
    ...shown.map(({ id, name }) => h("option", { value: id, selected: id === "xy-chain" }, name)),
  );
  const type = (): void => {
    dialog.close();
    app.opener.openGame(lookAt({ sheet: sheet_of(".".repeat(81)), cursor: "r1c1" }), { isLooking: true });
    focusBoard();
  };
  const open = (file: File): void => {
    dialog.close();
    openFile(file, app.store, app.opener);
  };
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  const dialog = openDialog(
    say("new-puzzle"),
    h("h3", {}, say("your-own")),
    h(
      "div",
      { class: "row" },
      button(say("type-in"), type),
      fileButton(say("open-file"), open),
      hasCamera && fileButton(say("take-photo"), open, { accept: "image/*", capture: "environment" }),
    ),
    h("h3", {}, say("by-difficulty")),
    h("div", { class: "row bands" }, ...bands.map(([band, name]) => button(name, () => make({ band })))),
    h("h3", {}, say("by-technique")),
    h(
      "div",
      { class: "row" },
      technique,
      button(say("make-one"), () => make({ technique: technique.value as TechniqueId })),
    ),
    status,
    recentGames(app, () => dialog.close()),
  );
  dialog.addEventListener("close", () => searcher.cancel());
}
