// The card that offers the one next thing.

import { button, h, messageOf } from "sudoku-lens/ui";
import { PRIMARY } from "../../choice.js";
import { infoOf } from "../../solver/catalogue.js";
import { say, sentences } from "../../words.ts";
import { SITTING_ADDRESS } from "../addresses.ts";
import { readyPuzzle } from "../games.ts";
import { changeTraining, today } from "../kept.ts";
import { currentStage, dueOn, nextFor } from "../plan.ts";
import { type Stage, titleOf } from "../route.ts";
import {
  extendSitting,
  finishPuzzle,
  isLearnt,
  isPlaced,
  placeAt,
  sittingOn,
  startCheck,
  type Training,
} from "../training.ts";

function card(title: string, text: string, ...actions: HTMLElement[]): HTMLElement {
  return h(
    "section",
    { class: "card next" },
    h("h2", {}, title),
    h("p", {}, text),
    h("div", { class: "row" }, ...actions),
  );
}

function intoSitting(label: string, change: (training: Training) => Training, attributes = {}): HTMLElement {
  const enter = (): void => {
    changeTraining(change);
    location.hash = SITTING_ADDRESS;
  };
  return button(label, enter, attributes);
}

function puzzleCard(training: Training, stage: Stage, redraw: () => void): HTMLElement {
  const status = h("span", { class: "quiet", role: "status" });
  const play = async (): Promise<void> => {
    status.textContent = say("dealing");
    try {
      location.assign(await readyPuzzle(stage));
      status.textContent = "";
    } catch (error) {
      status.textContent = messageOf(error);
    }
  };
  const skip = (): void => {
    changeTraining((before) => finishPuzzle(before, stage.id));
    redraw();
  };
  const label = training.puzzles[stage.id]?.game ? say("resume-stage-puzzle") : say("play-stage-puzzle");
  const text = say("stage-puzzle", { name: infoOf(stage.goal).name });
  return card(
    titleOf(stage),
    text,
    button(label, play, PRIMARY),
    button(say("skip-stage-puzzle"), skip),
    status,
  );
}

function restCard(training: Training): HTMLElement {
  const tried = sittingOn(training, today()).outcomes.filter((outcome) => outcome !== "seen");
  const right = tried.filter((outcome) => outcome === "right" || outcome === "other").length;
  const text = sentences(
    tried.length > 0 && say("sitting-score", { right, count: tried.length }),
    say("due-tomorrow", { count: dueOn(training, today() + 1).length }),
  );
  return card(
    say("sitting-over"),
    text,
    intoSitting(say("sit-longer"), (before) => extendSitting(before, today())),
  );
}

function sittingCard(training: Training): HTMLElement {
  const [stage, due] = [currentStage(training), dueOn(training, today()).length];
  const fresh = stage?.techniques.find((id) => !isLearnt(training, id));
  const text = sentences(
    say("sitting-length"),
    due > 0 && say("due-today", { count: due }),
    fresh && say("new-today", { name: infoOf(fresh).name }),
  );
  const label = sittingOn(training, today()).outcomes.length ? say("carry-on") : say("start-sitting");
  return card(
    stage ? titleOf(stage) : say("route-finished"),
    text,
    h("a", { ...PRIMARY, href: SITTING_ADDRESS }, label),
  );
}

export function nextCard(training: Training, redraw: () => void): HTMLElement {
  const next = nextFor(training, today());
  if (next.kind === "puzzle") return puzzleCard(training, next.stage, redraw);
  if (next.kind === "rest") return restCard(training);
  if (isPlaced(training)) return sittingCard(training);
  const check = (before: Training): Training => (before.check ? before : startCheck(before));
  return card(
    say("placement-title"),
    say("placement-text"),
    intoSitting(training.check ? say("carry-on") : say("take-check"), check, PRIMARY),
    intoSitting(say("start-from-singles"), (before) => placeAt(before, 0, today())),
  );
}
