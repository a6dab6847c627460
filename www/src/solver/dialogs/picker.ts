import { type Collection, parse } from "sudoku-lens";
import { button, fill, h, setAvailable } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { skippedInWords } from "../opening/notices.js";
import { openDialog } from "./dialog.js";
import { gridChoice } from "./mini-grid.js";

/** Only one page of a collection is ever in the document, however long it is. */
const PAGE = 12;

/** Lets the reader pick one of several puzzles. It opens at the page that holds `current`. */
export function openPicker(
  { puzzles, skipped }: Omit<Collection, "games">,
  pick: (index: number) => void,
  current = 0,
): void {
  const list = h("ol", { class: "grids" });
  let first = current - (current % PAGE);
  const oninput = (): void => show(jump.valueAsNumber - 1);
  const jump = h("input", { type: "number", min: 1, max: puzzles.length, value: first + 1, oninput });
  const turn = (by: number): void => {
    show(first + by);
    jump.valueAsNumber = first + 1;
  };
  const [earlier, later] = [
    button(say("earlier-puzzles"), () => turn(-PAGE)),
    button(say("later-puzzles"), () => turn(PAGE)),
  ];

  function item(puzzle: string, index: number): HTMLElement[] {
    const choose = (): void => {
      dialog.close();
      pick(index);
    };
    return parse(puzzle).map((position) =>
      gridChoice(position, say("puzzle-number", { number: `${index + 1}` }), choose),
    );
  }

  function show(from: number): void {
    if (!(from < puzzles.length)) return;
    first = Math.max(0, Math.floor(from));
    fill(
      list,
      ...puzzles.slice(first, first + PAGE).flatMap((puzzle, offset) => item(puzzle, first + offset)),
    );
    setAvailable(earlier, first > 0);
    setAvailable(later, first + PAGE < puzzles.length);
  }

  show(first);
  const paging = h(
    "div",
    { class: "row" },
    earlier,
    later,
    h("label", { class: "check" }, say("from-number"), jump),
  );
  const dialog = openDialog(
    say("pick-puzzle", { count: puzzles.length }),
    skipped.length > 0 && h("p", { class: "quiet" }, skippedInWords(skipped)),
    puzzles.length > PAGE && paging,
    list,
  );
}
