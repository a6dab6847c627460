// The solver page's state and what can happen to it. It has no DOM.

import {
  apply,
  type Candidate,
  type Edit,
  edit,
  type Failure,
  type LensError,
  mistakes,
  type Options,
  type Position,
  type Step,
  solutions,
  type TechniqueId,
  techniques,
} from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { loadPreferences, type Preferences, savePreferences } from "../preferences.js";
import { Analysis, resultOf } from "./analysis.js";
import { infoOf } from "./catalogue.js";
import type { Draft } from "./chain.js";
import { sameStep } from "./timeline.js";

export interface Place {
  position: Position;
  step?: Step;
}

export interface Notice {
  text: string;
  isError?: boolean;
  /** Cells to mark on the board. */
  cells?: string[];
  actions?: { label: string; run: () => void }[];
}

/** How much of the next step has been given away. The grade after "technique" is the picture. */
export type HintGrade = "place" | "technique";

/** Why a position has no solution. A search that gave up has found no fault. */
export function faultOf(position: Position): Failure | undefined {
  return solutions(position.text).failure;
}

export class Session {
  position: Position;
  step?: Step;
  hint?: HintGrade;
  /** A chain of the player's own. While there is one, it is on the board in place of a step. */
  draft?: Draft;
  notice?: Notice;
  /** Why the position cannot be finished, if it cannot. */
  fault?: Failure;
  preferences: Preferences = loadPreferences();
  readonly analysis: Analysis = new Analysis(() => this.#searchEnded());
  /** Counts the moves that deserve an entry in the browser's history. */
  moves = 0;

  #past: Place[] = [];
  #future: Place[] = [];
  /** What to do with the next step as soon as it is known. */
  #awaited?: "show" | "hint";
  readonly #listeners: (() => void)[] = [];

  constructor(position: Position) {
    this.position = position;
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  get options(): Options {
    const { without, uniqueness } = this.preferences;
    return { without: techniques().flatMap(({ id }) => (without.includes(id) ? [id] : [])), uniqueness };
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The step on the board, unless a hint still holds it back. */
  get shownStep(): Step | undefined {
    return this.hint ? undefined : this.step;
  }

  /** Moves somewhere new. Without a step, the next one is shown if spoilers are on. */
  go(place: Place): void {
    this.moves++;
    this.#remember(place);
    this.arrive(place);
  }

  /** Like `go`, for a place that the address bar already holds. */
  arrive({ position, step }: Place, showNext: boolean = this.preferences.spoilers): void {
    const isNew = position.text !== this.position.text || this.analysis.next.status === "idle";
    Object.assign(this, { position, step, hint: undefined, draft: undefined, notice: undefined });
    this.#awaited = !step && showNext ? "show" : undefined;
    if (isNew) this.#study();
    else this.analysis.dropQuestion();
    this.#searchEnded();
  }

  choose(step: Step): void {
    this.go({ position: this.position, step });
  }

  dismissStep(): void {
    this.arrive({ position: this.position }, false);
  }

  sketch(draft: Draft): void {
    this.dismissStep();
    this.draft = draft;
    this.#notify();
  }

  applyStep(): void {
    if (this.step) this.go({ position: apply(this.position.text, this.step) });
  }

  showNext(): void {
    this.arrive({ position: this.position }, true);
  }

  /** Gives away one grade more. */
  giveHint(): void {
    if (this.hint) {
      this.hint = this.hint === "place" ? "technique" : undefined;
    } else {
      this.step = undefined;
      this.#awaited = "hint";
    }
    this.#searchEnded();
  }

  /** The index of the path's next interesting step, or -1. */
  get nextInteresting(): number {
    const timeline = resultOf(this.analysis.timeline);
    const here = timeline?.indexOf(this.position) ?? -1;
    if (!timeline || here < 0) return -1;
    return timeline.nextInteresting(here + Number(sameStep(this.shownStep, timeline.path.steps[here])));
  }

  goAlongPath(index: number): void {
    const timeline = resultOf(this.analysis.timeline);
    if (timeline && index >= 0) this.go({ position: timeline.at(index), step: timeline.path.steps[index] });
  }

  /** Says whether the change was allowed. */
  edit(change: Edit): boolean {
    try {
      const position = edit(this.position.text, change);
      this.#remember({ position });
      this.arrive({ position }, false);
      return true;
    } catch (error) {
      this.tell({ text: messageOf(error), isError: true, cells: (error as LensError).cells });
      return false;
    }
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  async ask(candidate: Candidate): Promise<void> {
    if (this.fault) return this.tell({ text: "Mend the position first: it has no solution.", isError: true });
    const asked = this.analysis.ask(this.position, candidate, this.options);
    this.tell(undefined);
    if (!(await asked)) return;
    const mark = `the ${candidate[0]} in ${candidate.slice(1)}`;
    const none = `No single step removes ${mark} here. It may be the answer, or other steps may have to come first.`;
    this.#takeAnswer((place) => this.go(place), none);
  }

  /** Shows the position at once, and then the first step of `technique` on its solve path. */
  async seek(position: Position, technique: TechniqueId): Promise<void> {
    const name = infoOf(technique)?.name ?? technique;
    this.arrive({ position }, false);
    const sought = this.analysis.seek(position, technique);
    this.tell({ text: `Looking for the first ${name} on this puzzle's solve path…` });
    if (await sought)
      this.#takeAnswer((place) => this.arrive(place), `There is no ${name} on this puzzle's solve path.`);
  }

  cancelSearch(): void {
    this.analysis.cancel();
    this.#searchEnded();
  }

  searchAgain(): void {
    this.analysis.forget();
    this.arrive({ position: this.position, step: this.shownStep });
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    savePreferences(changes);
    if ("without" in changes || "uniqueness" in changes) {
      this.step = undefined;
      this.searchAgain();
    } else {
      this.#notify();
    }
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.#notify();
  }

  /** The cells of a player's mistakes, and what kind they are. */
  get mistakes(): { wrong: string[]; erased: string[] } {
    const { wrong, erased } = this.fault ? mistakes(this.position.text) : { wrong: [], erased: [] };
    const cells = (candidates: Candidate[]): string[] => candidates.map((candidate) => candidate.slice(1));
    return { wrong: cells(wrong), erased: cells(erased) };
  }

  #takeAnswer(open: (place: Place) => void, none: string): void {
    const { answer } = this.analysis;
    const place = resultOf(answer);
    if (place) open(place);
    else this.tell(answer.status === "stopped" ? { text: answer.reason, isError: true } : { text: none });
  }

  #remember({ position }: Place): void {
    if (position.text === this.position.text) return;
    this.#past.push({ position: this.position, step: this.shownStep });
    this.#future = [];
  }

  #travel(from: Place[], to: Place[]): void {
    const place = from.pop();
    if (!place) return;
    to.push({ position: this.position, step: this.shownStep });
    this.arrive(place, false);
  }

  #study(): void {
    this.fault = faultOf(this.position);
    if (this.fault) this.analysis.forget();
    else this.analysis.study(this.position, this.options);
  }

  #searchEnded(): void {
    const { next } = this.analysis;
    if (this.#awaited && next.status === "done") {
      this.step = next.value;
      this.hint = next.value && this.#awaited === "hint" ? "place" : undefined;
      this.#awaited = undefined;
    }
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
