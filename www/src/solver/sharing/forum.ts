// For a forum or a chat: a card of what is on the board, or a story's link.

import { type Format, type View, write, write_story } from "sudoku-lens";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { checkbox, PRIMARY } from "../../choice.js";
import { KEYS, recall, remember } from "../../storage.js";
import { say } from "../../words.js";
import { notationOf } from "../cards/notation.js";
import { openDialog } from "../dialogs/dialog.js";
import { copyButton, copyPicture, download, pngOf, toPng } from "../export.js";
import { drawCards, type Look, type Shape } from "./card.js";
import { labelled, layoutsOf, select, statusLine, themes } from "./fields.js";
import type { Parcel } from "./parcel.js";
import type { Subject } from "./subjects.js";

/** In characters. It is Discord's limit, and the lowest that is common. */
const LONGEST_MESSAGE = 2000;

const formats = (): [Format, string][] => [
  ["grid", say("format-grid")],
  ["line", say("format-line")],
  ["hodoku", say("format-hodoku")],
  ["sudokuwiki", say("format-sudokuwiki")],
];

const shapes = (): [Shape, string][] => [
  ["square", say("shape-square")],
  ["tall", say("shape-tall")],
  ["wide", say("shape-wide")],
];

function lengthWarning(link: string): string {
  return link.length > LONGEST_MESSAGE
    ? say("link-too-long", { count: link.length, most: LONGEST_MESSAGE })
    : "";
}

function linkOfStory(subject: Subject): void {
  let ownWords = false;
  const [status, warning] = [statusLine(), h("p", { class: "warning" })];
  const link = (): string => subject.link({ ownWords });
  const preview = h("a", { target: "_blank" }, say("read-as-readers"));
  const update = (isOn: boolean): void => {
    ownWords = isOn;
    preview.href = link();
    warning.textContent = lengthWarning(link());
  };
  update(false);
  const post = (): string => (subject.story ? write_story(subject.story, "forum").text : "");
  openDialog(
    say("to-forum"),
    h("p", {}, say("story-link-advice")),
    checkbox(say("own-words"), false, update),
    warning,
    h(
      "div",
      { class: "row" },
      copyButton(say("copy-link"), link, status, PRIMARY),
      copyButton(say("forum-post"), post, status),
      preview,
    ),
    status,
  );
}

class CardDialog {
  readonly element: HTMLElement;

  readonly #parcel: Parcel;
  readonly #subject: Subject;
  readonly #layout;
  readonly #theme;
  readonly #shape = select(shapes(), "tall");
  readonly #caption = h("textarea", { rows: 2, class: "prose" });
  readonly #credit = h("input", { type: "text" });
  readonly #status = statusLine();
  readonly #preview = h("div", { class: "shared", role: "img" });
  #card: Promise<HTMLCanvasElement>;

