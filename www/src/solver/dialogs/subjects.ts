// What the page can hand to the Embed dialog.

import { encode, encode_story, read_sheet, render, render_sheet, type Story } from "sudoku-lens";
import { altText } from "../../embed/snippets.js";
import { say } from "../../words.js";
import type { OnScreen } from "../state/on-screen.js";
import type { Subject } from "./embed.js";

/** Zeros survive editors that turn three dots into an ellipsis. */
function forEditors(puzzle: string): string {
  return puzzle.replaceAll(".", "0");
}

/** The step on the board, or without one the position. Markup makes it a story of one page. */
export function boardSubject({ sheet, step }: OnScreen, position: string): Subject {
  const { markup, isMarkedUp } = read_sheet(sheet);
  const hasMarkup =
    isMarkedUp ||
    Object.values(markup.highlights ?? {})
      .flat()
      .some(Boolean);
  const story = (): string => encode_story({ pages: [{ position, step, markup }] });
  const ofStep = (): Record<string, string> =>
    step && !hasMarkup ? { step: encode(position, step) } : { story: story() };
  return {
    label: step ? say("this-step", step) : say("only-position"),
    fields: step ? ofStep() : { story: story(), position: "true" },
    puzzle: forEditors(position),
    fileName: `sudoku-${step?.technique ?? "grid"}.png`,
    alt: (isHidden) => altText(isHidden ? undefined : step),
    svg: (theme, isHidden) => render_sheet(sheet, isHidden ? undefined : step, { theme }),
  };
}

/** Its picture is its first grid. */
export function storySubject(story: Story, label: string): Subject {
  const position = story.pages[0]?.position ?? "";
  return {
    label,
    fields: { story: encode_story(story) },
    puzzle: forEditors(position),
    fileName: "sudoku-story.png",
    alt: () => (story.title ? say("alt-titled-story", { title: story.title }) : say("alt-story")),
    svg: (theme) => render(position, undefined, { theme }),
  };
}
