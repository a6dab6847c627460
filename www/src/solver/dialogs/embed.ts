import type { Theme } from "sudoku-lens";
import { setAttributes } from "sudoku-lens/element";
import { button, fill, h } from "sudoku-lens/ui";
import * as snippets from "../../embed/snippets.js";
import { checkbox } from "../choice.js";
import { copyButton, download, toPng } from "../export.js";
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

interface Platform {
  label: string;
  advice: string;
  needsPicture?: true;
  code(embedding: snippets.Embedding): string;
}

const PLATFORMS: Record<string, Platform> = {
  figure: {
    label: "WordPress, or any blog (figure with picture)",
    advice:
      "Upload the picture, put its address below, and paste this into an HTML block. It comes alive if the site loads embed.js.",
    needsPicture: true,
    code: snippets.figureSnippet,
  },
  element: {
    label: "Ghost, or your own site (element)",
    advice: "Paste this into an HTML card or page.",
    code: (embedding) => `${snippets.scriptTag(embedding)}\n${snippets.elementSnippet(embedding)}`,
  },
  iframe: {
    label: "A host that allows only frames (iframe)",
    advice: "Paste this where HTML is allowed.",
    code: snippets.iframeSnippet,
  },
  markdown: {
    label: "Hugo, Jekyll or other Markdown (code block)",
    advice: "Paste this into the post. The site's theme must load embed.js.",
    code: snippets.markdownSnippet,
  },
  picture: {
    label: "Substack, e-mail or a forum (picture and link)",
    advice: "Upload the picture, give it this alt text, and link it to this address.",
    needsPicture: true,
    code: (embedding) => `${embedding.alt}\n\n${snippets.solverLink(embedding)}`,
  },
};

function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", { class: "quiet" }, label), control);
}

function select(choices: [value: string, label: string][]): HTMLSelectElement {
  return h("select", {}, ...choices.map(([value, label]) => h("option", { value }, label)));
}

/** The first subject is the default. */
export function openEmbed(subjects: Subject[]): void {
  const platform = select(Object.entries(PLATFORMS).map(([value, { label }]) => [value, label]));
  const subject = select(subjects.map(({ label }, index) => [`${index}`, label]));
  const chosen = (): Subject => subjects[subject.selectedIndex] as Subject;
  const theme = select([
    ["", "Follow the page"],
    ["light", "Light"],
    ["dark", "Dark"],
  ]);
  const caption = h("input", { type: "text" });
  const site = h("input", { type: "text", value: new URL(".", location.href).href });
  const picture = h("input", { type: "text", value: chosen().fileName });
  const switches = { still: "", "hide-answer": "" };
  const toggle = (name: keyof typeof switches, label: string): HTMLElement =>
    checkbox(label, false, (on) => {
      switches[name] = on ? "true" : "";
      update();
    });
  const preview = document.createElement("sudoku-lens");
  const code = h("textarea", {
    readonly: true,
    rows: 5,
    "aria-label": "Code to paste",
    onfocus: () => code.select(),
  });
  const [advice, status] = [h("p"), h("div", { class: "copied quiet", role: "status" })];
  const isHidden = (): boolean => Boolean(switches["hide-answer"]);
  const save = button("Download the picture", async () =>
    download(
      chosen().fileName,
      await toPng(chosen().svg(theme.value === "dark" ? "dark" : "light", isHidden())),
    ),
  );
  const pictureField = labelled("The picture's address, once uploaded", picture);

  function update(): void {
    const entries = Object.entries({
      ...chosen().fields,
      theme: theme.value,
      caption: caption.value.trim(),
      ...switches,
    });
    const fields = Object.fromEntries(entries.filter(([, value]) => value)) as Record<string, string>;
    const embedding = {
      site: site.value.trim().replace(/\/?$/, "/"),
      fields,
      puzzle: chosen().puzzle,
      alt: chosen().alt(isHidden()),
      picture: picture.value.trim(),
    };
    const form = PLATFORMS[platform.value] as Platform;
    const isLocal = /\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(embedding.site);
    setAttributes(preview, (name) => (name === "solver" ? embedding.site : fields[name]));
    code.value = form.code(embedding);
    fill(
      advice,
      form.advice,
      isLocal && h("b", {}, " The site address is on this computer, so your readers cannot reach it."),
    );
    save.hidden = !form.needsPicture;
    pictureField.hidden = platform.value !== "figure";
    fill(status);
  }

  const form = h(
    "div",
    { class: "embed-form", oninput: () => update() },
    labelled("Where will it go?", platform),
    h("div", { class: "pair" }, subjects.length > 1 && labelled("Show", subject), labelled("Theme", theme)),
    labelled("Caption", caption),
    h(
      "div",
      { class: "row" },
      toggle("hide-answer", "Hide the answer until asked"),
      toggle("still", "Still picture"),
    ),
    labelled("Where Sudoku Lens is hosted", site),
    pictureField,
    advice,
    h(
      "div",
      { class: "row" },
      copyButton("Copy", () => code.value, status),
      save,
      h("a", { href: "sample/" }, "A sample post"),
    ),
    status,
    code,
  );
  update();
  openDialog("Embed in a blog", h("div", { class: "embed" }, form, preview)).classList.add("wide");
}
