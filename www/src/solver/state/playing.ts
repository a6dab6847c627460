// What a digit, a colour or a pencil mark does in each mode.

import { type Candidate, type Paint, read_sheet } from "sudoku-lens";
import { cellIndex } from "../../cell-names.js";
import { extend } from "./chain.js";
import { change, refuseGiven } from "./editing.js";
import {
  BOARD,
  focusOn,
  inTurn,
  type Mode,
  type State,
  setTool,
  shownStepOf,
  type Tool,
  type Transition,
  tell,
} from "./state.js";
import { typeGiven } from "./typing.js";

export const PAINTS = 6;

const askForACell: Transition = tell({ text: "Pick a cell on the board first." });

/** A hint stays, so that the player can act on it. */
export function chooseMode(mode: Mode): Transition {
  return (state) => {
    const { kind } = state.focus;
    const isInTheWay = kind === "chain" || (mode !== "ask" && kind !== "hint" && kind !== "mistake");
    return inTurn(focusOn(isInTheWay ? BOARD : state.focus), setTool({ mode, tail: undefined }))(state);
  };
}

/** Whether a click on a pencil mark acts on that mark, and does not select its cell. */
export function pointsAtMarks({ mode, brush }: Tool): boolean {
  return mode === "markup" ? brush === "marks" || brush === "arrows" : mode === "ask" || mode === "chain";
}

function ask(asked: Candidate): Transition {
  return (state) => {
    const isExplained = shownStepOf(state.focus)?.eliminations.includes(asked);
    return isExplained ? state : focusOn({ kind: "asking", asked })(state);
  };
}

function link(node: Candidate[], joins: boolean): Transition {
  return (state) => {
    const { position } = read_sheet(state.game.sheet);
    if (!position) return state;
    const draft = extend(position, state.focus.kind === "chain" ? state.focus.draft : undefined, node, joins);
    return inTurn(focusOn({ kind: "chain", draft }), setTool({ selection: [] }))(state);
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
function present({ game, tool }: State, marks: Candidate[]): Candidate[] {
  const facts = read_sheet(game.sheet);
  const { candidates } = tool.mode === "markup" ? facts : (facts.position ?? facts);
  return marks.filter((mark) => candidates[cellIndex(mark.slice(1))]?.includes(mark.charAt(0)));
}

/** With Shift, the marks widen a chain's last node into a group, or take the other colour of the pair. */
export function useMarks(wanted: Candidate[], withShift: boolean): Transition {
  return (state) => {
    const { mode, brush, paint } = state.tool;
    const marks = present(state, wanted);
    const last = marks.at(-1);
    if (!last) {
      const advice = mode === "ask" ? ' To write a digit, choose "Digits".' : "";
      return tell({ text: `There is no pencil mark ${wanted[0]?.[0]} there.${advice}` })(state);
    }
    if (mode === "ask") return ask(last)(state);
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

/** `mode` stands in for the tool's own while a key such as Shift is held. */
export function pressDigit(digit: string, mode?: "note"): Transition {
  return (state) => {
    const { tool } = state;
    if (tool.mode === "give") return typeGiven(digit)(state);
    if (!tool.selection.length) return askForACell(state);
    const marks = tool.selection.map((cell) => digit + cell);
    if ((mode ?? tool.mode) === "note") return change({ note: marks })(state);
    if (pointsAtMarks(tool)) return useMarks(marks, false)(state);
    if (tool.mode === "markup")
      return (tool.brush === "cells" ? paintCells(+digit - 1) : labelCells(digit))(state);
    const { givens } = read_sheet(state.game.sheet);
    const areGivens = tool.selection.every((cell) => givens[cellIndex(cell)] !== ".");
    return (areGivens ? refuseGiven : change({ enter: marks }))(state);
  };
}
