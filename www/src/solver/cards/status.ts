// What the card beside the board says while it explains no step.

import { hint_of, type SheetFacts } from "sudoku-lens";
import type { Review } from "sudoku-lens/searcher";
import type { App } from "../app.js";
import { counted, gainInWords, infoOf, markInWords } from "../catalogue.js";
import { type Draft, START } from "../state/chain.js";
import { change, editGivens, setChain, takeBackNode } from "../state/editing.js";
import { chooseStep, climbHints, giveHint } from "../state/moves.js";
import { chooseMode } from "../state/playing.js";
import { BOARD, type Focus, focusOn, type Transition } from "../state/state.js";
import { endTyping } from "../state/typing.js";

export interface Action {
  label: string;
  transition: Transition;
  isPrimary?: boolean;
}

export interface Status {
  title: string;
  text: string;
  actions: (Action | false | undefined)[];
  isBusy?: boolean;
  /** Offered for copying. */
  notation?: string;
  /** What somebody wrote, shown as it is. */
  quote?: string;
}

type FocusOf<Kind> = Extract<Focus, { kind: Kind }>;

const act = (label: string, transition: Transition): Action => ({ label, transition });
const lead = (label: string, transition: Transition): Action => ({ label, transition, isPrimary: true });
const EDIT_GIVENS = act("Edit the givens", editGivens);
const MANY_SOLUTIONS =
  "This grid has more than one solution, so logic cannot finish it. Check for a missing given.";

function busy(text: string): Status {
  return { title: "Searching…", text, actions: [act("Cancel", focusOn(BOARD))], isBusy: true };
}

export function rungActions({ ladder, rung }: FocusOf<"hint">): Action[] {
  const simpler = rung > 0 ? [act("Simpler", climbHints(-1))] : [];
  return rung + 1 < ladder.length ? [...simpler, act("Stronger", climbHints(1))] : simpler;
}

function hintStatus(hint: FocusOf<"hint">, puzzle: string): Status | undefined {
  const step = hint.ladder[hint.rung];
  if (!step) return undefined;
  const gain = gainInWords(step.outlook);
  const text = `${hint_of(puzzle, step).text} The move there ${gain ?? "fills no cell yet"}.`;
  const [title, more] =
    hint.grade === "place" ? ["where to look", "Which technique?"] : [step.name, "Show the picture"];
  return { title: `Hint: ${title}`, text, actions: [lead(more, giveHint), ...rungActions(hint)] };
}

function titleOf({ step, isProof, nodes, code }: Draft): string {
  if (nodes || isProof) return "Your chain";
  if (code === "bad-link" || code === "bad-conclusion") return "This chain does not hold";
  return step || code === "no-solution" ? "This move could not be judged" : "This move cannot be read";
}

/** Outside the chain's own mode, the card still offers a hint. */
function chainStatus(draft: Draft, offersHint = false): Status {
  const { step, isProof, verdict, nodes, written, mended } = draft;
  const isOwn = written === undefined;
  return {
    title: titleOf(draft),
    text: verdict,
    quote: written,
    notation: step?.notation,
    actions: [
      isProof && step && lead("Explain", chooseStep(step)),
      mended && lead("Show it mended", chooseStep(mended)),
      Boolean(nodes?.length) && act("Take back", takeBackNode),
      draft !== START && (isOwn || step) && act("Clear", isOwn ? setChain(undefined) : focusOn(BOARD)),
      isOwn && offersHint && act("Hint", giveHint),
    ],
  };
}

function overlookedStatus({ marks }: FocusOf<"overlooked">): Status {
  const missed = `Your notes lacked ${counted(marks.length, "candidate")}, ringed on the board.`;
  return {
    title: "Your notes are complete",
    text: marks.length ? missed : "You had overlooked nothing in the cells that you had noted.",
    actions: [
      lead("Carry on", focusOn(BOARD)),
      marks.length > 0 && act("I had ruled those out", change("trust-notes")),
    ],
  };
}

function hasPlayersMistake({ mistakes }: Review): boolean {
  return Boolean(mistakes?.wrong.length || mistakes?.erased.length);
}

