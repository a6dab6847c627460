// Keeps the shelf and the address in step with the state, and opens what they hold.

import { effect } from "@preact/signals-core";
import { decode_story, type Sheet, type Step, sheet_of, type TechniqueId } from "sudoku-lens";
import { messageOf, readFragment } from "sudoku-lens/ui";
import type { Opener } from "../opening.js";
import { type Game, isPlayed, withSheet } from "../state/game.js";
import { openGame, prefer } from "../state/moves.js";
import { type Focus, type OpenPage, tell } from "../state/state.js";
import { turnTo } from "../state/story.js";
import type { Store } from "../store.js";
import { HistoryWriter } from "./history-writer.js";
import { fragmentOf, placeIn } from "./links.js";
import type { Shelf } from "./shelf.js";

/** What a history entry holds besides its address. */
interface Entry {
  id: string;
  sheet: Sheet;
  /** False if the shelf's copy of the game is behind. */
  isSaved: boolean;
  page?: OpenPage;
}

const NOT_KEPT = "This browser is not keeping your work. The address holds this grid, so bookmark it.";

function focusOf(step: Step | undefined): Focus | undefined {
  return step && { kind: "step", step };
}

function sheetInAddress(): Sheet | undefined {
  const fields = readFragment(location.hash);
  try {
    return placeIn(fields)?.sheet ?? sheet_of(fields.puzzle ?? "");
  } catch {
    return undefined;
  }
}

export class Address {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #opener: Opener;
  readonly #writer = new HistoryWriter();
  /** The state as the address opened it. Until that changes, a bare address stays bare and a bad link visible. */
  #asOpened?: { sheet: Sheet; moves: number; story?: string };
  #moves = 0;
  #isFollowing = false;

  constructor(store: Store, shelf: Shelf, opener: Opener) {
    this.#store = store;
    this.#shelf = shelf;
    this.#opener = opener;
  }

  /** `example` is not worth keeping until it is played. */
  bind(example: string): void {
    this.#follow("loaded");
    addEventListener("popstate", () => this.#follow("travelled"));
    const moves = this.#store.part((state) => state.moves);
    const page = this.#store.part((state) => state.page);
    let [kept, isSaved, hasWarned] = [undefined as Game | undefined, true, false];
    effect(() => {
      const [game, step] = [this.#store.game.value, this.#store.shownStep.value];
      if (game !== kept && (isPlayed(game) || game.sheet !== sheet_of(example))) {
        const put = this.#shelf.put(game);
        [kept, isSaved] = [game, put.isSaved];
        if (put.id !== game.id)
          return this.#store.dispatch((state) => ({ ...state, game: { ...game, id: put.id } }));
      }
      this.#write({ id: game.id, sheet: game.sheet, isSaved, page: page.value }, step, moves.value);
      if (isSaved || hasWarned || !isPlayed(game)) return;
      hasWarned = true;
      this.#store.dispatch(tell({ text: NOT_KEPT }));
    });
  }

  #write(entry: Entry, step: Step | undefined, moves: number): void {
    if (this.#isFollowing) return;
    const [opened, { story }] = [this.#asOpened, this.#store.state.game];
    if (opened?.sheet === entry.sheet && opened.moves === moves && opened.story === story) {
      if (!location.hash) this.#writer.write(entry, undefined, false);
      return;
    }
    this.#writer.write(
      entry,
      fragmentOf(entry.sheet, step, this.#store.spoilers.value),
      moves !== this.#moves,
    );
    [this.#asOpened, this.#moves] = [undefined, moves];
  }

  #follow(arrival: "loaded" | "travelled"): void {
    const known: Entry | undefined = history.state?.sheet ? history.state : undefined;
    const entry = known ?? (arrival === "loaded" ? this.#lostEntry() : undefined);
    this.#writer.drop();
    this.#isFollowing = true;
    try {
      // It is not saved, so the reader's own setting comes back with their next visit.
      const isSecret =
        readFragment(location.hash)["hide-answer"] === "true" && (arrival === "loaded" || !entry);
      if (isSecret) this.#store.dispatch(prefer({ spoilers: false }));
      if (entry) this.#resume(entry, arrival);
      else this.#openLink();
    } catch (error) {
      this.#store.dispatch(tell({ text: `This link cannot be opened. ${messageOf(error)}`, isError: true }));
    }
    this.#isFollowing = false;
    const { game, moves } = this.#store.state;
    this.#moves = moves;
    this.#asOpened = entry && location.hash ? undefined : { sheet: game.sheet, moves, story: game.story };
  }

  /** A reload that crosses a write can come back without its entry, and with an address a move behind. */
  #lostEntry(): Entry | undefined {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const { id, past, future } = this.#store.state.game;
    const sheet = load?.type === "reload" ? sheetInAddress() : undefined;
    return sheet && [...past, ...future].includes(sheet) ? { id, sheet, isSaved: true } : undefined;
  }

  /** After a reload the shelf has the newest sheet. Back and Forward ask for the entry's own. */
  #resume(entry: Entry, arrival: "loaded" | "travelled"): void {
    const { game: current } = this.#store.state;
    const shelved = this.#shelf.take(entry.id) ?? { id: entry.id, past: [], sheet: entry.sheet, future: [] };
    const isNewest = arrival === "loaded" ? entry.isSaved : entry.id !== current.id;
    const game = isNewest ? shelved : withSheet(shelved, entry.sheet);
    const place = placeIn(readFragment(location.hash));
    this.#store.dispatch(openGame(game, focusOf(place?.sheet === game.sheet ? place.step : undefined)));
    this.#store.dispatch((state) => ({ ...state, page: entry.page }));
  }

  #openStory(stored: string, number: number): void {
    const { pages } = decode_story(stored);
    const index = pages[number - 1] ? number - 1 : 0;
    const game = this.#shelf.gameOf(stored.replace(/\s/g, ""), sheet_of(pages[index]?.position ?? ""));
    this.#store.dispatch(openGame(game), turnTo(index));
  }

  #openLink(): void {
    const fields = readFragment(location.hash);
    const { puzzle, chain, technique, story } = fields;
    const place = placeIn(fields);
    if (story !== undefined) {
      this.#openStory(story, Number(fields.page));
    } else if (place) {
      this.#opener.openSheet(place.sheet, focusOf(place.step));
    } else if (puzzle !== undefined && technique) {
      this.#opener.openText(puzzle, { kind: "seeking", technique: technique as TechniqueId });
    } else if (puzzle !== undefined) {
      this.#opener.openText(chain ? `${puzzle}\n${chain}` : puzzle);
    }
  }
}
