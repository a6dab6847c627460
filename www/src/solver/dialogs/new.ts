import {
  type Band,
  type Example,
  type Generated,
  read_sheet,
  sheet_of,
  type TechniqueId,
  techniques,
} from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import type { Preferences } from "../../preferences.js";
import type { App } from "../app.js";
import { editGivens } from "../state/editing.js";
import { jumpTo, openGame } from "../state/moves.js";
import { type Notice, tell } from "../state/state.js";
import { openDialog } from "./dialog.js";
import { gridChoice } from "./mini-grid.js";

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

function recentPuzzles({ store, shelf }: App, close: () => void): Node[] {
  const when = new Intl.DateTimeFormat("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  const others = shelf.recent().filter(({ id }) => id !== store.state.game.id);
  const choices = others.map((game) =>
    gridChoice(read_sheet(game.sheet), when.format(game.savedAt), () => {
      close();
      store.dispatch(openGame(shelf.take(game.id) ?? game));
    }),
  );
  return choices.length ? [h("h3", {}, "Recent"), h("ol", { class: "grids" }, ...choices)] : [];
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
    app.store.dispatch(openGame(app.shelf.gameAt(sheet_of(".".repeat(81)))), editGivens);
    focusBoard();
  };
  const fileButton = (label: string, kinds: Record<string, string> = {}): HTMLElement => {
    const onchange = (): void => {
      dialog.close();
      for (const file of chooser.files ?? []) app.opener.openFile(file);
    };
    const chooser = h("input", { type: "file", hidden: true, onchange, ...kinds });
    return h(
      "span",
      {},
      button(label, () => chooser.click()),
      chooser,
    );
  };
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  const dialog = openDialog(
    "New puzzle",
    h("h3", {}, "Your own"),
    h(
      "div",
      { class: "row" },
      button("Type it into the grid", type),
      fileButton("Open a picture or a file"),
      hasCamera && fileButton("Take a photo", { accept: "image/*", capture: "environment" }),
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
    ...recentPuzzles(app, () => dialog.close()),
  );
  dialog.addEventListener("close", () => searcher.cancel());
}
