// An exercise on a page. The lessons and the trainer show the same one.

import { computed, effect, type Signal, signal } from "@preact/signals-core";
import { account_of, read_sheet, type Step } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, fill, h, Walkthrough, writeFragment } from "sudoku-lens/ui";
import { PRIMARY, shownWhen } from "../choice.js";
import { singlePress } from "../learn/single-press.ts";
import { followTheme } from "../preferences.ts";
import { say } from "../words.ts";
import { closing, correction, reasonsFor } from "./feedback.ts";
import { type Hint, hintsOf } from "./hints.ts";
import { check, type Verdict, verdictOn } from "./judge.ts";
import { Picker } from "./picker.ts";
import { clearWork, drawWork } from "./picture.ts";
import type { Proof } from "./round.ts";
import { siteRoot } from "./site-root.ts";
import { type Exercise, giveUp, type Move, roundOf, takeHint } from "./state.ts";
import { aidsFor, toolsFor } from "./tools.ts";

/** In seconds. After a longer silence the learner was probably elsewhere. */
const LONGEST_THOUGHT = 240;

export interface Host {
  /** Hears of every change, to keep it. */
  keep(exercise: Exercise): void;
  /** The learner wants another, with this one over or not. */
  next(exercise: Exercise): void;
}

function proofsOf(exercise: Exercise, verdict: Verdict | undefined): Proof[] {
  if (verdict?.kind === "right") return verdict.proofs;
  const round = roundOf(exercise);
  return round.steps.slice(0, 1).map((step) => ({ step, marks: round.answersOf(step) }));
}

function nextHelp(taken: number, left: number): string {
  if (left < 2) return left ? say("last-hint") : say("show-answer");
  return taken ? say("another-hint") : say("hint");
}

export class ExerciseView {
  readonly element: HTMLElement;
  readonly #exercise: Signal<Exercise>;
  readonly #host: Host;
  readonly #board = new Board(Diagram);
  readonly #walkthrough = new Walkthrough(this.#board);
  readonly #picker: Picker;
  readonly #hints = h("ol", { class: "hints", "aria-label": say("hints"), "aria-live": "polite" });
  readonly #feedback = h("div", { class: "feedback", role: "status" });
  readonly #reasons = h("div", { class: "reasons" });
  readonly #solver = h("a", {}, say("open-position"));
  readonly #help = singlePress("", () => this.#giveHelp());
  readonly #onward = singlePress("", () => this.#host.next(this.#exercise.value), PRIMARY.class);
  #lastActive = performance.now();

