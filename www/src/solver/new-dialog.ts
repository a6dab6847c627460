import { type Band, type Generated, parse, type TechniqueId, techniques } from "sudoku-lens";
import { isCancellation, Searcher } from "sudoku-lens/searcher";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { openDialog } from "./dialog.js";
import { openFile } from "./opening.js";
import type { Session } from "./session.js";

const searcher = new Searcher();

function start(session: Session, { puzzle, example }: Generated): void {
  session.go({ position: puzzle });
  if (!example) return;
  const { position, step, easiest } = example;
  const text = easiest
    ? `This puzzle's path uses ${step.name}.`
    : `${step.name} appears in this puzzle, beside easier moves.`;
  session.tell({ text, actions: [{ label: "Jump to it", run: () => session.go({ position, step }) }] });
}

export function openNewPuzzle(session: Session, startTyping: () => void): void {
  const status = h("div", { class: "searching", role: "status" });
  const make = async (request: { band?: Band; technique?: TechniqueId }): Promise<void> => {
    const cancel = button("Cancel", () => searcher.cancel());
    fill(
      status,
      h("p", {}, "Making a puzzle. A rare technique can take some seconds."),
      h("progress", { "aria-label": "Making a puzzle" }),
      cancel,
    );
    try {
      start(
        session,
        await searcher.run("generate", { ...request, seed: Math.floor(Math.random() * 2 ** 32) }),
      );
      dialog.close();
    } catch (error) {
      if (!isCancellation(error)) fill(status, h("p", {}, messageOf(error)));
      else if (status.contains(cancel)) fill(status);
    }
  };
  const bands = [...new Set(techniques().map(({ band }) => band))];
  const shown = techniques().filter(({ id }) => id !== "guess");
  const technique = h(
    "select",
    { "aria-label": "Technique" },
    ...shown.map(({ id, name }) => h("option", { value: id, selected: id === "xy-chain" }, name)),
  );
  const type = (): void => {
    dialog.close();
    for (const position of parse(".".repeat(81))) session.go({ position });
    startTyping();
  };
  const choose = (): void => {
    dialog.close();
    for (const file of chooser.files ?? []) openFile(session, file);
  };
  const chooser = h("input", { type: "file", hidden: true, onchange: choose });
  const dialog = openDialog(
    "New puzzle",
    h("h3", {}, "By difficulty"),
    h("div", { class: "row bands" }, ...bands.map((band) => button(band, () => make({ band })))),
    h("h3", {}, "By technique"),
    h(
      "div",
      { class: "row" },
      technique,
      button("Make one", () => make({ technique: technique.value as TechniqueId })),
    ),
    h("h3", {}, "Your own"),
    h(
      "div",
      { class: "row" },
      button("Type it into the grid", type),
      button("Open a file", () => chooser.click()),
      chooser,
    ),
    status,
  );
  dialog.addEventListener("close", () => searcher.cancel());
}
