// The games that the browser keeps. Each has a key of its own, and none is deleted unasked.

import type { Sheet } from "sudoku-lens";
import { type Game, isSame, type Moment, newId } from "../state/game.js";
import { gameIn, opens, recordOf, type Shelved } from "./stored-game.js";

const GAME_PREFIX = "sudoku-lens:game:";
const RESUME_KEY = "sudoku-lens:resume";

/** Where the bare address leads. */
interface Resume {
  /** The id of the last game that was brought or played. */
  game?: string;
  /** The last sheet that was only looked at. */
  seen?: Sheet;
}

/** What a game keeps besides the work. */
function asidesOf({ mode, now, isUnspoilt, seconds, hints }: Game): string {
  return JSON.stringify([mode, now.cursor, isUnspoilt, seconds, hints]);
}

/** Whether no more has changed than those. */
function isSameWork(one: Game, other: Game): boolean {
  const cursor = one.now.cursor && other.now.cursor;
  return one.past === other.past && one.future === other.future && isSame({ ...one.now, cursor }, other.now);
}

export class Shelf {
  /** Merely naming `localStorage` throws where it is blocked. */
  readonly #storage: () => Storage;
  /** Each game as this tab last took it or put it. */
  readonly #seen = new Map<string, Shelved>();
  /** The games that storage would not take whole. They last as long as the tab. */
  readonly #unsaved = new Map<string, Shelved>();

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Newest first. */
  recent(): Shelved[] {
    const stored = this.#storedIds().flatMap((id) => (this.#unsaved.has(id) ? [] : (this.#read(id) ?? [])));
    return [...this.#unsaved.values(), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Takes a game off the shelf to be played. */
  take(id: string | undefined): Game | undefined {
    const found = id === undefined ? undefined : (this.#unsaved.get(id) ?? this.#read(id));
    if (!found) return undefined;
    const whole = (moments: Moment[]): Moment[] => moments.filter(({ sheet }) => opens(sheet));
    const shelved = { ...found, past: whole(found.past), future: whole(found.future) };
    if (!this.#unsaved.has(found.id)) this.#seen.set(found.id, shelved);
    const { savedAt, revision, ...game } = shelved;
    return game;
  }

  /** Takes the newest game that fits. */
  find(fits: (game: Game) => boolean): Game | undefined {
    return this.take(this.recent().find(fits)?.id);
  }

  /** The last game that was brought or played, or with none, the last sheet that was seen. */
  last(): Game | Sheet | undefined {
    const { game, seen }: Resume = Object(this.#parse(RESUME_KEY));
    return this.take(game) ?? this.find(() => true) ?? (seen && opens(seen) ? seen : undefined);
  }

  resumeWith(changes: Resume): void {
    this.#set(RESUME_KEY, { ...Object(this.#parse(RESUME_KEY)), ...changes });
  }

  /** If another tab has changed the game meanwhile, both are kept, and this one gets a new id. */
  put(game: Game): { id: string; isSaved: boolean } {
    const [seen, stored] = [this.#seen.get(game.id), this.#read(game.id)];
    const isOvertaken = stored !== undefined && stored.revision !== seen?.revision;
    if (seen && isSameWork(seen, game) && !this.#unsaved.has(game.id)) {
      const hasMoved = asidesOf(seen) !== asidesOf(game);
      // That is not worth a copy, nor bringing back a game that another tab has deleted.
      if (hasMoved && stored && !isOvertaken) this.#write({ ...seen, ...game });
      return { id: game.id, isSaved: true };
    }
    const id = isOvertaken ? newId() : game.id;
    const isSaved = this.#keep({ ...game, id, savedAt: Date.now(), revision: newId() });
    this.resumeWith({ game: id });
    return { id, isSaved };
  }

  /** Returns the game, for `add` to put back. */
  remove(id: string): Shelved | undefined {
    const game = this.#unsaved.get(id) ?? this.#read(id);
    this.#unsaved.delete(id);
    this.#seen.delete(id);
    if (this.#storedIds().includes(id)) this.#storage().removeItem(GAME_PREFIX + id);
    return game;
  }

  /** Adds a game beside those that are here, and says whether storage took it. */
  add(game: Shelved): boolean {
    const isTaken = this.#unsaved.has(game.id) || this.#storedIds().includes(game.id);
    return this.#keep(isTaken ? { ...game, id: newId() } : game);
  }

  /** Every game in stored form, by its id. Those of a later release are among them. */
  records(): Record<string, unknown> {
    const stored = this.#storedIds().map((id) => [id, this.#parse(GAME_PREFIX + id)]);
    const unsaved = [...this.#unsaved.values()].map((game) => [game.id, recordOf(game)]);
    return Object.fromEntries([...stored, ...unsaved]);
  }

  /** Nearly full storage keeps the present before its history. */
  #keep(game: Shelved): boolean {
    const isWhole = this.#write(game);
    if (isWhole) this.#unsaved.delete(game.id);
    else this.#unsaved.set(game.id, game);
    return isWhole || this.#write({ ...game, past: [], future: [] });
  }

  #write(game: Shelved): boolean {
    const isWritten = this.#set(GAME_PREFIX + game.id, recordOf(game));
    if (isWritten) this.#seen.set(game.id, game);
    return isWritten;
  }

  /** What cannot be read, such as a later release's game, is left as it is. */
  #read(id: string): Shelved | undefined {
    return gameIn(id, this.#parse(GAME_PREFIX + id));
  }

  #set(key: string, value: object): boolean {
    try {
      this.#storage().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  #parse(key: string): unknown {
    try {
      return JSON.parse(this.#storage().getItem(key) ?? "");
    } catch {
      return undefined;
    }
  }

  #storedIds(): string[] {
    try {
      const keys = Object.keys(this.#storage()).filter((key) => key.startsWith(GAME_PREFIX));
      return keys.map((key) => key.slice(GAME_PREFIX.length));
    } catch {
      return [];
    }
  }
}
