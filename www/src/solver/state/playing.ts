// What a digit, a colour or a pencil mark does in each mode.

import { type Candidate, end_on, type Paint, read_sheet } from "sudoku-lens";
import { cellIndex } from "../../cell-names.js";
import { PAINTS } from "../../markup-limits.js";
import { say, sentences } from "../../words.js";
import { extend, nodesOf } from "./chain.js";
import { change, refuseGiven, setChain } from "./editing.js";
import type { PlayMode } from "./game.js";
import {
  BOARD,
  focusOn,
  inTurn,
  modeOf,
  type State,
  setMode,
  setTool,
  shownStepOf,
  type Transition,
  tell,
} from "./state.js";
import { typeGiven } from "./typing.js";
import { pickForWhatIf } from "./what-if.js";

const askForACell: Transition = (state) => tell({ text: say("pick-cell-first") })(state);

/** A hint stays, so that the player can act on it. */
export function chooseMode(mode: PlayMode): Transition {
  return (state) => {
    const { kind } = state.focus;
    const isInTheWay =
      kind === "refusal" ||
      mode === "what-if" ||
      (mode !== "ask" && !["hint", "way", "mistake"].includes(kind));
    return inTurn(
      focusOn(isInTheWay ? BOARD : state.focus),
      setMode(mode),
      setTool({ tail: undefined }),
    )(state);
  };
}

/** Whether a click on a pencil mark acts on that mark, and does not select its cell. */
export function pointsAtMarks(state: State): boolean {
  const [mode, { brush }] = [modeOf(state), state.tool];
  return mode === "markup"
    ? brush === "marks" || brush === "arrows"
    : ["ask", "chain", "what-if"].includes(mode);
}

/** The step on show answers for each mark that it strikes, in words that end on that one. */
function ask(asked: Candidate): Transition {
  return (state) => {
    const { focus, game } = state;
    const [step, { position }] = [shownStepOf(focus), read_sheet(game.now.sheet)];
    if (!position || !step?.eliminations.includes(asked)) return focusOn({ kind: "asking", asked })(state);
    if (focus.kind === "refutation" && focus.asked === asked) return state;
    return focusOn({ kind: "refutation", asked, steps: [end_on(position.text, step, asked)], index: 0 })(
      state,
    );
  };
}

export function link(node: Candidate[], joins: boolean): Transition {
  return (state) => {
    const { focus, game } = state;
    const { position } = read_sheet(game.now.sheet);
    if (!position) return state;
    const refused = focus.kind === "refusal" ? focus.draft.refused : undefined;
    const extension = extend(position, nodesOf(game.now), node, { joins, refused });
    const answer =
      "nodes" in extension
        ? setChain(extension.nodes)
        : focusOn({ kind: "refusal", draft: extension.refusal });
    return inTurn(answer, setTool({ selection: [] }))(state);
  };
}

function drawArrow(to: Candidate): Transition {
  return (state) => {
    const { tail: from, arrow: kind } = state.tool;
    if (!from) return setTool({ tail: to })(state);
    const finish = setTool({ tail: undefined });
    return (from === to ? finish : inTurn(change({ arrow: { from, to, kind } }), finish))(state);
  };
}

/** Those of the marks that can be used: the solver's own for a question or a chain, else those on show. */
function present(state: State, marks: Candidate[]): Candidate[] {
  const facts = read_sheet(state.game.now.sheet);
  const { candidates } = modeOf(state) === "markup" ? facts : (facts.position ?? facts);
  return marks.filter((mark) => candidates[cellIndex(mark.slice(1))]?.includes(mark.charAt(0)));
}

/** With Shift, the marks widen a chain's last node into a group, or take the other colour of the pair. */
export function useMarks(wanted: Candidate[], withShift: boolean): Transition {
  return (state) => {
    const [mode, { brush, paint }] = [modeOf(state), state.tool];
    const marks = present(state, wanted);
    const last = marks.at(-1);
    if (!last) {
      const missing = say("no-such-mark", { digit: wanted[0]?.[0] ?? "" });
      return tell({ text: sentences(missing, mode === "ask" && say("choose-digits")) })(state);
    }
    if (mode === "ask") return ask(last)(state);
    if (mode === "what-if") return pickForWhatIf(last)(state);
    if (mode === "chain") return link(marks, withShift)(state);
    if (brush === "arrows") return drawArrow(last)(state);
    const partner = paint % 2 ? paint - 1 : paint + 1;
    return change({ "paint-marks": [marks, withShift ? partner : paint] })(state);
  };
}

export function paintCells(paint: Paint): Transition {
  return (state) => {
    const { selection } = state.tool;
    if (!selection.length) return askForACell(state);
    return paint < PAINTS ? change({ "paint-cells": [selection, paint] })(state) : state;
  };
}

export function labelCells(text: string): Transition {
  return (state) => {
    const { selection } = state.tool;
    return (selection.length ? change({ label: [selection, text] }) : askForACell)(state);
  };
}

/** `held` stands in for the mode while a key such as Shift is down. */
export function pressDigit(digit: string, held?: "note"): Transition {
  return (state) => {
    const [mode, { tool }] = [modeOf(state), state];
    if (mode === "give") return typeGiven(digit)(state);
    if (!tool.selection.length) return askForACell(state);
    const marks = tool.selection.map((cell) => digit + cell);
    if ((held ?? mode) === "note") return change({ note: marks })(state);
    if (pointsAtMarks(state)) return useMarks(marks, false)(state);
    if (mode === "markup")
      return (tool.brush === "cells" ? paintCells(+digit - 1) : labelCells(digit))(state);
    const { givens } = read_sheet(state.game.now.sheet);
    const areGivens = tool.selection.every((cell) => givens[cellIndex(cell)] !== ".");
    return (areGivens ? refuseGiven : change({ enter: marks }))(state);
  };
}
