// For a blog: the code to paste, in the form that its platform takes.

import { strToU8, zipSync } from "fflate";
import { type Layout, type Theme, type View, write_story } from "sudoku-lens";
import { setAttributes } from "sudoku-lens/element";
import { button, fill, h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import "../../embed/dialog.css";
import { checkbox, PRIMARY } from "../../choice.js";
import { PLATFORMS, type Platform } from "../../embed/platforms.js";
import { isOnThisComputer, readSiteAddress } from "../../embed/site-address.js";
import { type Embedding, headTag } from "../../embed/snippets.js";
import { KEYS, recall, remember } from "../../storage.js";
import { openDialog } from "../dialogs/dialog.js";
import { copyButton, download, svgAddress, toPng } from "../export.js";
import { labelled, layoutsOf, select, statusLine, themes } from "./fields.js";
import type { Parcel } from "./parcel.js";
import type { Subject } from "./subjects.js";

function codeBox(label: string, rows: number): HTMLTextAreaElement {
  const box = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => box.select() });
  return box;
}

export function openEmbed({ subjects, theme }: Parcel): void {
  openDialog(say("embed-title"), new EmbedDialog(subjects, theme).element).classList.add("wide");
}

class EmbedDialog {
  readonly element: HTMLElement;

  readonly #subjects: Subject[];
  readonly #subject: HTMLSelectElement;
  readonly #platform = select(Object.entries(PLATFORMS).map(([value, { label }]) => [value, label()]));
  readonly #pageTheme: Theme;
  readonly #theme = select([["", say("theme-follow")], ...themes()]);
  readonly #layout = select<Layout | "">([]);
  readonly #caption = h("input", { type: "text" });
  readonly #site = h("input", { type: "text", inputmode: "url", "aria-describedby": "embed-problem" });
  readonly #pictureAddress = h("input", { type: "text" });
  readonly #switches = { still: "", "hide-answer": "", "own-words": "" };

  readonly #captionField = labelled(say("caption"), this.#caption);
  readonly #pictureField = labelled(say("picture-address"), this.#pictureAddress);
  readonly #still = this.#toggle("still", say("still-picture"));
  readonly #ownWords = this.#toggle("own-words", say("own-words"));
  readonly #hidden = this.#toggle("hide-answer", say("hide-answer"));
  readonly #archive = button(say("markdown-archive"), () => this.#saveArchive());
  readonly #problem = h("p", { id: "embed-problem", role: "alert" });
  readonly #advice = h("p");
  readonly #status = statusLine();
  readonly #code = codeBox(say("code-to-paste"), 5);
  readonly #script = codeBox(say("script-tag"), 2);
  readonly #save = button(say("download-picture"), async () =>
    download(this.#fileName, await toPng(this.#svg())),
  );
  readonly #scriptPart = h(
    "div",
    { class: "embed-form" },
    h("p", {}, say("script-advice")),
    this.#script,
    h(
      "div",
      { class: "row" },
      copyButton(say("copy-script-tag"), () => this.#script.value, this.#status),
    ),
  );
  readonly #result = h(
    "div",
    { class: "embed-form" },
    this.#advice,
    h(
      "div",
      { class: "row" },
      copyButton(say("copy"), () => this.#code.value, this.#status, PRIMARY),
      this.#save,
      this.#archive,
      h("a", { href: "sample/" }, say("sample-post")),
    ),
    this.#status,
    this.#code,
    this.#scriptPart,
  );

  readonly #diagram = document.createElement("sudoku-lens");
  readonly #image = h("img");
  readonly #imageLabel = h("p", { class: "quiet" }, say("picture-in-feeds"));
  readonly #picture = h("div", {}, this.#imageLabel, this.#image);

