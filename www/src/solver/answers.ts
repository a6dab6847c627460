// Answers the focus while it is a question, with a worker where that takes a search.

import { computed, effect } from "@preact/signals-core";
import { account_of, type Candidate, type Options, type Position, type TechniqueId } from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { messageOf } from "sudoku-lens/ui";
import { digitAndCell } from "../cell-names.js";
import { say } from "../words.js";
import type { Analysis } from "./analysis.js";
import { infoOf } from "./catalogue.js";
import { jumpTo } from "./state/moves.js";
import { BOARD, type Focus, isQuestion, type Notice, type Transition } from "./state/state.js";
import { suppose } from "./state/what-if.js";
import type { Store } from "./store.js";

/** How long the next step waits for the path, before the easiest step stands in. */
const PATIENCE_MS = 1500;

const searcher = new Searcher();

/** Unlike `focusOn`, it leaves a notice that came with the question. */
function answer(focus: Focus): Transition {
  return (state) => ({ ...state, focus });
}

function reply(notice: Notice): Transition {
  return (state) => ({ ...state, focus: BOARD, notice });
}

async function easiestStep(puzzle: string, options: Options): Promise<Transition> {
  const [step] = (await searcher.run("solve", { puzzle, options: { ...options, limit: 1 } })).steps;
  return answer(step ? { kind: "step", step } : { kind: "stuck" });
}

async function hint(puzzle: string, options: Options): Promise<Transition> {
  const { ladder, suggested } = await searcher.run("hints", { puzzle, options });
  return answer(
    ladder.length ? { kind: "hint", ladder, rung: suggested, grade: "place" } : { kind: "stuck" },
  );
}

async function way(puzzle: string, options: Options): Promise<Transition> {
  const steps = await searcher.run("next_digit", { puzzle, options });
  const account = account_of(puzzle, steps);
  return answer(account ? { kind: "way", steps, account } : { kind: "stuck" });
}

/** Where nothing removes the mark, the reply does not say whether it is true. */
async function refutation(puzzle: string, options: Options, asked: Candidate): Promise<Transition> {
  const steps = await searcher.run("refute", { puzzle, candidate: asked, options });
  if (steps.length) return answer({ kind: "refutation", asked, steps, index: 0 });
  const explore = { label: say("what-if-not"), transition: suppose({ false: asked }) };
  return reply({ text: say("mark-not-removed", digitAndCell(asked)), actions: [explore] });
}

async function example(puzzle: string, technique: TechniqueId): Promise<Transition> {
  const found = await searcher.run("find_example", { puzzle, technique });
  if (!found) return reply({ text: say("no-example", { name: infoOf(technique).name }) });
  return jumpTo(found.position, found.step);
}

export function answerQuestions(store: Store, analysis: Analysis): void {
  const settle = async (question: Focus, found: Promise<Transition>): Promise<void> => {
    const transition = await found.catch((error: unknown) =>
      isCancellation(error) ? undefined : reply({ text: messageOf(error), isError: true }),
    );
    if (transition && store.state.focus === question) store.dispatch(transition);
  };

  const search = (focus: Focus, { text }: Position): Promise<Transition> | undefined => {
    const options = store.options.peek();
    if (focus.kind === "hinting") return hint(text, options);
    if (focus.kind === "wayfinding") return way(text, options);
    if (focus.kind === "asking") return refutation(text, options, focus.asked);
    if (focus.kind === "seeking") return example(text, focus.technique);
    if (focus.kind === "checking") return Promise.resolve(reply({ text: say("no-mistakes") }));
    return undefined;
  };

  const isPathFinal = computed(() => ["done", "stopped"].includes(analysis.timeline.standing.value.status));
  const next = (focus: Focus, position: Position): (() => void) | undefined => {
    const standIn = (): Promise<void> => settle(focus, easiestStep(position.text, store.options.peek()));
    if (!isPathFinal.value) {
      const timer = setTimeout(standIn, PATIENCE_MS);
      return () => clearTimeout(timer);
    }
    const timeline = analysis.timeline.standing.value.found;
    const step = timeline?.path.steps[timeline.indexOf(position)];
    if (step) store.dispatch(answer({ kind: "step", step }));
    else standIn();
    return undefined;
  };

  effect(() => {
    const [focus, position, review] = [
      store.focus.value,
      store.position.value,
      analysis.review.standing.value,
    ];
    searcher.cancel();
    if (!isQuestion(focus)) return;
    if (analysis.reviewed.value !== position) return;
    if (review.status === "stopped") return store.dispatch(reply({ text: review.reason, isError: true }));
    if (focus.kind === "next" && position && review.found?.count !== "none") return next(focus, position);
    if (!review.found) return;
    if (!position || review.found.count === "none")
      return store.dispatch(answer({ kind: "mistake", isLocated: store.state.view === "simple" }));
    const found = search(focus, position);
    if (found) settle(focus, found);
    return;
  });
}
