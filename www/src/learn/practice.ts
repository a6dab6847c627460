import { disguise, init, type TechniqueId } from "sudoku-lens";
import { Diagram } from "sudoku-lens/diagram";
import { Board, button, fill, h, setAvailable, Walkthrough, writeFragment } from "sudoku-lens/ui";
import { applyTheme, loadPreferences, systemIsDark } from "../preferences.ts";
import { cellOf, listed, patternCells, spoken } from "./marks.js";
import { Picker } from "./picker.ts";
import { progressOf, saveProgress } from "./progress.ts";
import { Round, type Task } from "./round.ts";

const HINT_LABELS = ["Hint", "Another hint", "A last hint", "Show the answer"];

class Practice {
  readonly #board = new Board(Diagram);
  readonly #walkthrough = new Walkthrough(this.#board);
  readonly #feedback = h("div", { class: "feedback", role: "status" });
  readonly #proof = h("div", {}, this.#walkthrough.element, this.#walkthrough.pairs.element);
  readonly #score = h("p", { class: "quiet" });
  readonly #check = button("Check", () => this.#judge(), { class: "lens-button lens-primary" });
  readonly #hint = button("", () => this.#giveHint());
  readonly #solver = h("a", {}, "Open this position in the solver");
  readonly #picker: Picker;
  readonly #technique: TechniqueId;
  readonly #task: Task;
  readonly #positions: string[];
  #turn: number;
  #round: Round;
  #hints = 0;
  #isOver = false;

  constructor(host: HTMLElement) {
    this.#technique = host.dataset.technique as TechniqueId;
    this.#task = host.dataset.task as Task;
    this.#positions = JSON.parse(host.dataset.positions ?? "[]");
    // The bank is in order of clarity, so a returning learner carries on with harder ones.
    this.#turn = progressOf(this.#technique).solved;
    this.#picker = new Picker(this.#board, this.#task);
    const actions = h(
      "div",
      { class: "row" },
      this.#check,
      this.#hint,
      button("New position", () => this.#deal()),
    );
    const link = h("p", { class: "quiet" }, this.#solver);
    fill(
      host,
      this.#picker.grid,
      h("div", {}, this.#picker.controls, actions, this.#feedback, this.#proof, this.#score, link),
    );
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
    const { position, steps } = this.#round;
    this.#hints = 0;
    this.#board.show(position, steps[0]);
    this.#solver.href = `../../${writeFragment({ puzzle: position.text })}`;
    this.#setOver(false);
    this.#say("");
    return this.#round;
  }

  #setOver(isOver: boolean): void {
    this.#isOver = isOver;
    this.#walkthrough.pause();
    this.#picker.reset(isOver ? undefined : this.#round.position);
    this.#board.update({ conceal: !isOver, hinted: [], faulty: [] });
    this.#proof.hidden = !isOver;
    this.#hint.textContent = HINT_LABELS[0] ?? "";
    for (const control of [this.#check, this.#hint]) setAvailable(control, !isOver);
    this.#score.textContent = `Positions solved: ${progressOf(this.#technique).solved}`;
  }

  #say(tone: "right" | "wrong" | "", ...lines: string[]): void {
    this.#feedback.dataset.tone = tone;
    fill(this.#feedback, ...lines.map((line) => h("p", {}, line)));
  }

  #judge(): void {
    if (this.#isOver) return;
    const { chosen } = this.#picker;
    const wrong = chosen.flatMap((mark) => {
      const reason = this.#round.objection(mark);
      return reason ? [{ mark, reason }] : [];
    });
    if (!chosen.length) this.#say("", "Choose a candidate first.");
    else if (wrong.length) {
      const right = chosen.filter((choice) => !wrong.some(({ mark }) => mark === choice));
      const opening = right.length
        ? `Partly: you are right about ${listed(right.map(spoken))}.`
        : "Not quite.";
      this.#board.update({ faulty: wrong.map(({ mark }) => cellOf(mark)) });
      this.#say("wrong", opening, ...wrong.map(({ reason }) => reason));
    } else {
      saveProgress(this.#technique, { solved: progressOf(this.#technique).solved + 1 });
      this.#reveal("right", "Right!", chosen);
    }
  }

  #reveal(tone: "right" | "", opening: string, chosen: string[]): void {
    const step = this.#round.stepFor(chosen);
    this.#setOver(true);
    this.#board.show(this.#round.position, step);
    this.#walkthrough.show(step);
    this.#walkthrough.pairs.reveal(true);
    this.#say(tone, `${opening} Step through the ${step?.name} below.`);
  }

  #giveHint(): void {
    const [step] = this.#round.steps;
    if (this.#isOver || !step) return;
    const grade = this.#hints++;
    this.#hint.textContent = HINT_LABELS[this.#hints] ?? "";
    const answers = this.#task === "place" ? step.placements : step.eliminations;
    const digits = [...new Set(answers.map((mark) => mark.charAt(0)))].sort();
    if (grade === 0) this.#say("", `There is a way to ${this.#task} ${listed(digits)}.`);
    else if (grade === 1) {
      const hint = this.#board.hint();
      this.#board.update({ hinted: hint?.cells.length ? hint.cells : patternCells(step), faulty: [] });
      this.#say("", hint?.text ?? "Look at the shaded cells.");
    } else if (grade === 2) {
      this.#say("", step.explanation[0]?.text ?? "");
    } else this.#reveal("", "Here it is.", []);
  }
}

export async function startPractice(host: HTMLElement): Promise<void> {
  await init();
  new Practice(host);
}
