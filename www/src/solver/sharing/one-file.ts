// One HTML file that plays a step or a story with no network. Without scripts it is the page to print.

import { type Story, write_story } from "sudoku-lens";
import playerAddress from "sudoku-lens/alone.js?url";
import { currentLanguage, readText } from "sudoku-lens/language";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { checkbox, PRIMARY } from "../../choice.js";
import { attributes, escapeHtml } from "../../embed/snippets.js";
import { say } from "../../words.js";
import { openDialog } from "../dialogs/dialog.js";
import { downloadPage } from "../export.js";
import { statusLine } from "./fields.js";
import type { Parcel } from "./parcel.js";
import type { Choices, Subject } from "./subjects.js";

const NOTICE = "Sudoku Lens (MIT), with outlines of Inter (SIL OFL 1.1) and @fluent/bundle (Apache 2.0)";
const STYLES = `:root{color-scheme:light dark}
body{max-width:560px;margin:auto;padding:8px;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
sudoku-lens{max-width:none}sudoku-lens::part(title){display:none}svg{width:100%;height:auto}.text{white-space:pre-line}`;

/** What a mail's preview shows, which runs no script. */
function stillPages({ pages }: Story, { isHidden, ownWords = false }: Choices): string {
  const asked = pages.map((page) => ({ ...page, question: isHidden || page.question }));
  const printed = new DOMParser().parseFromString(
    write_story({ pages: asked }, "html", { ownWords }).text,
    "text/html",
  );
  printed.querySelector("h1")?.remove();
  return printed.querySelector("main")?.innerHTML.replaceAll("{", "&#123;") ?? "";
}

async function pageOf(subject: Subject, story: Story, choices: Choices): Promise<string> {
  const player = await readText(new URL(playerAddress, location.href));
  const fields = { ...subject.fields(choices), ...(choices.isHidden && { "hide-answer": "true" }) };
  const title = escapeHtml(
    choices.isHidden && !subject.isStory ? say("file-exercise") : subject.wording.title,
  );
  return `<!doctype html>
<html lang="${currentLanguage().tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLES}</style>
<main>
<h1>${title}</h1>
<sudoku-lens${attributes(fields, "")}>${stillPages(story, choices)}</sudoku-lens>
</main>
<script>/*! ${NOTICE} */
${player.replaceAll("</script", "<\\/script")}</script>
</html>
`;
}

export function openOneFile({ subjects: [subject] }: Parcel): void {
  const [choices, status]: [Choices, HTMLElement] = [{}, statusLine()];
  const save = async (): Promise<void> => {
    try {
      if (subject.story)
        downloadPage(
          choices.isHidden ? "sudoku-exercise" : subject.fileName,
          await pageOf(subject, subject.story, choices),
        );
    } catch (error) {
      fill(status, messageOf(error));
    }
  };
  const choose = (label: string, name: keyof Choices): HTMLElement =>
    checkbox(label, false, (isOn) => Object.assign(choices, { [name]: isOn }));
  openDialog(
    say("to-file"),
    h("p", {}, say("file-advice")),
    Boolean(subject.step || subject.isStory) && choose(say("hide-answer"), "isHidden"),
    Boolean(subject.isStory) && choose(say("own-words"), "ownWords"),
    h("div", { class: "row" }, button(say("download"), save, PRIMARY)),
    status,
  );
}