  constructor(first: Exercise, host: Host) {
    const exercise = signal(first);
    const make = (move: Move): void => this.#make(move);
    [this.#exercise, this.#host] = [exercise, host];
    this.#picker = new Picker(this.#board, exercise, make);
    this.#picker.grid.addEventListener("keydown", (event) => this.#handleKey(event));
    const isOver = computed(() => Boolean(exercise.value.outcome));
    const whileOpen = (part: HTMLElement): HTMLElement => shownWhen(() => !isOver.value, part);
    const whenOver = (part: HTMLElement): HTMLElement => shownWhen(() => isOver.value, part);
    const actions = h(
      "div",
      { class: "row" },
      singlePress(say("check"), () => this.#check(), PRIMARY.class),
      this.#help,
      singlePress(say("skip-position"), () => host.next(exercise.value)),
    );
    this.#walkthrough.controls.append(this.#onward);
    const side = h(
      "div",
      { class: "beside" },
      whileOpen(toolsFor(exercise, make, this.#picker.pad)),
      whileOpen(actions),
      this.#feedback,
      this.#hints,
      whenOver(h("div", {}, this.#walkthrough.element, this.#walkthrough.pairs.element)),
      this.#reasons,
      whileOpen(aidsFor(exercise, make)),
      h("p", { class: "quiet" }, this.#solver),
    );
    this.element = h("div", { class: "exercise" }, this.#picker.grid, side);
    followTheme((theme) => this.#board.update({ theme }));
    document.addEventListener("visibilitychange", () => {
      this.#lastActive = performance.now();
    });
    effect(() => this.#draw(exercise.value));
    effect(() => this.#board.update({ cursor: isOver.value ? undefined : this.#picker.cursor.value }));
  }

  show(exercise: Exercise): void {
    if (JSON.stringify(exercise) === JSON.stringify(this.#exercise.value)) return;
    const hadFocus = this.element.contains(document.activeElement);
    if (exercise.dealtAt !== this.#exercise.value.dealtAt) this.#picker.cursor.value = undefined;
    this.#lastActive = performance.now();
    this.#exercise.value = exercise;
    if (hadFocus) (exercise.outcome ? this.#onward : this.#picker.grid).focus({ preventScroll: true });
  }

  #make(move: Move): void {
    const before = this.#exercise.value;
    const thought = before.outcome
      ? 0
      : Math.min((performance.now() - this.#lastActive) / 1000, LONGEST_THOUGHT);
    this.#lastActive = performance.now();
    this.#exercise.value = move({ ...before, seconds: before.seconds + thought });
    this.#host.keep(this.#exercise.value);
    if (this.#exercise.value.outcome && !before.outcome) this.#onward.focus({ preventScroll: true });
  }

  /** On a phone, what is said would otherwise lie below the screen's edge. */
  #bringIntoView(said: Element | null): void {
    (this.#exercise.value.outcome ? this.#walkthrough.controls : said)?.scrollIntoView({ block: "nearest" });
  }

  #check(): void {
    this.#make(check);
    this.#bringIntoView(this.#feedback.querySelector("p:nth-child(2)") ?? this.#feedback);
  }

  #giveHelp(): void {
    this.#make(hintsOf(this.#exercise.value).left ? takeHint : giveUp);
    this.#bringIntoView(this.#hints.lastElementChild);
  }

  #handleKey(event: KeyboardEvent): void {
    if (this.#exercise.value.outcome) this.#walkthrough.handleKey(event);
    else if (event.key === "Enter") {
      // The focus moves to the next button, which this same key would press.
      event.preventDefault();
      this.#check();
    }
  }

  #draw(exercise: Exercise): void {
    const { puzzle, outcome, isChecked } = exercise;
    const verdict = isChecked ? verdictOn(exercise) : undefined;
    this.#solver.href = siteRoot() + writeFragment({ puzzle, ...(!outcome && { "hide-answer": "true" }) });
    const { given, left } = hintsOf(exercise);
    this.#help.textContent = nextHelp(exercise.hints, left);
    this.#onward.textContent = outcome === "seen" ? say("try-one") : say("next-position");
    this.#feedback.dataset.tone = verdict?.kind ?? "";
    this.#drawHints(given);
    if (outcome) {
      const proofs = proofsOf(exercise, verdict);
      fill(this.#feedback, outcome !== "seen" && closing(outcome, verdict?.kind === "right", proofs));
      fill(this.#reasons, ...reasonsFor(proofs, (step) => this.#showProof(step, true)));
      this.#showProof(proofs[0]?.step);
      return;
    }
    const isAmiss = verdict && verdict.kind !== "right";
    fill(this.#feedback, ...(isAmiss ? correction(roundOf(exercise), verdict) : []));
    fill(this.#reasons);
    this.#walkthrough.show(undefined);
    drawWork(this.#board, exercise, given, verdict);
  }

  /** Only what is new is added, so that a screen reader does not repeat the rest. */
  #drawHints(given: Hint[]): void {
    const items = given.map(({ lines }) => h("li", {}, ...lines.map((line) => h("div", {}, line))));
    const shown = [...this.#hints.children];
    const goesOn = shown.every((item, index) => item.textContent === items[index]?.textContent);
    if (goesOn) this.#hints.append(...items.slice(shown.length));
    else fill(this.#hints, ...items);
  }

  #showProof(step: Step | undefined, isChosen = false): void {
    const exercise = this.#exercise.peek();
    clearWork(this.#board);
    const plain = read_sheet(exercise.sheet).notes === "hidden";
    this.#board.show(roundOf(exercise).position, step);
    this.#board.update({ plain });
    this.#walkthrough.show(step, plain && step ? account_of(exercise.puzzle, [step])?.parts[0] : undefined);
    this.#walkthrough.pairs.reveal(true);
    if (isChosen) this.#picker.grid.scrollIntoView({ block: "nearest" });
  }
}
