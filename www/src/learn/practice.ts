import { disguise, init, type Step, type TechniqueId } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, fill, h, setAvailable, Walkthrough, writeFragment } from "sudoku-lens/ui";
import { applyTheme, loadPreferences, systemIsDark } from "../preferences.ts";
import { say } from "../words.ts";
import { Feedback } from "./feedback.ts";
import { Hints } from "./hints.ts";
import { cellOf } from "./marks.js";
import { Picker } from "./picker.ts";
import { progressOf, saveProgress } from "./progress.ts";
import { type Proof, Round, type Task } from "./round.ts";
import { singlePress } from "./single-press.ts";

class Practice {
  readonly #board = new Board(Diagram);
  readonly #walkthrough = new Walkthrough(this.#board);
  readonly #hints = new Hints(this.#board);
  readonly #feedback = new Feedback();
  readonly #proof = h("div", {}, this.#walkthrough.element, this.#walkthrough.pairs.element);
  readonly #score = h("p", { class: "quiet" });
  readonly #check = singlePress(say("check"), () => this.#judge(), "lens-button lens-primary");
  readonly #hint = singlePress("", () => this.#giveHint());
  readonly #solver = h("a", {}, say("open-position"));
  readonly #picker: Picker;
  readonly #technique: TechniqueId;
  readonly #task: Task;
  readonly #positions: string[];
  #turn: number;
  #round: Round;
  #isOver = false;

  constructor(host: HTMLElement) {
    this.#technique = host.dataset.technique as TechniqueId;
    this.#task = host.dataset.task as Task;
    this.#positions = JSON.parse(host.dataset.positions ?? "[]");
    // The bank is in order of clarity, so a returning learner carries on with harder ones.
    this.#turn = progressOf(this.#technique).solved;
    this.#picker = new Picker(this.#board, this.#task);
    this.#picker.onchange = () => this.#withdrawFeedback();
    this.#picker.grid.addEventListener("keydown", (event) => this.#handleKey(event));
    const deal = singlePress(say("new-position"), () => this.#deal());
    const actions = h("div", { class: "row" }, this.#check, this.#hint, deal);
    const link = h("p", { class: "quiet" }, this.#solver);
    const { element: verdict, reasons } = this.#feedback;
    const words = [this.#hints.element, verdict, this.#proof, reasons, this.#score, link];
    fill(host, this.#picker.grid, h("div", {}, this.#picker.controls, actions, ...words));
    const dress = (): void => this.#board.update({ theme: applyTheme(loadPreferences().theme) });
    systemIsDark.addEventListener("change", dress);
    dress();
    this.#round = this.#deal();
  }

  #deal(): Round {
    const mined = this.#positions[this.#turn++ % this.#positions.length] ?? "";
    const fresh = new Round(disguise(mined).text, this.#technique, this.#task);
    // A search with a size limit may miss the pattern once it has moved; the build has checked the original.
    this.#round = fresh.steps.length ? fresh : new Round(mined, this.#technique, this.#task);
    const { position } = this.#round;
    this.#board.show(position);
    this.#solver.href = `../../${writeFragment({ puzzle: position.text })}`;
    this.#setOver(false);
    return this.#round;
  }

  #setOver(isOver: boolean): void {
    this.#isOver = isOver;
    this.#walkthrough.pause();
    this.#picker.reset(isOver ? undefined : this.#round.position);
    this.#hints.clear();
    this.#withdrawFeedback();
    this.#proof.hidden = !isOver;
    this.#nameNextHint();
    for (const control of [this.#check, this.#hint]) setAvailable(control, !isOver);
    this.#score.textContent = say("positions-solved", { count: progressOf(this.#technique).solved });
  }

  #handleKey(event: KeyboardEvent): void {
    if (this.#isOver) this.#walkthrough.handleKey(event);
    else if (event.key === "Enter") this.#judge();
  }

  #withdrawFeedback(): void {
    this.#feedback.clear();
    this.#board.update({ faulty: [] });
  }

  #judge(): void {
    if (this.#isOver) return;
    const { chosen } = this.#picker;
    const wrong = chosen.filter((mark) => !this.#round.isRight(mark));
    const proofs = this.#round.proofsOf(chosen);
    if (!chosen.length) this.#feedback.say(say("choose-first"));
    else if (wrong.length) {
      this.#board.update({ faulty: wrong.map(cellOf) });
      this.#feedback.correct(this.#round, wrong, proofs);
    } else {
      saveProgress(this.#technique, { solved: progressOf(this.#technique).solved + 1 });
      this.#reveal("right", say("right"), proofs);
    }
  }

  #reveal(tone: "right" | "", opening: string, proofs: Proof[]): void {
    this.#setOver(true);
    this.#showProof(proofs[0]?.step);
    this.#feedback.conclude(tone, opening, proofs, (step) => {
      this.#showProof(step);
      this.#picker.grid.scrollIntoView({ block: "nearest" });
    });
  }

  #showProof(step: Step | undefined): void {
    this.#board.show(this.#round.position, step);
    this.#walkthrough.show(step, step?.summary);
    this.#walkthrough.pairs.reveal(true);
  }

  #nameNextHint(): void {
    this.#hint.textContent = this.#hints.next ?? say("show-answer");
  }

  #giveHint(): void {
    const [step] = this.#round.steps;
    if (this.#isOver || !step) return;
    if (this.#hints.next) {
      this.#withdrawFeedback();
      this.#hints.give(this.#round, step);
      this.#nameNextHint();
    } else this.#reveal("", say("here-it-is"), [{ step, marks: this.#round.answersOf(step) }]);
  }
}

export async function startPractice(host: HTMLElement): Promise<void> {
  await init();
  new Practice(host);
}
