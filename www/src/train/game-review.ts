// What stands out in a game, once the solver has judged its moves.

import { type ReviewedMove, type TechniqueId, techniques } from "sudoku-lens";
import { infoOf } from "../solver/catalogue.js";
import type { Moment as GameMoment } from "../solver/state/game.js";
import type { Moment } from "./training.ts";

/** A stall is long in itself, and long for this player. */
const STALL = { seconds: 60, timesUsual: 4 };
const MOST_FROM_A_GAME = 4;

export type Remark = "mistake" | "guess" | "hint" | "stall";

export interface Played extends ReviewedMove {
  /** Since the move before. */
  seconds: number;
  remark?: Remark;
}

export function played(moves: ReviewedMove[], trail: GameMoment[]): Played[] {
  const timed = moves.map((move, at) => {
    const [before, now] = [trail[moves[at - 1]?.index ?? 0], trail[move.index]];
    const wasHelped = Boolean(now?.applied) || (now?.hints ?? 0) > (before?.hints ?? 0);
    return { move, wasHelped, seconds: Math.max(0, (now?.seconds ?? 0) - (before?.seconds ?? 0)) };
  });
  const usual =
    timed.map(({ seconds }) => seconds).sort((a, b) => a - b)[Math.floor((timed.length - 1) / 2)] ?? 0;
  const stall = Math.max(STALL.seconds, timed.length > 1 ? STALL.timesUsual * usual : 0);
  return timed.map(({ move, wasHelped, seconds }) => {
    const doubt = move.grounds === "proven" ? undefined : move.grounds;
    const remark =
      wasHelped && doubt !== "mistake" ? "hint" : (doubt ?? (seconds >= stall ? "stall" : undefined));
    return { ...move, seconds, remark };
  });
}

/** How many of the player's own moves each technique proves, the easiest first. */
export function credits(moves: Played[]): [TechniqueId, number][] {
  const own = moves.filter(({ remark }) => remark !== "hint");
  const counted = techniques().map(({ id }): [TechniqueId, number] => [
    id,
    own.filter(({ credit }) => credit?.step.technique === id).length,
  ]);
  return counted.filter(([, count]) => count > 0);
}

/** A last resort has no exercises. */
export function momentOf({ available }: Played): Omit<Moment, "isDone"> | undefined {
  if (!available) return undefined;
  const { technique } = available.step;
  return infoOf(technique).familyId === "last-resorts"
    ? undefined
    : { puzzle: available.position.text, technique };
}

/** The first for each technique, so that one bad game does not fill a week. */
export function momentsOf(moves: Played[]): Omit<Moment, "isDone">[] {
  const all = moves.flatMap((move) => (move.remark && momentOf(move)) || []);
  const firsts = all.filter(
    (moment, at) => all.findIndex(({ technique }) => technique === moment.technique) === at,
  );
  return firsts.slice(0, MOST_FROM_A_GAME);
}
