import { button, fill, h, setAvailable } from "sudoku-lens/ui";
import { openDialog } from "./dialog.js";

/** Only one page of a collection is ever in the document, however long it is. */
const PAGE = 20;

/** Lets the reader pick one of several puzzles, each given as a line of text. */
export function openPicker(puzzles: string[], pick: (puzzle: string) => void): void {
  const list = h("ol", { class: "steps picker" });
  const jump = h("input", {
    type: "number",
    min: 1,
    max: puzzles.length,
    value: 1,
    oninput: () => show(jump.valueAsNumber - 1),
  });
  const turn = (by: number): void => {
    show(first + by);
    jump.valueAsNumber = first + 1;
  };
  const [earlier, later] = [button("Earlier", () => turn(-PAGE)), button("Later", () => turn(PAGE))];
  let first = 0;

  function show(from: number): void {
    if (!(from < puzzles.length)) return;
    first = Math.max(0, Math.floor(from));
    const item = (puzzle: string, offset: number): Node => {
      const onclick = (): void => {
        dialog.close();
        pick(puzzle);
      };
      return h(
        "li",
        {},
        h(
          "button",
          { type: "button", onclick },
          h("b", {}, `Puzzle ${first + offset + 1}`),
          h("span", {}, puzzle),
        ),
      );
    };
    fill(list, ...puzzles.slice(first, first + PAGE).map(item));
    setAvailable(earlier, first > 0);
    setAvailable(later, first + PAGE < puzzles.length);
  }

  show(0);
  const paging = h(
    "div",
    { class: "row" },
    earlier,
    later,
    h("label", { class: "check" }, "From number", jump),
  );
  const dialog = openDialog(
    `Pick one of ${puzzles.length.toLocaleString("en")} puzzles`,
    puzzles.length > PAGE && paging,
    list,
  );
}
