import { type Band, type Example, type Generated, sheet_of, type TechniqueId, techniques } from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import type { Preferences } from "../../preferences.js";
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
  const found = `${step.name} appears in this puzzle${easiest ? "" : ", beside easier moves"}.`;
  const text = isOff ? `${found} It is switched off in Settings, so the path does without it.` : found;
  return { text, actions: [{ label: "Jump to it", transition: jumpTo(position, step) }] };
}

function start({ store, opener }: App, { puzzle, example }: Generated): void {
  opener.openSheet(sheet_of(puzzle.text));
  if (example) store.dispatch(tell(announce(example, store.state.preferences)));
}

export function openNewPuzzle(app: App, focusBoard: () => void): void {
  const status = h("div", { class: "searching", role: "status" });
  const make = async (request: { band?: Band; technique?: TechniqueId }): Promise<void> => {
    const cancel = button("Cancel", () => searcher.cancel());
    fill(
      status,
      h("p", {}, "Making a puzzle. A rare technique can take some seconds."),
      h("progress", { "aria-label": "Making a puzzle" }),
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
  const bands = [...new Set(techniques().map(({ band }) => band))];
  const shown = techniques().filter(({ id }) => id !== "guess");
  const technique = h(
    "select",
    { "aria-label": "Technique" },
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
    "New puzzle",
    h("h3", {}, "Your own"),
    h(
      "div",
      { class: "row" },
      button("Type it into the grid", type),
      fileButton("Open a picture or a file", open),
      hasCamera && fileButton("Take a photo", open, { accept: "image/*", capture: "environment" }),
    ),
    h("h3", {}, "By difficulty"),
    h("div", { class: "row bands" }, ...bands.map((band) => button(band, () => make({ band })))),
    h("h3", {}, "By technique"),
    h(
      "div",
      { class: "row" },
      technique,
      button("Make one", () => make({ technique: technique.value as TechniqueId })),
    ),
    status,
    recentGames(app, () => dialog.close()),
  );
  dialog.addEventListener("close", () => searcher.cancel());
}
