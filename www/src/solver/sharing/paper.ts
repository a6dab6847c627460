// For paper: what is on show, the bare board, or a worksheet.

import { render_sheet, write_story } from "sudoku-lens";
import { button, fill, h } from "sudoku-lens/ui";
import { checkbox, PRIMARY } from "../../choice.js";
import { say } from "../../words.js";
import { openDialog } from "../dialogs/dialog.js";
import { downloadPage } from "../export.js";
import type { Store } from "../store.js";
import { labelled, layoutsOf, select } from "./fields.js";
import type { Parcel } from "./parcel.js";
import { printPage } from "./printing.js";
import type { Subject } from "./subjects.js";
import { openWorksheet } from "./worksheet.js";

/** However the page is printed, it gives its board alone: no buttons, and no step. */
export function bindPrinting(store: Store, place: HTMLElement): void {
  addEventListener("beforeprint", () => {
    const svg = render_sheet(store.shownSheet.peek(), undefined, { theme: "light" });
    // In the page itself, since an image would not have loaded in time.
    fill(place, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  });
  addEventListener("afterprint", () => fill(place));
}

function pagesToPrint(subject: Subject): (Node | false)[] {
  const { story, isStory, step, fileName, wording } = subject;
  if (!story || !(isStory || step)) return [];
  let ownWords = false;
  const layout = select(layoutsOf(subject));
  const html = (): string =>
    write_story({ ...story, title: wording.title }, "html", {
      ownWords,
      view: { layout: layout.value, width: 400 },
    }).text;
  const onlyMine = checkbox(say("own-words"), false, (isOn) => {
    ownWords = isOn;
  });
  const print = button(isStory ? say("print-story") : say("print-step"), () => printPage(html()), PRIMARY);
  return [
    labelled(say("picture-layout"), layout),
    Boolean(isStory) && onlyMine,
    h(
      "div",
      { class: "row" },
      print,
      button(say("download"), () => downloadPage(fileName, html())),
    ),
  ];
}

export function openPaper({ subjects: [subject] }: Parcel): void {
  const pages = pagesToPrint(subject);
  const after = (act: () => void) => (): void => {
    dialog.close();
    act();
  };
  const others = [
    button(
      say("print-board"),
      after(() => window.print()),
      pages.length ? {} : PRIMARY,
    ),
    button(
      say("make-worksheet"),
      after(() => openWorksheet(subject.step?.technique)),
    ),
  ];
  const dialog = openDialog(
    say("to-paper"),
    ...pages,
    pages.length > 0 && h("h3", {}, say("or-else")),
    h("div", { class: "row" }, ...others),
  );
}
