// A game's story, read from its stored form.

import {
  change_sheet,
  decode_story,
  type Page,
  replay_story,
  type Sheet,
  type Story,
  sheet_of,
} from "sudoku-lens";
import type { Moment } from "./game.js";
import { rememberingLast } from "./remembering.js";

export interface Manuscript {
  /** Each page keeps the position that it was made in, so that a reordering can be taken back. */
  written: Story;
  /** With each page where its reader comes to it. */
  read: Story;
  warnings: (string | undefined)[];
}

/** Reading a story verifies all its steps. One that is damaged stays in its game, unread. */
const readOnce = rememberingLast((stored): Manuscript | undefined => {
  try {
    const written = decode_story(stored);
    const replayed = replay_story(written);
    const pages = written.pages.map((page, index) => ({
      ...page,
      position: replayed[index]?.position.text ?? "",
    }));
    return { written, read: { ...written, pages }, warnings: replayed.map(({ warning }) => warning) };
  } catch {
    return undefined;
  }
});

export function manuscriptOf({ story }: Pick<Moment, "story">): Manuscript | undefined {
  return story === undefined ? undefined : readOnce(story);
}

export function openPageOf(moment: Pick<Moment, "story" | "page">): Page | undefined {
  return moment.page === undefined ? undefined : manuscriptOf(moment)?.read.pages[moment.page];
}

export function sheetOfPage({ position, markup = {} }: Page): Sheet {
  return change_sheet(sheet_of(position), { "mark-up": markup });
}
