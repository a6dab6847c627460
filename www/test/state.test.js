// The page's transitions and its shelf of games, without a browser.

import { generate, init, read_sheet, sheet_of } from "sudoku-lens";
import { readFragment } from "sudoku-lens/ui";
import { expect, test } from "vitest";
import { ALL_CELLS } from "../src/cell-names.js";
import { fragmentOf, placeIn } from "../src/solver/keeping/links.ts";
import { Shelf } from "../src/solver/keeping/shelf.ts";
import { change, completeNotes, erase, redo, undo } from "../src/solver/state/editing.ts";
import { prefer } from "../src/solver/state/moves.ts";
import { chooseMode, labelCells, paintCells, pressDigit, useMarks } from "../src/solver/state/playing.ts";
import { select } from "../src/solver/state/selecting.ts";
import { initialState, inTurn, setTool } from "../src/solver/state/state.ts";

await init();

const START = sheet_of(generate({ seed: 1, band: "hard" }).puzzle.text);
const PREFERENCES = { theme: "auto", without: [], uniqueness: true, spoilers: true, aim: "lean" };

/** Like `localStorage`, its own keys are those that it holds. */
function storageOf(room = Infinity) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (value.length > room) throw new Error("Full");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

function chooser(seed) {
  let last = seed;
  return (choices) => {
    last = (last * 48271) % 2147483647;
    return choices[last % choices.length];
  };
}

function randomEdit(pick) {
  const digit = pressDigit(pick([..."123456789"]));
  const cells = inTurn(select(pick(ALL_CELLS), false), select(pick(ALL_CELLS), pick([true, false])));
  const mode = chooseMode(pick(["digit", "note", "note", "markup", "give"]));
  const brush = setTool({ brush: pick(["cells", "marks", "arrows", "labels"]), paint: pick([0, 3, 5]) });
  const notes = change({ show: pick(["auto", "auto", "own", "hidden"]) });
  return inTurn(
    mode,
    brush,
    cells,
    pick([digit, digit, digit, erase, notes, completeNotes, paintCells(1), labelCells("A")]),
  );
}

test.each([1, 2, 3, 4, 5, 6])(
  "random edits, undos and reloads never lose or change a sheet (seed %i)",
  (seed) => {
    const [pick, storage] = [chooser(seed), storageOf()];
    let shelf = new Shelf(() => storage);
    let state = initialState(shelf.gameAt(START), PREFERENCES);
    // What the player should see: every sheet in order, and their place among them.
    let [sheets, place] = [[START], 0];
    for (let turn = 0; turn < 400; turn++) {
      const action = pick(["edit", "edit", "edit", "edit", "undo", "redo", "reload"]);
      if (action === "edit") {
        state = randomEdit(pick)(state);
        if (state.game.sheet !== sheets[place]) sheets = [...sheets.slice(0, ++place), state.game.sheet];
      } else if (action === "reload") {
        shelf.put(state.game);
        shelf = new Shelf(() => storage);
        state = initialState(shelf.take(shelf.recent()[0].id), PREFERENCES);
      } else {
        state = (action === "undo" ? undo : redo)(state);
        place = Math.max(0, Math.min(sheets.length - 1, place + (action === "undo" ? -1 : 1)));
      }
      const { past, sheet, future } = state.game;
      expect([[...past, sheet, ...future.toReversed()], past.length]).toEqual([sheets, place]);
      const fields = readFragment(fragmentOf(sheet));
      expect(placeIn(fields)?.sheet ?? sheet_of(fields.puzzle)).toBe(sheet);
    }
    expect(sheets.length).toBeGreaterThan(20);
    expect(Object.keys(storage)).toHaveLength(1);
  },
);

test("Shift paints the pair's other colour, and No spoilers leaves Ask why", () => {
  const asking = initialState({ id: "a", past: [], sheet: START, future: [] }, PREFERENCES);
  expect(prefer({ spoilers: false })(asking).tool.mode).toBe("digit");
  const { candidates } = read_sheet(START);
  const cell = candidates.findIndex(Boolean);
  const painted = (paint, withShift) => {
    const tool = setTool({ mode: "markup", brush: "marks", paint });
    return inTurn(tool, useMarks([candidates[cell][0] + ALL_CELLS[cell]], withShift))(asking).game.sheet;
  };
  expect(painted(2, true)).toBe(painted(3, false));
  expect(painted(2, true)).not.toBe(painted(2, false));
});

test("a game stored in version 1 opens whole, and a later version's is left alone", () => {
  const kept =
    "11fjrdekepm40gk3344mghn4rjehgpjaadwrg26mnq33jsrc80000000000000000605020000000000000002002ma000008008ycyn41684yk28wwawm";
  const storage = Object.assign(storageOf(), {
    "sudoku-lens:game:a": JSON.stringify({
      version: 1,
      savedAt: 1,
      past: [START],
      sheet: kept,
      future: [START],
    }),
    "sudoku-lens:game:b": JSON.stringify({ version: 2, savedAt: 2 }),
    "sudoku-lens:game:c": "{",
  });
  const shelf = new Shelf(() => storage);
  expect(shelf.recent().map(({ id }) => id)).toEqual(["a"]);
  expect(shelf.take("a")).toEqual({ id: "a", past: [START], sheet: kept, future: [START] });
  expect(read_sheet(kept).isMarkedUp).toBe(true);
  for (let seed = 0; seed < 40; seed++) shelf.put({ id: `seen-${seed}`, past: [], sheet: START, future: [] });
  expect(shelf.recent()).toHaveLength(30);
  expect(["a", "b", "c"].filter((id) => storage[`sudoku-lens:game:${id}`])).toEqual(["a", "b", "c"]);
});

test("opening a game undoes no change that is still on its way from another tab", () => {
  const storage = storageOf();
  const [writer, opener] = [new Shelf(() => storage), new Shelf(() => behind)];
  const game = writer.gameAt(START);
  writer.put(game);
  const behind = Object.assign(storageOf(), storage);
  Object.defineProperty(behind, "setItem", { value: (key, text) => storage.setItem(key, text) });
  const changed = { ...game, past: [START] };
  writer.put(changed);
  expect(opener.put(opener.take(game.id))).toEqual({ id: game.id, isSaved: true });
  expect(writer.take(game.id)).toEqual(changed);
});

test("opening an older game makes it the newest", () => {
  const stored = (savedAt) => JSON.stringify({ version: 1, past: [], sheet: START, future: [], savedAt });
  const storage = Object.assign(storageOf(), {
    "sudoku-lens:game:older": stored(1),
    "sudoku-lens:game:newer": stored(2),
  });
  const shelf = new Shelf(() => storage);
  shelf.put(shelf.take("older"));
  expect(shelf.recent().map(({ id }) => id)).toEqual(["older", "newer"]);
});

test("nearly full storage keeps the sheet before its history", () => {
  const storage = storageOf(1000);
  const game = { id: "a", past: Array(50).fill(START), sheet: START, future: [] };
  const shelf = new Shelf(() => storage);
  expect(shelf.put(game)).toEqual({ id: "a", isSaved: true });
  expect(shelf.take("a")).toEqual(game);
  expect(new Shelf(() => storage).take("a")).toEqual({ ...game, past: [START] });
});
