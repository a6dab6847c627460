import { decode, type Theme } from "sudoku-lens";
import { setAttributes } from "sudoku-lens/element";
import { button, fill, h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import "../../embed/dialog.css";
import { checkbox } from "../../choice.js";
import { PLATFORMS, type Platform } from "../../embed/platforms.js";
import { isOnThisComputer, readSiteAddress } from "../../embed/site-address.js";
import { type Embedding, headTag } from "../../embed/snippets.js";
import { KEYS, recall, remember } from "../../storage.js";
import { copyButton, download, svgAddress, toPng } from "../export.js";
import { openDialog } from "./dialog.js";

/** Something that can be embedded. */
export interface Subject {
  label: string;
  /** The element's attributes that say what it shows. */
  fields: Record<string, string>;
  /** The bare position, which a link opens while the answer is hidden. */
  puzzle: string;
  /** The picture's name, with ".png". */
  fileName: string;
  alt(isHidden: boolean): string;
  svg(theme: Theme, isHidden: boolean): string;
}

function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", { class: "quiet" }, label), control);
}

function select(choices: [value: string, label: string][]): HTMLSelectElement {
  return h("select", {}, ...choices.map(([value, label]) => h("option", { value }, label)));
}

function codeBox(label: string, rows: number): HTMLTextAreaElement {
  const box = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => box.select() });
  return box;
}

/** The first subject is the default. */
export function openEmbed(subjects: Subject[]): void {
  const dialog = new EmbedDialog(subjects);
  openDialog(say("embed-title"), dialog.element).classList.add("wide");
}

class EmbedDialog {
  readonly element: HTMLElement;

  readonly #subjects: Subject[];
  readonly #subject: HTMLSelectElement;
  readonly #platform = select(Object.entries(PLATFORMS).map(([value, { label }]) => [value, label()]));
  readonly #theme = select([
    ["", say("theme-follow")],
    ["light", say("theme-light")],
    ["dark", say("theme-dark")],
  ]);
  readonly #caption = h("input", { type: "text" });
  readonly #site = h("input", { type: "text", inputmode: "url", "aria-describedby": "embed-problem" });
  readonly #pictureAddress = h("input", { type: "text" });
  readonly #switches = { still: "", "hide-answer": "" };

  readonly #captionField = labelled(say("caption"), this.#caption);
  readonly #pictureField = labelled(say("picture-address"), this.#pictureAddress);
  readonly #still = this.#toggle("still", say("still-picture"));
  readonly #problem = h("p", { id: "embed-problem", role: "alert" });
  readonly #advice = h("p");
  readonly #status = h("div", { class: "copied quiet", role: "status" });
  readonly #code = codeBox(say("code-to-paste"), 5);
  readonly #script = codeBox(say("script-tag"), 2);
  readonly #save = button(say("download-picture"), async () =>
    download(this.#chosen.fileName, await toPng(this.#svg())),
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
      copyButton(say("copy"), () => this.#code.value, this.#status),
      this.#save,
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

  constructor(subjects: Subject[]) {
    this.#subjects = subjects;
    this.#subject = select(subjects.map(({ label }, index) => [`${index}`, label]));
    const { site } = recall(KEYS.embed);
    this.#site.value = typeof site === "string" ? site : new URL(".", location.href).href;
    this.#site.addEventListener("input", () => {
      const typed = readSiteAddress(this.#site.value);
      if (typed) remember(KEYS.embed, { site: typed });
    });
    this.#platform.addEventListener("input", () => {
      if (this.#form.isApart) this.#theme.value ||= "light";
    });
    const form = h(
      "div",
      { class: "embed-form", oninput: () => this.#update() },
      labelled(say("embed-platform"), this.#platform),
      h(
        "div",
        { class: "pair" },
        subjects.length > 1 && labelled(say("embed-subject"), this.#subject),
        labelled(say("theme"), this.#theme),
      ),
      this.#captionField,
      h("div", { class: "row" }, this.#toggle("hide-answer", say("hide-answer")), this.#still),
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
    this.#update();
  }

  get #chosen(): Subject {
    return this.#subjects[this.#subject.selectedIndex] as Subject;
  }

  get #form(): Platform {
    return PLATFORMS[this.#platform.value] as Platform;
  }

  get #isHidden(): boolean {
    return Boolean(this.#switches["hide-answer"]);
  }

  #toggle(name: "still" | "hide-answer", label: string): HTMLElement {
    return checkbox(label, false, (isOn) => {
      this.#switches[name] = isOn ? "true" : "";
      this.#update();
    });
  }

  #svg(): string {
    return this.#chosen.svg(this.#theme.value === "dark" ? "dark" : "light", this.#isHidden);
  }

  #embedding(site: string): Embedding {
    const { fields, puzzle, fileName } = this.#chosen;
    const options = { theme: this.#theme.value, caption: this.#caption.value.trim(), ...this.#switches };
    return {
      site,
      fields: { ...fields, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value)) },
      puzzle,
      alt: this.#chosen.alt(this.#isHidden),
      picture: this.#pictureAddress.value.trim() || fileName,
      hasTable: Boolean(fields.step && decode(fields.step).step.table),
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
    for (const part of [this.#picture, this.#save]) part.hidden = !isPictured;
    this.#pictureField.hidden = !(isLive && isPictured);
    this.#pictureAddress.placeholder = this.#chosen.fileName;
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
