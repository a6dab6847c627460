// A game, gone through move by move.

import type { StepAt } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Searcher } from "sudoku-lens/searcher";
import { Board, button, fill, h, Walkthrough } from "sudoku-lens/ui";
import { digitAndCell } from "../../cell-names.js";
import { PRIMARY } from "../../choice.js";
import { keepExercise } from "../../exercise/kept.ts";
import { begin } from "../../exercise/state.ts";
import { followTheme } from "../../preferences.ts";
import { infoOf } from "../../solver/catalogue.js";
import type { Game } from "../../solver/state/game.js";
import { say, sentences } from "../../words.ts";
import { practiceAddress } from "../addresses.ts";
import { credits, momentOf, momentsOf, type Played, played } from "../game-review.ts";
import { shelf } from "../games.ts";
import { changeTraining, loadTraining } from "../kept.ts";
import { practiceOrder } from "../plan.ts";
import { addMoments } from "../training.ts";

const searcher = new Searcher();

function moveInWords({ candidate, isPlacement }: Played): string {
  return isPlacement
    ? say("you-wrote", digitAndCell(candidate))
    : say("you-removed", digitAndCell(candidate));
}

function remarkOn({ remark, credit, seconds }: Played): string {
  if (remark === "stall") return say("remark-stall", { minutes: Math.round(seconds / 60) });
  return remark ? say("remark", { remark }) : say("credited-to", { name: credit?.step.name ?? "" });
}

function summaryOf(moves: Played[]): HTMLElement[] {
  const count = (wanted: Played["remark"]): number => moves.filter(({ remark }) => remark === wanted).length;
  const tally = sentences(
    say("moves-proven", { proven: count(undefined) + count("stall"), count: moves.length }),
    count("hint") > 0 && say("moves-hinted", { count: count("hint") }),
    count("guess") > 0 && say("moves-guessed", { count: count("guess") }),
    count("mistake") > 0 && say("moves-mistaken", { count: count("mistake") }),
  );
  const used = credits(moves).map(([id, count]) => say("credit", { name: infoOf(id).name, count }));
  return [h("p", { class: "request" }, sentences(tally, used.length > 0 && say("you-used", { used })))];
}

class Replay {
  readonly #board = new Board(Diagram);
  readonly #walkthrough = new Walkthrough(this.#board);
  readonly #told = h("div", { class: "told", "aria-live": "polite" });
  readonly #proof = h("div", {}, this.#walkthrough.element, this.#walkthrough.pairs.element);
  readonly #buttons = new Map<Played, HTMLElement[]>();
  readonly element: HTMLElement;

  constructor(moves: Played[]) {
    const notable = moves.filter(({ remark }) => remark);
    const every = h(
      "details",
      { class: "fold", open: !notable.length },
      h("summary", {}, say("every-move")),
      this.#list(moves),
    );
    const lists = notable.length ? [h("h2", {}, say("worth-a-look")), this.#list(notable), every] : [every];
    const side = h("div", { class: "beside" }, this.#told, this.#proof, ...lists);
    this.element = h("div", { class: "exercise" }, h("div", { class: "grid" }, this.#board.element), side);
    followTheme((theme) => this.#board.update({ theme }));
    const [first] = [...notable, ...moves];
    if (first) this.#choose(first);
  }

  #list(moves: Played[]): HTMLElement {
    const items = moves.map((move) => {
      const onclick = (): void => {
        this.#choose(move);
        this.#board.element.scrollIntoView({ block: "nearest" });
      };
      const choice = h(
        "button",
        { type: "button", onclick, "data-remark": move.remark },
        h("b", {}, moveInWords(move)),
        ` ${remarkOn(move)}`,
      );
      this.#buttons.set(move, [...(this.#buttons.get(move) ?? []), choice]);
      return h("li", {}, choice);
    });
    return h("ol", { class: "moves" }, ...items);
  }

  #show(at: StepAt | undefined, isRevealed: boolean): void {
    if (at) this.#board.show(at.position, isRevealed ? at.step : undefined);
    this.#walkthrough.show(isRevealed ? at?.step : undefined);
    this.#proof.hidden = !isRevealed;
  }

  /** What was there to see is held back, so that it can still be tried. */
  #choose(move: Played): void {
    for (const [other, buttons] of this.#buttons)
      for (const choice of buttons) choice.ariaCurrent = other === move ? "true" : null;
    const { remark, available, credit, candidate } = move;
    const said = h("p", {}, h("b", {}, moveInWords(move)), ` ${remarkOn(move)}`);
    this.#show(remark ? available : credit, !remark);
    this.#board.update({ cursor: candidate.slice(1) });
    fill(this.#told, said, ...(remark && available ? this.#offer(move, available) : []));
  }

  #offer(move: Played, available: StepAt): HTMLElement[] {
    const moment = momentOf(move);
    const attempt = (): void => {
      if (!moment) return;
      keepExercise(
        moment.technique,
        begin(practiceOrder(loadTraining(), moment.technique), moment.puzzle, Date.now()),
      );
      location.assign(practiceAddress(moment.technique));
    };
    const reveal = button(say("way-show"), () => this.#show(available, true));
    const offer = h("p", { class: "row" }, moment && button(say("try-it"), attempt, PRIMARY), reveal);
    return [h("p", {}, say("there-to-see", { name: available.step.name })), offer];
  }
}

function backTo({ id }: Game): HTMLElement {
  const resume = h(
    "a",
    { class: "lens-button", href: "../", onclick: () => shelf.resumeWith({ game: id }) },
    say("back-to-game"),
  );
  return h("p", { class: "row" }, h("a", { class: "lens-button", href: "#" }, say("to-trainer")), resume);
}

/** It also gives the game's moments to the trainer. It rejects if the game cannot be reviewed. */
export async function review(id: string): Promise<HTMLElement[]> {
  const game = shelf.take(id);
  if (!game) throw new Error(say("game-not-here"));
  const trail = [...game.past, game.now];
  const moves = played(
    await searcher.run(
      "review_game",
      trail.map(({ sheet }) => sheet),
    ),
    trail,
  );
  if (!moves.length) return [h("p", {}, say("no-moves-yet")), backTo(game)];
  changeTraining((training) => addMoments(training, momentsOf(moves), Date.now()));
  return [...summaryOf(moves), new Replay(moves).element, backTo(game)];
}
