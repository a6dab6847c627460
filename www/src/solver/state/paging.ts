// How a story's page comes onto the board, and takes with it what was drawn there.

import { encode_story, type Page, read_sheet, type Sheet, sheet_of } from "sudoku-lens";
import { draftOf } from "./chain.js";
import type { Moment } from "./game.js";
import { manuscriptOf, openPageOf, sheetOfPage } from "./manuscript.js";
import { withArrowsOf } from "./on-screen.js";

/** The stored story with its open page changed. It throws if that passes a limit. */
export function storyWith(moment: Moment, changes: Partial<Page>): string | undefined {
  const { written } = manuscriptOf(moment) ?? {};
  const page = written?.pages[moment.page ?? -1];
  if (!written || !page || moment.page === undefined) return moment.story;
  return encode_story({ ...written, pages: written.pages.with(moment.page, { ...page, ...changes }) });
}

/** Whatever is drawn while a page is open belongs to that page. */
export function withSheet(moment: Moment, sheet: Sheet): Pick<Moment, "sheet" | "story"> {
  return {
    sheet,
    story: openPageOf(moment) ? storyWith(moment, { markup: read_sheet(sheet).markup }) : moment.story,
  };
}

/** A chain on a page becomes its step if it can, and otherwise its arrows. */
export function withChainOnPage(moment: Moment): Moment {
  const [page, draft] = [openPageOf(moment), draftOf(moment)];
  if (!page || !draft?.step) return moment;
  const isAtPage = read_sheet(moment.sheet).position?.text === page.position;
  try {
    const kept =
      draft.isProof && isAtPage && !page.step
        ? { story: storyWith(moment, { position: page.position, step: draft.step }) }
        : withSheet(moment, withArrowsOf(draft.step, moment.sheet));
    return { ...moment, ...kept, chain: undefined, applied: undefined };
  } catch {
    // The story is at its limit. The chain stays with the moment, where Undo finds it.
    return moment;
  }
}

/** The changes that close the open page, and leave its board as it is. */
export function offThePage(moment: Moment): Partial<Moment> {
  if (moment.page === undefined) return {};
  const { story, sheet } = withChainOnPage(moment);
  return { story, sheet, chain: undefined, page: undefined, aside: undefined };
}

/** The changes that lead to another position, with the player's notes and markup but not a page's. */
export function atPosition(moment: Moment, position: string): Partial<Moment> {
  const own = moment.page === undefined ? moment.sheet : moment.aside?.sheet;
  const isThere = own !== undefined && read_sheet(own).position?.text === position;
  return { ...offThePage(moment), sheet: isThere ? own : sheet_of(position, own) };
}

/** Like `offThePage`, and the player's own board comes back, unless they have played on from the page. */
export function backToOwnBoard(moment: Moment): Partial<Moment> {
  const isAtPage = read_sheet(moment.sheet).position?.text === openPageOf(moment)?.position;
  return { ...offThePage(moment), ...(isAtPage ? moment.aside : {}) };
}

/** The changes that put a page of `story` on the board, if it has that page. */
export function onPage(moment: Moment, story: string | undefined, page: number): Partial<Moment> | undefined {
  const opened = openPageOf({ story, page });
  const aside = moment.page === undefined ? { sheet: moment.sheet, chain: moment.chain } : moment.aside;
  return opened && { story, page, aside, sheet: sheetOfPage(opened), chain: undefined, cursor: undefined };
}
