// Games in storage and in a backup, without a browser.

import { existsSync, readFileSync } from "node:fs";
import { init, read_sheet, sheet_of } from "sudoku-lens";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { example } from "../../web/test/examples.js";
import { backupOf, restore } from "../src/solver/keeping/backup.ts";
import { Shelf } from "../src/solver/keeping/shelf.ts";
import { change, redo, undo } from "../src/solver/state/editing.ts";
import { appliedSteps, edited, lookAt } from "../src/solver/state/game.ts";
import { manuscriptOf } from "../src/solver/state/manuscript.ts";
import { chooseMode } from "../src/solver/state/playing.ts";
import { startStory } from "../src/solver/state/story.ts";
import { storageOf, Tab } from "./tabs.js";

await init();
const { progressOf } = await import("../src/learn/progress.ts");
beforeEach(() => void vi.useFakeTimers());

const { puzzle } = example("XY-Chain");
const START = sheet_of(puzzle);
const label = (text) => change({ label: [["r1c1"], text] });
const jsonAt = (url) => JSON.parse(readFileSync(url, "utf8"));

/** What each release left in a browser. The acceptance data has more, where it is at hand. */
const SHARED = new URL("../../../shared/data/browser.json", import.meta.url);
const LEFT = [new URL("storage.json", import.meta.url), ...(existsSync(SHARED) ? [SHARED] : [])];

describe.each(LEFT.flatMap((url) => Object.entries(jsonAt(url))))(
  "a browser's storage (%s)",
  (_, { items }) => {
    const opened = () => new Tab(Object.assign(storageOf(), items));
    const parsed = (key) => JSON.parse(items[key] ?? "{}");

    test("gives its settings and its lessons, and is not touched by being opened", () => {
      const tab = opened();
      expect(tab.state.preferences).toMatchObject(parsed("sudoku-lens:settings"));
      for (const [lesson, progress] of Object.entries(parsed("sudoku-lens:lessons")))
        expect(progressOf(lesson)).toEqual(progress);
      expect(tab.storage).toMatchObject(items);
    });

    test.each(Object.keys(items).filter((key) => key.includes(":game:")))(
      "gives %s whole, before and after an edit",
      (key) => {
        const { version, past, sheet, now, future, story, log = [], texts } = parsed(key);
        const sheetOf = (moment) => moment.sheet ?? moment;
        const expectWhole = (game) => {
          const sheets = [game.past, [game.now], game.future].map((moments) => moments.map(sheetOf));
          expect(sheets.slice(0, 2)).toEqual([past, [now ?? sheet]].map((moments) => moments.map(sheetOf)));
          expect(game.now.story).toBe(version === 1 ? story : texts[now.story]);
          expect(Boolean(manuscriptOf(game.now))).toBe(game.now.story !== undefined);
          if (version === 1)
            expect(appliedSteps(game).map(({ step }) => step)).toEqual(
              log.filter(({ after }) => sheets.slice(0, 2).flat().includes(after)).map(({ step }) => step),
            );
          else expect(game.now).toMatchObject({ chain: now.chain, page: now.page, cursor: now.cursor });
          return sheets[2];
        };
        const [tab, id] = [opened(), key.split(":").at(-1)];
        tab.use(() => tab.opener.openGame(tab.shelf.take(id)));
        expect(expectWhole(tab.state.game)).toEqual(future.map(sheetOf));
        expectWhole(tab.do(label("new"), undo).reload().state.game);
        expect(read_sheet(tab.do(redo).now.sheet).markup.labels).toContainEqual(["r1c1", "new"]);
      },
    );
  },
);

test("a later version's game and a damaged one are left alone", () => {
  const foreign = {
    "sudoku-lens:game:b": JSON.stringify({ version: 3, savedAt: 2 }),
    "sudoku-lens:game:c": "{",
  };
  const tab = new Tab(Object.assign(storageOf(), foreign)).paste(puzzle).do(label("A"));
  expect(tab.shelf.recent()).toHaveLength(1);
  expect(tab.storage).toMatchObject(foreign);
});