  constructor(parcel: Parcel) {
    const [subject] = parcel.subjects;
    const [{ layout, strip }, { credit }] = [parcel.app.store.state.preferences, recall(KEYS.embed)];
    const layouts = layoutsOf(subject);
    this.#parcel = parcel;
    this.#subject = subject;
    this.#layout = select(layouts, strip && layouts.length > 2 ? "strip" : layout);
    this.#theme = select(themes(), parcel.theme);
    this.#credit.value = typeof credit === "string" ? credit : say("usual-credit");
    this.#credit.addEventListener("input", () => remember(KEYS.embed, { credit: this.#credit.value }));
    this.#preview.ariaLabel = subject.alt(false);
    const choices = [
      layouts.length > 1 && labelled(say("picture-layout"), this.#layout),
      labelled(say("card-shape"), this.#shape),
    ];
    const form = h(
      "div",
      { class: "embed-form", oninput: () => this.#redraw() },
      h("div", { class: "trio" }, ...choices, labelled(say("theme"), this.#theme)),
      this.#buttons(),
      h("p", { class: "warning" }, lengthWarning(subject.link({}))),
      this.#status,
      h(
        "details",
        { class: "fold" },
        h("summary", {}, say("change-words")),
        labelled(say("caption"), this.#caption),
        labelled(say("credit-line"), this.#credit),
      ),
      h("details", { class: "fold" }, h("summary", {}, say("other-formats")), this.#otherFormats()),
    );
    this.element = h("div", { class: "embed" }, this.#preview, form);
    this.#card = this.#redraw();
  }

  get #view(): View {
    return { layout: this.#layout.value, theme: this.#theme.value, sentence: this.#parcel.sentence };
  }

  get #look(): Look {
    return {
      shape: this.#shape.value,
      theme: this.#theme.value,
      credit: this.#credit.value.trim(),
      wraps: this.#layout.value === "strip",
    };
  }

  /** The author's caption takes the place of the reason. */
  get #captioned(): Subject {
    const { wording } = this.#subject;
    return {
      ...this.#subject,
      wording: { ...wording, reason: this.#caption.value.trim() || wording.reason },
    };
  }

  #redraw(): Promise<HTMLCanvasElement> {
    const [view, { wording, svg, step }] = [this.#view, this.#captioned];
    const told = step?.explanation[view.sentence ?? -1]?.text;
    const frame = {
      wording: told ? { title: wording.title, reason: this.#caption.value.trim() || told } : wording,
      svg: (width: number) => svg({ ...view, width }),
    };
    const card = drawCards([frame], this.#look).then(([canvas]) => canvas as HTMLCanvasElement);
    card.then((canvas) => card === this.#card && fill(this.#preview, canvas));
    this.#card = card;
    return card;
  }

  #attempt(label: string, act: () => Promise<unknown>, attributes = {}): HTMLElement {
    const failed = (error: unknown): void =>
      fill(this.#status, (error as Error).name !== "AbortError" && messageOf(error));
    return button(label, () => act().catch(failed), attributes);
  }

  #buttons(): HTMLElement {
    const [{ fileName, link, wording }, png] = [this.#subject, (): Promise<Blob> => this.#card.then(pngOf)];
    const asFile = (content: Blob): File => new File([content], `${fileName}.png`, { type: "image/png" });
    const canShare = navigator.canShare?.({ files: [asFile(new Blob())] }) ?? false;
    const share = async (): Promise<void> =>
      navigator.share({ title: wording.title, files: [asFile(await png())] });
    return h(
      "div",
      { class: "row" },
      this.#attempt(say("copy-picture"), () => copyPicture(png(), this.#status), PRIMARY),
      canShare && this.#attempt(say("send-to-app"), share),
      this.#attempt(say("download"), async () => download(`${fileName}.png`, await png())),
      copyButton(say("copy-link"), () => link({}), this.#status),
    );
  }

  async #saveAnimation(): Promise<void> {
    const { step, fileName } = this.#subject;
    if (!step) return;
    fill(this.#status, say("animating"));
    const { animate } = await import("./animation.js");
    download(`${fileName}.gif`, await animate(this.#captioned, step, this.#view, this.#look));
    fill(this.#status);
  }

  #otherFormats(): HTMLElement {
    const [{ store }, { step, fileName, svg, wording }] = [this.#parcel.app, this.#subject];
    const [position, proven] = [store.position.peek(), wording.isUnproven ? undefined : step];
    const copy = (label: string, text: () => string): HTMLElement => copyButton(label, text, this.#status);
    const asText = position
      ? formats().map(([format, label]) => copy(label, () => write(position.text, format)))
      : [];
    return h(
      "div",
      { class: "embed-form" },
      proven &&
        h(
          "div",
          { class: "row" },
          this.#attempt(say("animated-gif"), () => this.#saveAnimation()),
        ),
      h("h3", {}, say("diagram-alone")),
      h(
        "div",
        { class: "row" },
        button("SVG", () =>
          download(`${fileName}.svg`, new Blob([svg(this.#view)], { type: "image/svg+xml" })),
        ),
        this.#attempt("PNG", async () => download(`${fileName}.png`, await toPng(svg(this.#view)))),
      ),
      asText.length > 0 && h("h3", {}, say("copy-as-text")),
      h(
        "div",
        { class: "row" },
        proven && copy(say("notation"), () => `${proven.name}: ${notationOf(store, proven)}`),
        ...asText,
      ),
    );
  }
}

export function openForum(parcel: Parcel): void {
  if (parcel.subjects[0].isStory) linkOfStory(parcel.subjects[0]);
  else openDialog(say("to-forum"), new CardDialog(parcel).element).classList.add("wide");
}