function faultStatus(fault: Review, focus: Focus): Status {
  const { wrong = [], erased = [] } = fault.mistakes ?? {};
  const message = fault.failure?.message ?? "";
  if (!hasPlayersMistake(fault))
    return { title: "No solution", text: message, actions: [{ ...EDIT_GIVENS, isPrimary: true }] };
  const mend = act("Mend it", change({ mend: [wrong, erased] }));
  if (focus.kind === "mistake" && focus.isLocated) {
    const where = [
      ...wrong.map((mark) => `${markInWords(mark)} is wrong`),
      ...erased.map((mark) => `${mark.slice(1)} has lost its true candidate`),
    ];
    const text = `This grid cannot be finished: ${where.join("; ")}.`;
    return { title: "There is a mistake", text, actions: [{ ...mend, isPrimary: true }] };
  }
  const kinds = [
    wrong.length && "a placed digit is wrong",
    erased.length && "a true candidate has been erased",
  ];
  return {
    title: "There is a mistake",
    text: `This grid cannot be finished: ${kinds.filter(Boolean).join(", and ")}.`,
    actions: [lead("Show where", focusOn({ kind: "mistake", isLocated: true })), mend],
  };
}

function typingStatus({ clashes, failure }: SheetFacts, review: Review | undefined): Status {
  const advice = "Type the givens in order, row by row. 0 or Skip leaves a cell empty.";
  const progress = review?.count === "one" ? "These givens have one solution." : advice;
  const text = (clashes.length && failure?.message) || progress;
  return { title: "Type the givens", text, actions: [lead("Done", endTyping)] };
}

function clashStatus({ failure }: SheetFacts, fault: Review | undefined): Status {
  const areGivens = fault && !hasPlayersMistake(fault);
  const action = areGivens ? EDIT_GIVENS : act("Check my work", focusOn({ kind: "checking" }));
  return { title: "Digits clash", text: failure?.message ?? "", actions: [action] };
}

function idleStatus({ store, analysis }: App): Status {
  const [focus, facts, fault] = [store.focus.value, store.facts.value, analysis.fault.value];
  const isAskedFor = focus.kind === "mistake" && fault && hasPlayersMistake(fault);
  if (facts.clashes.length && !isAskedFor) return clashStatus(facts, fault);
  const givesNothingAway = store.spoilers.value || (fault && !hasPlayersMistake(fault));
  if (fault && (isAskedFor || givesNothingAway)) return faultStatus(fault, focus);
  if (!facts.digits.includes(".")) return { title: "Solved", text: "Every cell is filled.", actions: [] };
  const isChaining = store.mode.value === "chain";
  if (store.draft.value || isChaining) return chainStatus(store.draft.value ?? START, !isChaining);
  const hint = lead("Hint", giveHint);
  const chain = Boolean(store.game.value.now.chain) && act("Back to your chain", chooseMode("chain"));
  if (analysis.review.result?.count === "many")
    return {
      title: "More than one solution",
      text: MANY_SOLUTIONS,
      actions: [EDIT_GIVENS, focus.kind !== "stuck" && hint],
    };
  if (focus.kind === "stuck") {
    const text = "None of the chosen techniques applies here. Switch more of them on in Settings.";
    return { title: "The techniques have run out", text, actions: [] };
  }
  if (!store.spoilers.value) {
    const check = act("Check my work", focusOn({ kind: "checking" }));
    return {
      title: "Your move",
      text: "Nothing is given away until you ask.",
      actions: [hint, check, chain],
    };
  }
  const next = act("Show next step", focusOn({ kind: "next" }));
  return {
    title: "Your move",
    text: "Take a hint, or see the path's next step.",
    actions: [hint, next, chain],
  };
}

function focusStatus(focus: Focus, puzzle: string | undefined): Status | undefined {
  switch (focus.kind) {
    case "next":
      return busy("Looking for the next step.");
    case "hinting":
      return busy("Looking for the simplest move that makes progress.");
    case "checking":
      return busy("Checking your work.");
    case "asking":
      return busy(`Looking for a way to remove ${markInWords(focus.asked)}.`);
    case "seeking":
      return busy(`Looking for the first ${infoOf(focus.technique)?.name ?? "example"} in this puzzle.`);
    case "hint":
      return puzzle === undefined ? undefined : hintStatus(focus, puzzle);
    case "refusal":
      return chainStatus(focus.draft);
    case "overlooked":
      return overlookedStatus(focus);
    default:
      return undefined;
  }
}

export function statusOf(app: App): Status {
  const { store, analysis } = app;
  if (store.mode.value === "give") return typingStatus(store.facts.value, analysis.review.result);
  return focusStatus(store.focus.value, store.position.value?.text) ?? idleStatus(app);
}