test("a tab that opens a game or changes its mode makes no copy, and undoes nothing", () => {
  const first = new Tab(storageOf()).paste(puzzle);
  const second = new Tab(first.storage).do(chooseMode("note"));
  first.do(label("A"));
  second.do(chooseMode("digit"));
  expect(second.shelf.recent().map(({ now }) => now.sheet)).toEqual([first.now.sheet]);
});

test("nearly full storage keeps the present before its history", () => {
  const storage = storageOf(1000);
  const game = { ...lookAt({ sheet: START }), isOwn: true, past: Array(50).fill({ sheet: START }) };
  const shelf = new Shelf(() => storage);
  expect(shelf.put(game)).toEqual({ id: game.id, isSaved: true });
  expect(shelf.take(game.id)).toEqual(game);
  expect(new Shelf(() => storage).take(game.id)).toEqual({ ...game, past: [] });
});

test("the drafts of a long story do not fill the storage, and the last is always there to undo", () => {
  let game = lookAt({ sheet: START });
  for (let draft = 0; draft < 50; draft++) game = edited(game, { story: String(draft).padEnd(90_000) });
  expect(game.past.map(({ story }) => Number(story))).toEqual([44, 45, 46, 47, 48]);
});

describe("a backup", () => {
  function backedUp() {
    const storage = Object.assign(storageOf(), {
      "sudoku-lens:settings": '{"theme":"dark"}',
      "sudoku-lens:lessons": '{"w-wing":{"done":true,"solved":1}}',
    });
    const tab = new Tab(storage)
      .paste(puzzle)
      .do(label("A"), startStory([{ position: puzzle, text: "“Mine”" }]));
    return { tab, text: backupOf(tab.shelf) };
  }

  test("brings back games, stories, settings and progress, beside what is there", () => {
    const { tab, text } = backedUp();
    const later = new Tab(Object.assign(storageOf(), { "sudoku-lens:lessons": '{"w-wing":{"solved":4}}' }));
    later.paste(example("W-Wing").puzzle).paste(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`);
    expect(later.shelf.recent()).toHaveLength(2);
    expect(later.shelf.take(tab.state.game.id)).toEqual(tab.shelf.take(tab.state.game.id));
    expect([later.state.preferences.theme, progressOf("w-wing")]).toEqual([
      "dark",
      { done: true, solved: 4 },
    ]);
  });

  test("adds no copy of a game that is here, and keeps both where they have parted", () => {
    const { tab, text } = backedUp();
    expect(restore(text, tab.do(label("B")).shelf)).toMatchObject({ added: 0, known: 1 });
    tab.do(undo, undo, label("C"));
    expect([1, 2].map(() => restore(text, tab.shelf).added)).toEqual([1, 0]);
    expect(tab.shelf.take(tab.state.game.id).now.sheet).toBe(tab.now.sheet);
  });

  test("holds a game that storage would not take", () => {
    const tab = new Tab(storageOf(0)).paste(puzzle).do(label("A"));
    const text = backupOf(tab.shelf);
    expect(new Tab(storageOf()).paste(text).reload().shelf.recent()[0].now.sheet).toBe(tab.now.sheet);
  });

  test("whose keys an editor has sorted is still read", () => {
    const { tab, text } = backedUp();
    const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort()), null, 2);
    expect(new Tab(storageOf()).paste(sorted).shelf.recent()).toHaveLength(tab.shelf.recent().length);
  });

  test("that is cut short, or is a later version's, changes nothing", () => {
    const { text } = backedUp();
    for (const [bad, cause] of [
      [text.slice(0, -9), "damaged or cut short"],
      [text.replace(":1,", ":null,"), "damaged or cut short"],
      [text.replace(":1,", ":2,"), "a later version"],
    ]) {
      const tab = new Tab(storageOf()).paste(bad);
      expect([tab.state.notice.text, tab.shelf.recent()]).toEqual([expect.stringContaining(cause), []]);
    }
  });
});
