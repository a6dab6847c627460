// Text and files on their way to the board. Whatever goes wrong, the board keeps what it had.

import {
  decode_text,
  type Failure,
  find_chain,
  type LensError,
  type Position,
  parse,
  read_collection,
  read_sheet,
  type Sheet,
  sheet_of,
  written_sheet,
} from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { openPicker } from "./dialogs/picker.js";
import type { Shelf } from "./keeping/shelf.js";
import { judge } from "./state/chain.js";
import { openGame } from "./state/moves.js";
import { BOARD, type Focus, focusOn, type Notice, tell } from "./state/state.js";
import type { Store } from "./store.js";

/** UTF-16 takes two bytes for each character of the most that can be read. */
const LARGEST_FILE = 32 * 2 ** 20;

/** The grid in a post, if it has one. */
function gridIn(post: string): Position | undefined {
  try {
    return parse(post)[0];
  } catch (error) {
    // A grid that is there but wrong has a place in the text.
    if ((error as LensError).at) throw error;
    return undefined;
  }
}

export class Opener {
  readonly #store: Store;
  readonly #shelf: Shelf;

  constructor(store: Store, shelf: Shelf) {
    this.#store = store;
    this.#shelf = shelf;
  }

  openSheet(sheet: Sheet, focus?: Focus): void {
    this.#store.dispatch(openGame(this.#shelf.gameAt(sheet), focus));
  }

  /** Says whether the text could be used as it is. */
  openText(text: string, focus?: Focus): boolean {
    try {
      const chain = find_chain(text);
      if (chain) return this.#openChain(text, chain);
      const { puzzles, skipped } = read_collection(text);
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

  /** Whoever brings a picture is in the middle of a puzzle, so the next step waits to be asked for. */
  async #openPicture(file: File): Promise<void> {
    const { openPicture } = await import("./scanning/dialog.js");
    await openPicture(file, (sheet) => this.openSheet(sheet, BOARD));
  }

  #openCollection(puzzles: string[], skipped: Failure[]): void {
    this.#store.dispatch((state) => ({ ...state, notice: undefined, collection: { puzzles } }));
    openPicker({ puzzles, skipped }, (index) => this.pick(index));
  }

  /** A chain without a grid is about the position on the board. */
  #openChain(post: string, chain: string): boolean {
    const grid = gridIn(post);
    const position = grid ?? this.#store.position.peek();
    if (!position) throw new Error("Mend the grid first: a chain cannot be checked on it as it is.");
    const draft = judge(position, chain);
    if (!draft.step && !grid) throw new Error(draft.verdict);
    if (grid) this.openSheet(sheet_of(grid.text));
    if (!draft.step) {
      this.#store.dispatch(
        tell({ text: `The grid is open, but its chain cannot be read. ${draft.verdict}` }),
      );
    } else if (draft.isProof) {
      const holds = tell({ text: `Your chain holds. Its name is ${draft.step.name}.` });
      this.#store.dispatch(focusOn({ kind: "step", step: draft.step }), holds);
    } else {
      this.#store.dispatch(focusOn({ kind: "chain", draft }));
    }
    return draft.isProof;
  }

  /** A grid that breaks the rules is offered as it was written. */
  #refusal(text: string, error: unknown): Notice {
    const { at, code } = error as LensError;
    const where = at && text.trim().includes("\n") ? ` (Line ${at.line} of the text.)` : "";
    const refusal = { text: messageOf(error) + where, isError: true };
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
