// Keeps the address and the browser's history in step with the state, and opens what they hold.

import { effect, type ReadonlySignal } from "@preact/signals-core";
import { decode, encode, read_sheet } from "sudoku-lens";
import { messageOf, readFragment } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { holdsSomething, isAddressOf, openLink } from "../opening/links.js";
import type { Opener } from "../opening/opener.js";
import { lookAt, type Moment, type PlayMode, visited } from "../state/game.js";
import { openPageOf } from "../state/manuscript.js";
import { openGame, prefer, returnTo } from "../state/moves.js";
import { restingFocus } from "../state/resting.js";
import {
  focusOn,
  isQuestion,
  type PageView,
  setView,
  shownStepOf,
  type Transition,
  tell,
} from "../state/state.js";
import type { Store } from "../store.js";
import { HistoryWriter } from "./history-writer.js";
import { addressOf } from "./links.js";
import type { Shelf } from "./shelf.js";

/** What a history entry holds besides its address. */
interface Entry {
  id: string;
  now: Moment;
  mode?: PlayMode;
  view?: PageView;
  /** The step on show, in stored form. */
  step?: string;
  /** It is the player's own game, and the shelf's copy is behind. */
  isUnsaved: boolean;
}

type Arrival = "loaded" | "travelled";

/** Shows again the step that was on show, if it still belongs. A question's answer waits to be asked for. */
function showAgain(stored: string | undefined): Transition {
  return (state) => {
    const { now } = state.game;
    if (!stored || openPageOf(now)?.question) return state;
    const { position, step } = decode(stored);
    const isShown = shownStepOf(state.focus)?.notation === step.notation;
    const holdsHere = position.text === read_sheet(now.sheet).position?.text;
    return holdsHere && !isShown ? focusOn({ kind: "step", step })(state) : state;
  };
}

export class Address {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #opener: Opener;
  readonly #writer = new HistoryWriter();
  /** The state as the address opened it. Until that changes, a bare address stays bare and a bad link visible. */
  #asOpened?: { now: Moment; moves: number; isBad: boolean };
  #moves = 0;
  #isFollowing = false;

  constructor(store: Store, shelf: Shelf, opener: Opener) {
    this.#store = store;
    this.#shelf = shelf;
    this.#opener = opener;
  }

  /** Opens what the address holds. */
  open(): void {
    this.#follow("loaded");
  }

  bind(isSaved: ReadonlySignal<boolean>): void {
    const store = this.#store;
    addEventListener("popstate", () => this.#follow("travelled"));
    const moves = store.part((state) => state.moves);
    const isWaiting = store.part((state) => isQuestion(state.focus));
    const spoilers = store.part((state) => state.preferences.spoilers);
    effect(() => {
      const [{ id, now, mode, isOwn }, step, position] = [
        store.game.value,
        store.shownStep.value,
        store.position.value,
      ];
      const stored = step && position && encode(position.text, step);
      const entry = {
        id,
        now,
        mode,
        view: store.view.value,
        step: stored,
        isUnsaved: isOwn && !isSaved.value,
      };
      this.#write(entry, addressOf(now, step, spoilers.value), moves.value, isWaiting.value);
    });
  }

  #write(entry: Entry, url: string, moves: number, isWaiting: boolean): void {
    if (this.#isFollowing) return;
    const opened = this.#asOpened;
    if (opened?.now === entry.now && opened.moves === moves) {
      // Without an entry, a reload opens the link afresh.
      if (!opened.isBad && !isWaiting) this.#writer.write(entry, undefined, false);
      return;
    }
    const isTyping = this.#store.state.game.run !== undefined && !entry.isUnsaved;
    if (isTyping && moves === this.#moves && !opened) this.#writer.writeAfterPause(entry, url);
    else this.#writer.write(entry, url, moves !== this.#moves);
    [this.#asOpened, this.#moves] = [undefined, moves];
  }

  #follow(arrival: Arrival): void {
    // Whether a visit starts at the front door is not the history's to say.
    const isStale = arrival === "loaded" && history.state?.view === "door";
    const known: Entry | undefined = history.state?.now && !isStale ? history.state : undefined;
    const entry = known ?? (arrival === "loaded" ? this.#lostEntry() : undefined);
    const fields = readFragment(location.hash);
    let isBad = false;
    this.#writer.drop();
    this.#isFollowing = true;
    try {
      // It is not saved, so the reader's own setting comes back with their next visit.
      const isSecret = fields["hide-answer"] === "true" && (arrival === "loaded" || !entry);
      if (!entry && holdsSomething(fields)) this.#store.dispatch(setView("full"));
      if (isSecret) this.#store.dispatch(prefer({ spoilers: false }));
      if (entry) this.#resume(entry, arrival);
      else isBad = !openLink(fields, this.#opener);
    } catch (error) {
      isBad = true;
      this.#store.dispatch(tell({ text: say("bad-link", { reason: messageOf(error) }), isError: true }));
    }
    this.#isFollowing = false;
    const { game, moves } = this.#store.state;
    this.#moves = moves;
    this.#asOpened = entry && location.hash ? undefined : { now: game.now, moves, isBad };
  }

  /** A reload that crosses a write can come back without its entry, and with an address a move behind. */
  #lostEntry(): Entry | undefined {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const { id, past, now, future } = this.#store.state.game;
    const isBehind = (): boolean => [...past, ...future].some(isAddressOf(readFragment(location.hash)));
    return load?.type === "reload" && isBehind() ? { id, now, isUnsaved: false } : undefined;
  }

  /** After a reload the shelf has the newest moment. Back and Forward within a game ask for the entry's own. */
  #resume({ id, now, mode, view, step, isUnsaved }: Entry, arrival: Arrival): void {
    const { game: current } = this.#store.state;
    if (arrival === "travelled" && id === current.id) {
      this.#store.dispatch(returnTo(now), showAgain(step));
      return;
    }
    const shelved = this.#shelf.take(id) ?? { ...lookAt(now), id, isOwn: isUnsaved };
    const game = arrival === "loaded" && isUnsaved ? visited(shelved, now) : shelved;
    this.#store.dispatch(
      openGame({ ...game, mode: mode ?? game.mode }, restingFocus(game.now)),
      setView(view ?? this.#store.state.view),
      showAgain(step),
    );
  }
}
