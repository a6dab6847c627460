import type { Candidate, Options, Position, Step, TechniqueId } from "sudoku-lens";
import { isCancellation, type Progress, Searcher } from "sudoku-lens/searcher";
import { messageOf } from "sudoku-lens/ui";
import { Timeline } from "./timeline.js";

export type Search<T> =
  | { status: "idle" }
  | { status: "running"; progress?: Progress }
  | { status: "stopped"; reason: string }
  | { status: "done"; value: T };

export function resultOf<T>(search: Search<T>): T | undefined {
  return search.status === "done" ? search.value : undefined;
}

/** What the workers know about the current position. A new position always starts it afresh. */
export class Analysis {
  timeline: Search<Timeline> = { status: "idle" };
  /** The step that the path takes next. It comes long before a hard puzzle's whole path. */
  next: Search<Step | undefined> = { status: "idle" };
  available: Search<Step[]> = { status: "idle" };
  /** To the one question that may be open: why a candidate can go, or where a technique turns up. */
  answer: Search<{ position: Position; step: Step } | undefined> = { status: "idle" };

  readonly #searchers = { timeline: new Searcher(), here: new Searcher(), answer: new Searcher() };
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Keeps the path if the position is on it. */
  study(position: Position, options: Options): void {
    const puzzle = position.text;
    const known = resultOf(this.timeline);
    const index = known?.indexOf(position) ?? -1;
    this.dropQuestion();
    this.#searchers.here.cancel();
    this.available = { status: "running" };
    const listSteps = (): Promise<boolean> =>
      this.#track("available", this.#searchers.here.run("find_steps", { puzzle, options }));
    if (index >= 0) {
      this.next = { status: "done", value: known?.path.steps[index] };
      listSteps();
      return;
    }
    const first = this.#searchers.here.run("solve", { puzzle, options: { ...options, limit: 1 } });
    this.#track(
      "next",
      first.then((path) => path.steps[0]),
    ).then((ended) => ended && listSteps());
    const path = this.#searchers.timeline.run("solve", { puzzle, options }, (progress) => {
      this.timeline = { status: "running", progress };
      this.#changed();
    });
    this.#track(
      "timeline",
      path.then((found) => new Timeline(position, found)),
    );
  }

  /** Resolves once `answer` is in, with false if the question was dropped first. */
  ask(position: Position, candidate: Candidate, options: Options): Promise<boolean> {
    const step = this.#searchers.answer.run("why", { puzzle: position.text, candidate, options });
    return this.#track(
      "answer",
      step.then((step) => step && { position, step }),
    );
  }

  /** Like `ask`, for the first place on the solve path that shows a technique. */
  seek({ text: puzzle }: Position, technique: TechniqueId): Promise<boolean> {
    return this.#track("answer", this.#searchers.answer.run("find_example", { puzzle, technique }));
  }

  dropQuestion(): void {
    this.#searchers.answer.cancel();
    this.answer = { status: "idle" };
  }

  /** Stops what is running, and keeps what has been found. */
  cancel(): void {
    for (const searcher of Object.values(this.#searchers)) searcher.cancel();
    for (const part of ["timeline", "next", "available", "answer"] as const) {
      if (this[part].status === "running")
        this[part] = { status: "stopped", reason: "The search was cancelled." };
    }
  }

  forget(): void {
    this.cancel();
    this.timeline = this.next = this.available = this.answer = { status: "idle" };
  }

  async #track(
    part: "timeline" | "next" | "available" | "answer",
    search: Promise<unknown>,
  ): Promise<boolean> {
    this[part] = { status: "running" };
    try {
      this[part] = { status: "done", value: (await search) as never };
    } catch (error) {
      if (isCancellation(error)) return false;
      this[part] = { status: "stopped", reason: messageOf(error) };
    }
    this.#changed();
    return true;
  }
}
