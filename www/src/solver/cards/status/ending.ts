// The end of a game: how it went, what it needed, and what to play next.

import { type Path, type TechniqueId, techniques } from "sudoku-lens";
import { say, sentences } from "../../../words.js";
import type { App } from "../../app.js";
import { dealWithNotice } from "../../opening/dealer.js";
import type { Action } from "../../state/state.js";
import { type Status, toReview } from "./status.js";

const MOST_LESSONS = 4;

/** The hardest first. */
function neededOn({ steps }: Path): TechniqueId[] {
  const used = new Set(steps.map(({ technique }) => technique));
  const inOrder = techniques().flatMap(({ id }) => (used.has(id) ? [id] : []));
  return inOrder.toReversed().slice(0, MOST_LESSONS);
}

function timeInWords(total: number): string {
  const [minutes, seconds] = [Math.floor(total / 60), total % 60];
  return minutes ? say("solved-in-minutes", { minutes, seconds }) : say("solved-in-seconds", { seconds });
}

function nextPuzzle(app: App): Action {
  const { store, analysis, opener } = app;
  const act = (): void => {
    const { puzzles = [], index } = store.state.collection ?? {};
    if (index !== undefined && puzzles[index + 1]) opener.pick(index + 1);
    else dealWithNotice(app, { band: analysis.retrospect.result?.rating?.band ?? "easy" });
  };
  return { label: say("play-another"), act, isPrimary: true };
}

export function endingStatus(app: App): Status {
  const [{ seconds, hints = 0 }, path] = [app.store.game.value, app.analysis.retrospect.result];
  const needed = path ? neededOn(path) : [];
  return {
    title: say("solved-title"),
    text: seconds ? sentences(timeInWords(seconds), say("hints-taken", { count: hints })) : say("solved"),
    actions: [nextPuzzle(app), toReview(app.store.game.value, say("review-game"))],
    lessons: needed.length ? { label: say("puzzle-needed"), techniques: needed } : undefined,
  };
}
