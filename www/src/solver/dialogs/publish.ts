import { strToU8, zipSync } from "fflate";
import { type Story, write_story } from "sudoku-lens";
import { setAttributes } from "sudoku-lens/element";
import { button, h, writeFragment } from "sudoku-lens/ui";
import { PRIMARY } from "../../choice.js";
import { say } from "../../words.js";
import { copyButton, download } from "../export.js";
import type { Manuscript } from "../state/manuscript.js";
import { openDialog } from "./dialog.js";
import { openEmbed } from "./embed.js";
import { storySubject } from "./subjects.js";

function markdownArchive(story: Story): Blob {
  const { text, pictures } = write_story(story, "markdown");
  const files = [{ file: "index.md", svg: text }, ...pictures].map(({ file, svg }) => [file, strToU8(svg)]);
  return new Blob([new Uint8Array(zipSync(Object.fromEntries(files)))], { type: "application/zip" });
}

export function openPublish({ read: story, warnings }: Manuscript): void {
  const subject = storySubject(story, say("this-story"));
  const preview = document.createElement("sudoku-lens");
  setAttributes(preview, (name) => subject.fields[name]);
  const status = h("div", { class: "copied quiet", role: "status" });
  const embed = (): void => {
    dialog.close();
    openEmbed([subject]);
  };
  const toPrint = (): Blob => new Blob([write_story(story, "html").text], { type: "text/html" });
  const form = h(
    "div",
    { class: "embed-form" },
    ...warnings.map(
      (warning, index) =>
        warning && h("p", { role: "alert" }, say("page-warning", { number: index + 1, warning })),
    ),
    button(say("embed-button"), embed, PRIMARY),
    h("h3", {}, say("copy")),
    h(
      "div",
      { class: "row" },
      copyButton(say("link"), () => new URL(writeFragment(subject.fields), location.href).href, status),
      copyButton(say("forum-post"), () => write_story(story, "forum").text, status),
    ),
    status,
    h("h3", {}, say("download")),
    h(
      "div",
      { class: "row" },
      button(say("markdown-archive"), () => download("sudoku-story.zip", markdownArchive(story))),
      button(say("page-to-print"), () => download("sudoku-story.html", toPrint())),
    ),
  );
  const content = h("div", { class: "embed" }, form, h("div", { class: "embed-preview" }, preview));
  const dialog = openDialog(say("publish-title"), content);
  dialog.classList.add("wide");
}