  constructor(subjects: Subject[], pageTheme: Theme) {
    this.#pageTheme = pageTheme;
    this.#subjects = subjects;
    this.#subject = select(subjects.map(({ label }, index) => [`${index}`, label]));
    const { site } = recall(KEYS.embed);
    this.#site.value = typeof site === "string" ? site : new URL(".", location.href).href;
    this.#site.addEventListener("input", () => {
      const typed = readSiteAddress(this.#site.value);
      if (typed) remember(KEYS.embed, { site: typed });
    });
    this.#platform.addEventListener("input", () => {
      if (this.#form.isApart) this.#theme.value ||= pageTheme;
    });
    this.#subject.addEventListener("input", () => {
      this.#offerLayouts();
    });
    const form = h(
      "div",
      { class: "embed-form", oninput: () => this.#update() },
      labelled(say("embed-platform"), this.#platform),
      subjects.length > 1 && labelled(say("embed-subject"), this.#subject),
      h(
        "div",
        { class: "trio" },
        labelled(say("picture-layout"), this.#layout),
        labelled(say("theme"), this.#theme),
      ),
      this.#captionField,
      h("div", { class: "row" }, this.#hidden, this.#still, this.#ownWords),
      labelled(say("site-address"), this.#site),
      this.#problem,
      this.#pictureField,
      this.#result,
    );
    this.element = h(
      "div",
      { class: "embed" },
      form,
      h("div", { class: "embed-preview" }, this.#diagram, this.#picture),
    );
    this.#offerLayouts();
    this.#update();
  }

  get #chosen(): Subject {
    return this.#subjects[this.#subject.selectedIndex] as Subject;
  }

  get #form(): Platform {
    return PLATFORMS[this.#platform.value] as Platform;
  }

  get #isHidden(): boolean {
    return Boolean(this.#switches["hide-answer"]) && !this.#chosen.wording.isUnproven;
  }

  #toggle(name: "still" | "hide-answer" | "own-words", label: string): HTMLElement {
    return checkbox(label, false, (isOn) => {
      this.#switches[name] = isOn ? "true" : "";
      this.#update();
    });
  }

  /** The name of a technique would give a hidden answer away. */
  get #fileName(): string {
    return `${this.#isHidden ? "sudoku-exercise" : this.#chosen.fileName}.png`;
  }

  get #view(): View {
    return {
      theme: this.#theme.value || this.#pageTheme,
      layout: this.#layout.value || undefined,
      width: 520,
    };
  }

  #offerLayouts(): void {
    fill(this.#layout, ...select([["", say("layout-auto")], ...layoutsOf(this.#chosen)]).options);
    this.#layout.value = "";
  }

  #svg(): string {
    return this.#chosen.svg(this.#view, this.#isHidden);
  }

  #saveArchive(): void {
    const { story, fileName } = this.#chosen;
    if (!story) return;
    const { text, pictures } = write_story(story, "markdown", {
      view: this.#view,
      ownWords: Boolean(this.#switches["own-words"]),
    });
    const files = [{ file: "index.md", svg: text }, ...pictures].map(({ file, svg }) => [file, strToU8(svg)]);
    download(
      `${fileName}.zip`,
      new Blob([new Uint8Array(zipSync(Object.fromEntries(files)))], { type: "application/zip" }),
    );
  }

  #embedding(site: string): Embedding {
    const [{ fields, puzzle, step }, isHidden] = [this.#chosen, this.#isHidden];
    const options = {
      layout: this.#layout.value,
      theme: this.#theme.value,
      caption: this.#caption.value.trim(),
      still: this.#switches.still,
      "hide-answer": isHidden ? "true" : "",
    };
    const own = fields({ isHidden, ownWords: Boolean(this.#switches["own-words"]) });
    return {
      site,
      fields: { ...own, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value)) },
      puzzle,
      alt: this.#chosen.alt(isHidden),
      picture: this.#pictureAddress.value.trim() || this.#fileName,
      hasTable: Boolean(step?.table),
    };
  }

  #update(): void {
    const site = readSiteAddress(this.#site.value);
    const embedding = this.#embedding(site ?? "");
    this.#preview(embedding);
    this.#site.ariaInvalid = String(!site);
    this.#problem.textContent = site ? "" : say("no-site");
    this.#result.hidden = !site;
    if (site) this.#offer(embedding);
  }

  #preview({ site, fields, alt }: Embedding): void {
    const [isLive, isPictured] = [this.#form.shows.includes("diagram"), this.#form.shows.includes("picture")];
    setAttributes(this.#diagram, (name) => (name === "solver" ? site : fields[name]));
    for (const part of [this.#diagram, this.#captionField, this.#still, this.#imageLabel])
      part.hidden = !isLive;
    const { isStory, story, step } = this.#chosen;
    this.#ownWords.hidden = this.#archive.hidden = !isStory;
    this.#hidden.hidden = !(isStory || (story && step));
    for (const part of [this.#picture, this.#save]) part.hidden = !isPictured;
    this.#pictureField.hidden = !(isLive && isPictured);
    this.#pictureAddress.placeholder = this.#fileName;
    if (isPictured) Object.assign(this.#image, { alt, src: svgAddress(this.#svg()) });
  }

  #offer(embedding: Embedding): void {
    this.#code.value = this.#form.code(embedding);
    this.#script.value = headTag(embedding);
    this.#scriptPart.hidden = !this.#form.needsScript;
    fill(
      this.#advice,
      this.#form.advice(),
      isOnThisComputer(embedding.site) && h("b", {}, " ", say("site-is-local")),
    );
    fill(this.#status);
  }
}
