// Text and files on their way to the board. Whatever goes wrong, the board keeps what it had.

import {
  decode_text,
  type Failure,
  find_chain,
  type LensError,
  type Post,
  read_collection,
  read_post,
  read_sheet,
  type Sheet,
  type Step,
  sheet_of,
  written_sheet,
} from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { messageOf } from "sudoku-lens/ui";
import { openPicker } from "./dialogs/picker.js";
import type { Shelf } from "./keeping/shelf.js";
import { judge } from "./state/chain.js";
import { openGame } from "./state/moves.js";
import { showMove } from "./state/post.js";
import { BOARD, type Focus, focusOn, type Notice, tell } from "./state/state.js";
import type { Store } from "./store.js";

/** UTF-16 takes two bytes for each character of the most that can be read. */
const LARGEST_FILE = 32 * 2 ** 20;

const LONGEST_POST = 256 * 1024;

/** An error's message, with its line if the text has several. */
function placed(error: unknown, text: string): string {
  const { at } = error as LensError;
  return messageOf(error) + (at && text.trim().includes("\n") ? ` (Line ${at.line} of the text.)` : "");
}

/** The text as a post, if it has a grid. */
function postIn(text: string): Post | undefined {
  try {
    return read_post(text);
  } catch (error) {
    // A grid that is there but wrong has a place in the text.
    const { at, code } = error as LensError;
    if (at || code === "too-large") throw error;
    return undefined;
  }
}

/** A puzzle may come with moves in a notation that is not known. Without them it is no post. */
function unreadPostIn(text: string): Post | undefined {
  try {
    const post = read_post(text);
    return post.moves.length ? post : undefined;
  } catch {
    return undefined;
  }
}

function holding({ name }: Step): Notice {
  return { text: `Your chain holds. Its name is ${name}.` };
}

export class Opener {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #lister = new Searcher();

  constructor(store: Store, shelf: Shelf) {
    this.#store = store;
    this.#shelf = shelf;
  }

  openSheet(sheet: Sheet, focus?: Focus): void {
    this.#store.dispatch(openGame(this.#shelf.gameAt(sheet), focus));
  }

  /** Says whether the text could be used as it is. */
  openText(text: string, focus?: Focus): boolean {
    this.#lister.cancel();
    try {
      const chain = find_chain(text);
      if (chain) {
        const post = postIn(text);
        return post ? this.#openPost(post, true) : this.#openMoves(text, chain);
      }
      if (text.length > LONGEST_POST) {
        this.#openLongText(text);
        return true;
      }
      const { puzzles, skipped } = read_collection(text);
      const post = puzzles.length === 1 && unreadPostIn(text);
      if (post) return this.#openPost(post, true);
      if (puzzles.length === 1) this.openSheet(sheet_of(puzzles[0] as string), focus);
      else this.#openCollection(puzzles, skipped);
      return true;
    } catch (error) {
      this.#store.dispatch(tell(this.#refusal(text, error)));
      return false;
    }
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.type.startsWith("image/")) return await this.#openPicture(file);
      if (file.size > LARGEST_FILE)
        throw new Error("This file is too large. Split it, or use the command line.");
      this.openText(decode_text(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      this.#store.dispatch(tell({ text: messageOf(error), isError: true }));
    }
  }

  /** Opens one puzzle of the collection, which stays at hand. */
  pick(index: number): void {
    const puzzles = this.#store.state.collection?.puzzles ?? [];
    const puzzle = puzzles[index];
    if (!puzzle) return;
    this.openSheet(sheet_of(puzzle));
    this.#store.dispatch((state) => ({ ...state, collection: { puzzles, index } }));
  }

  /** It can only be a collection, and reading it here would freeze the page. */
  async #openLongText(text: string): Promise<void> {
    this.#store.dispatch(tell({ text: "Reading the puzzles…" }));
    try {
      const { puzzles, skipped } = await this.#lister.run("read_collection", text);
      if (puzzles.length === 1) this.openSheet(sheet_of(puzzles[0] as string));
      else this.#openCollection(puzzles, skipped);
    } catch (error) {
      if (!isCancellation(error)) this.#store.dispatch(tell({ text: placed(error, text), isError: true }));
    }
  }

  /** Whoever brings a picture is in the middle of a puzzle, so the next step waits to be asked for. */
  async #openPicture(file: File): Promise<void> {
    const { openPicture } = await import("./scanning/dialog.js");
    await openPicture(file, (sheet) => this.openSheet(sheet, BOARD));
  }

  #openCollection(puzzles: string[], skipped: Failure[]): void {
    this.#store.dispatch((state) => ({ ...state, notice: undefined, collection: { puzzles } }));
    openPicker({ puzzles, skipped }, (index) => this.pick(index));
  }

  /** A lone move that fails counts as bad text, so that it stays where it can be mended. */
  #openPost({ position, moves }: Post, hasGrid: boolean): boolean {
    if (hasGrid) this.openSheet(sheet_of((moves[0]?.position ?? position).text));
    const lone = moves.length === 1 ? moves[0] : undefined;
    if (lone?.verdict === "unread") {
      const text = `The grid is open, but its chain cannot be read. ${lone.error?.message}`;
      this.#store.dispatch(tell({ text }));
      return false;
    }
    this.#store.dispatch(showMove(moves, 0, this.#store.position.peek()?.text));
    if (lone?.step) this.#store.dispatch(tell(holding(lone.step)));
    return lone?.verdict !== "false";
  }

  /** Moves without a grid are about the position on the board. */
  #openMoves(text: string, chain: string): boolean {
    const position = this.#store.position.peek();
    if (!position) throw new Error("Mend the grid first: a chain cannot be checked on it as it is.");
    const post = read_post(`${position.text}\n${text}`);
    if (post.moves.length > 1) return this.#openPost(post, false);
    // One chain is judged as the board stands, so that no basics are given away.
    const draft = judge(position, chain);
    if (!draft.step) throw new Error(draft.verdict);
    if (draft.isProof)
      this.#store.dispatch(focusOn({ kind: "step", step: draft.step }), tell(holding(draft.step)));
    else this.#store.dispatch(focusOn({ kind: "chain", draft }));
    return draft.isProof;
  }

  /** A grid that breaks the rules is offered as it was written. */
  #refusal(text: string, error: unknown): Notice {
    const { code } = error as LensError;
    const refusal = { text: placed(error, text), isError: true };
    const sheet = code === "conflict" ? written_sheet(text) : undefined;
    if (!sheet) return refusal;
    // A step would be drawn with every candidate, and so hide the notes.
    const transition = openGame(this.#shelf.gameAt(sheet), BOARD);
    if (read_sheet(sheet).clashes.length)
      return { ...refusal, actions: [{ label: "Open it anyway", transition }] };
    return {
      text: "Some lone digits in this grid would clash if they were placed, so they look like notes.",
      actions: [{ label: "Open them as notes", transition }],
    };
  }
}
