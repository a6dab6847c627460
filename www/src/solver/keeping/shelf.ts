// The games that the browser keeps. Each has a key of its own, so tabs never write over each other's.

import { decode, decode_story, read_sheet, type Sheet } from "sudoku-lens";
import { type Game, isPlayed } from "../state/game.js";

const PREFIX = "sudoku-lens:game:";
const VERSION = 1;
const MOST_GAMES = 30;

export interface Shelved extends Game {
  /** In milliseconds since 1970. */
  savedAt: number;
}

function succeeds(read: () => unknown): boolean {
  try {
    return Boolean(read());
  } catch {
    return false;
  }
}

function opens(sheet: unknown): sheet is Sheet {
  return succeeds(() => read_sheet(sheet as Sheet));
}

function contentOf({ past, sheet, future, story }: Game): string {
  return JSON.stringify([past, sheet, future, story]);
}

function newId(): string {
  return Math.random().toString(36).slice(2);
}

export class Shelf {
  /** Merely naming `localStorage` throws where it is blocked. */
  readonly #storage: () => Storage;
  /** Each game's stored content as this tab last saw it. */
  readonly #seen = new Map<string, string>();
  /** The games that storage would not take whole. They last as long as the tab. */
  readonly #unsaved = new Map<string, Shelved>();

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Newest first. */
  recent(): Shelved[] {
    const stored = this.#stored().filter(({ id }) => !this.#unsaved.has(id));
    return [...this.#unsaved.values(), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Takes a game off the shelf to be played. */
  take(id: string | undefined): Game | undefined {
    if (id === undefined) return undefined;
    const game = this.#unsaved.get(id) ?? this.#read(id);
    if (!game) return undefined;
    if (!this.#unsaved.has(id)) this.#seen.set(id, contentOf(game));
    const log = game.log?.filter((entry) => succeeds(() => decode(entry.step)));
    const story = succeeds(() => decode_story(game.story ?? "")) ? game.story : undefined;
    return {
      id,
      past: game.past.filter(opens),
      sheet: game.sheet,
      future: game.future.filter(opens),
      log,
      story,
    };
  }

  /** The game that stands at this sheet, or a new one. */
  gameAt(sheet: Sheet): Game {
    const known = this.recent().find((game) => game.sheet === sheet);
    return this.take(known?.id) ?? { id: newId(), past: [], sheet, future: [] };
  }

  /** The game that carries this story, or a new one at `sheet`. */
  gameOf(story: string, sheet: Sheet): Game {
    const known = this.recent().find((game) => game.story === story);
    return this.take(known?.id) ?? { id: newId(), past: [], sheet, future: [], story };
  }

  /** If another tab has changed the game meanwhile, both are kept, and this one gets a new id. */
  put(game: Game): { id: string; isSaved: boolean } {
    // Another tab's change takes a moment to arrive here, and a needless write would undo it.
    if (this.#isOnTop(game)) return { id: game.id, isSaved: true };
    const stored = this.#read(game.id);
    const id = stored && contentOf(stored) !== this.#seen.get(game.id) ? newId() : game.id;
    const shelved = { ...game, id, savedAt: Date.now() };
    const isWhole = this.#write(shelved);
    if (isWhole) this.#unsaved.delete(id);
    else this.#unsaved.set(id, shelved);
    const isSaved =
      isWhole || this.#write({ ...shelved, past: game.past.slice(-1), future: [], log: undefined });
    if (isSaved && id !== stored?.id) this.#makeRoom(id);
    return { id, isSaved };
  }

  /** Whether the game is stored just as it is, and as the newest. */
  #isOnTop(game: Game): boolean {
    const content = contentOf(game);
    if (content !== this.#seen.get(game.id) || this.#unsaved.has(game.id)) return false;
    const [newest] = this.recent();
    const hasSameLog = JSON.stringify(newest?.log) === JSON.stringify(game.log);
    return newest?.id === game.id && contentOf(newest) === content && hasSameLog;
  }

  #write(game: Shelved): boolean {
    const { id, ...content } = game;
    try {
      this.#storage().setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...content }));
      this.#seen.set(id, contentOf(game));
      return true;
    } catch {
      return false;
    }
  }

  /** What cannot be read, such as a later release's game, is left as it is. */
  #read(id: string): Shelved | undefined {
    try {
      const { version, past, sheet, future, log, story, savedAt } = JSON.parse(
        this.#storage().getItem(PREFIX + id) ?? "",
      );
      const isWhole = version === VERSION && [past, future].every(Array.isArray) && opens(sheet);
      const steps = Array.isArray(log) ? log : undefined;
      return isWhole
        ? { id, past, sheet, future, log: steps, story, savedAt: Number(savedAt) || 0 }
        : undefined;
    } catch {
      return undefined;
    }
  }

  #stored(): Shelved[] {
    try {
      const keys = Object.keys(this.#storage()).filter((key) => key.startsWith(PREFIX));
      return keys.flatMap((key) => this.#read(key.slice(PREFIX.length)) ?? []);
    } catch {
      return [];
    }
  }

  /** Puzzles that were only looked at go before any that were played, and stories go last. */
  #makeRoom(newest: string): void {
    const others = this.#stored().filter(({ id }) => id !== newest);
    const worth = (game: Game): number => Number(isPlayed(game)) + Number(game.story !== undefined);
    others.sort((a, b) => worth(b) - worth(a) || b.savedAt - a.savedAt);
    for (const { id } of others.slice(MOST_GAMES - 1)) this.#storage().removeItem(PREFIX + id);
  }
}
