// The things that can be shared, each able to give its pictures, its words and its stored form.

import {
  encode,
  encode_answers,
  encode_story,
  read_sheet,
  render,
  render_sheet,
  type Sheet,
  type Step,
  type Story,
  type View,
} from "sudoku-lens";
import { altText, solverLink } from "../../embed/snippets.js";
import { say } from "../../words.js";
import { fragmentOf } from "../keeping/links.js";
import type { Draft } from "../state/chain.js";
import type { OnScreen } from "../state/on-screen.js";

export interface Wording {
  title: string;
  conclusion?: string;
  reason?: string;
  /** It is a chain that does not hold, or is not finished. */
  isUnproven?: boolean;
}

/** What an author chooses. */
export interface Choices {
  isHidden?: boolean;
  ownWords?: boolean;
}

export interface Subject {
  label: string;
  wording: Wording;
  /** The step in its picture. */
  step?: Step;
  /** The same as pages. A chain that proves nothing has none. */
  story?: Story;
  isStory?: true;
  /** The element's attributes that say what it shows. */
  fields(choices: Choices): Record<string, string>;
  link(choices: Choices): string;
  /** The bare position, which a link opens while the answer is hidden. */
  puzzle?: string;
  /** Without an extension. */
  fileName: string;
  alt(isHidden: boolean): string;
  svg(view: View, isHidden?: boolean): string;
}

const here = (): string => new URL(".", location.href).href;

/** Zeros survive editors that turn three dots into an ellipsis. */
function forEditors(puzzle: string): string {
  return puzzle.replaceAll(".", "0");
}

function answersTo({ pages }: Story, isAllAsked = false): Record<string, string> {
  const asked = pages.map((page) => ({ ...page, question: isAllAsked || page.question }));
  return asked.some(({ step, question }) => step && question)
    ? { answers: encode_answers({ pages: asked }) }
    : {};
}

/** The position alone, with the pencil marks that its player sees. It may break the rules. */
export function sheetSubject(sheet: Sheet, spoilers: boolean): Subject {
  const { position, markup, notes, candidates } = read_sheet(sheet);
  const story = position && { pages: [{ position: position.text, markup }] };
  const own: Record<string, string> = notes === "auto" ? {} : { notes: candidates.join(",") };
  return {
    label: say("only-position"),
    wording: { title: say("card-position") },
    story,
    fields: () => (story ? { story: encode_story(story), position: "true", ...own } : {}),
    link: () => here() + fragmentOf(sheet, undefined, spoilers),
    puzzle: position && forEditors(position.text),
    fileName: "sudoku-grid",
    alt: () => altText(undefined),
    svg: (view) => render_sheet(sheet, undefined, view),
  };
}

/** Markup makes it a story of one page. */
export function stepSubject(
  { sheet, step }: Required<OnScreen>,
  position: string,
  spoilers: boolean,
): Subject {
  const { markup, isMarkedUp } = read_sheet(sheet);
  const hasMarkup =
    isMarkedUp ||
    Object.values(markup.highlights ?? {})
      .flat()
      .some(Boolean);
  const story = { pages: [{ position, step, markup }] };
  return {
    label: say("this-step", step),
    wording: { title: step.name, conclusion: step.summary, reason: step.reason },
    step,
    story,
    fields: ({ isHidden }) => ({
      ...(hasMarkup ? { story: encode_story(story) } : { step: encode(position, step) }),
      ...answersTo(story, isHidden),
    }),
    link: () => here() + fragmentOf(sheet, step, spoilers),
    puzzle: forEditors(position),
    fileName: `sudoku-${step.technique}`,
    alt: (isHidden) => altText(isHidden ? undefined : step),
    svg: (view, isHidden = false) => render_sheet(sheet, step, { ...view, conceal: isHidden }),
  };
}

/** A chain that is wrong or unfinished stays so wherever it goes: it travels as text, and is judged again. */
export function draftSubject(
  sheet: Sheet,
  position: string,
  { step, text = "", faulty, verdict, nodes, code }: Draft,
): Subject {
  const isUnfinished = nodes !== undefined && code !== "bad-link";
  const wording = isUnfinished
    ? { title: say("card-unfinished"), conclusion: say("card-nothing-yet") }
    : { title: say("chain-false"), conclusion: verdict };
  const fields = { puzzle: forEditors(position), chain: text };
  return {
    label: wording.title,
    wording: { ...wording, reason: text, isUnproven: true },
    step,
    fields: () => fields,
    link: () => solverLink({ site: here(), fields }),
    puzzle: fields.puzzle,
    fileName: "sudoku-chain",
    alt: () => say("alt-step", { name: wording.title, summary: wording.conclusion }),
    svg: (view) => render_sheet(sheet, step, { ...view, faulty }),
  };
}

/** Its picture is its first grid. */
export function storySubject(story: Story, label: string): Subject {
  const position = story.pages[0]?.position ?? "";
  const fields = ({ isHidden, ownWords }: Choices): Record<string, string> => ({
    story: encode_story(story),
    ...answersTo(story, isHidden),
    ...(ownWords && { "own-words": "true" }),
  });
  return {
    label,
    wording: { title: story.title ?? say("reading-title"), reason: story.pages[0]?.text },
    story,
    isStory: true,
    fields,
    link: (choices) => solverLink({ site: here(), fields: fields(choices) }),
    puzzle: forEditors(position),
    fileName: "sudoku-story",
    alt: () => (story.title ? say("alt-titled-story", { title: story.title }) : say("alt-story")),
    svg: (view) => render(position, undefined, view),
  };
}
