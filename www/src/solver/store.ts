// Holds the page's state as a signal, with the parts of it that the views follow.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import {
  type Candidate,
  next_links,
  type Options,
  type Position,
  read_sheet,
  type SheetFacts,
  type Step,
  techniques,
} from "sudoku-lens";
import {
  type ChosenView,
  loadPreferences,
  type Preferences,
  savePreferences,
  saveView,
} from "../preferences.js";
import type { Draft } from "./state/chain.js";
import { simplified } from "./state/editing.js";
import { stepAlong } from "./state/hints.js";
import { type Manuscript, manuscriptOf } from "./state/manuscript.js";
import { prefer, switchView } from "./state/moves.js";
import { shownDraftOf } from "./state/on-screen.js";
import {
  type Focus,
  inTurn,
  type Mode,
  modeOf,
  type PageView,
  type State,
  shownStepOf,
  showsSpoilers,
  type Transition,
} from "./state/state.js";
import { type Followed, followedOf } from "./state/what-if.js";

export class Store {
  readonly #state: Signal<State>;

  readonly view: ReadonlySignal<PageView> = this.part((state) => state.view);
  readonly game: ReadonlySignal<State["game"]> = this.part((state) => state.game);
  readonly sheet: ReadonlySignal<string> = this.part((state) => state.game.now.sheet);
  readonly focus: ReadonlySignal<Focus> = this.part((state) => state.focus);
  readonly tool: ReadonlySignal<State["tool"]> = this.part((state) => state.tool);
  readonly mode: ReadonlySignal<Mode> = this.part(modeOf);
  readonly #cursor = this.part((state) => state.game.now.cursor);
  readonly selection: ReadonlySignal<string[]> = computed(() =>
    this.#cursor.value ? [this.#cursor.value] : this.tool.value.selection,
  );
  /** The player's chain, or a post's failing move, while the board shows it. */
  readonly draft: ReadonlySignal<Draft | undefined> = this.part(shownDraftOf);
  readonly followed: ReadonlySignal<Followed | undefined> = this.part(followedOf);
  readonly #offersLinks = this.part((state) => state.tool.offersLinks && modeOf(state) === "chain");
  /** The nodes that could come next in the player's chain, if they asked. */
  readonly offered: ReadonlySignal<Candidate[][] | undefined> = computed(() => {
    const [nodes, position] = [this.#offersLinks.value && this.draft.value?.nodes, this.position.value];
    return nodes && position ? next_links(position.text, nodes) : undefined;
  });
  readonly spoilers: ReadonlySignal<boolean> = this.part(showsSpoilers);
  readonly signs: ReadonlySignal<boolean> = this.part((state) => state.preferences.signs);
  readonly shownStep: ReadonlySignal<Step | undefined> = this.part((state) => shownStepOf(state.focus));
  readonly facts: ReadonlySignal<SheetFacts> = computed(() => read_sheet(this.sheet.value));
  /** The sheet with the pencil marks that this view shows. */
  readonly shownSheet: ReadonlySignal<string> = computed(() =>
    this.view.value === "full" ? this.sheet.value : simplified(this.sheet.value),
  );
  readonly face: ReadonlySignal<SheetFacts> = computed(() =>
    this.shownSheet.value === this.sheet.value ? this.facts.value : read_sheet(this.shownSheet.value),
  );
  readonly isSolved: ReadonlySignal<boolean> = computed(
    () => Boolean(this.facts.value.position) && !this.facts.value.digits.includes("."),
  );
  /** The step whose walk-through is on the card. */
  readonly explainedStep: ReadonlySignal<Step | undefined> = this.part(({ focus }) =>
    focus.kind === "way" && focus.isExplained ? stepAlong(focus) : shownStepOf(focus),
  );

  readonly manuscript: ReadonlySignal<Manuscript | undefined> = this.part((state) =>
    manuscriptOf(state.game.now),
  );

  readonly #puzzle = computed(() => this.facts.value.position?.text);
  /** It stays the same object while only notes and markup change, so nothing is searched again. */
  readonly position: ReadonlySignal<Position | undefined> = computed(() =>
    this.#puzzle.value ? this.facts.peek().position : undefined,
  );

  readonly #without = this.part((state) => state.preferences.without);
  readonly #uniqueness = this.part((state) => state.preferences.uniqueness);
  /** Settings may name a later release's techniques, which the solver would refuse. */
  readonly options: ReadonlySignal<Options> = computed(() => ({
    without: techniques().flatMap(({ id }) => (this.#without.value.includes(id) ? [id] : [])),
    uniqueness: this.#uniqueness.value,
  }));

  constructor(state: State) {
    this.#state = signal(state);
  }

  /** The state now. Reading it does not make an effect follow it. */
  get state(): State {
    return this.#state.peek();
  }

  /** A signal that changes only when this part of the state does. */
  part<T>(pick: (state: State) => T): ReadonlySignal<T> {
    return computed(() => pick(this.#state.value));
  }

  dispatch(...transitions: Transition[]): void {
    this.#state.value = inTurn(...transitions)(this.state);
  }

  prefer(changes: Partial<Preferences>): void {
    savePreferences(changes);
    this.dispatch(prefer(changes));
  }

  chooseView(view: ChosenView): void {
    saveView(view);
    this.dispatch(switchView(view));
  }

  /** Takes in what another tab or a backup has stored. Unasked, "No spoilers" stays as this visit has it. */
  reloadPreferences({ isAskedFor } = { isAskedFor: false }): void {
    const stored = {
      ...loadPreferences(),
      ...(!isAskedFor && { spoilers: this.state.preferences.spoilers }),
    };
    const known: Record<string, unknown> = { ...this.state.preferences };
    const changes = Object.entries(stored).filter(([name, value]) => String(value) !== String(known[name]));
    if (changes.length) this.dispatch(prefer(Object.fromEntries(changes)));
  }
}
