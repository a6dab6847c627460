// The story that a game carries: opening its pages, and changing them.

import {
  change_sheet,
  decode_story,
  encode_story,
  type Page,
  read_sheet,
  replay_story,
  type Story,
  sheet_of,
} from "sudoku-lens";
import { messageOf } from "sudoku-lens/ui";
import { withSheet } from "./game.js";
import { BOARD, type Focus, inTurn, type State, type Transition, tell } from "./state.js";

export interface Manuscript {
  /** Each page keeps the position that it was made in, so that a reordering can be taken back. */
  written: Story;
  /** With each page where its reader comes to it. */
  read: Story;
  warnings: (string | undefined)[];
}

let latest: { stored: string; manuscript: Manuscript } | undefined;

/** Every view asks for it, and reading it verifies all its steps, so the last one is remembered. */
export function manuscriptOf(stored: string | undefined): Manuscript | undefined {
  if (stored === undefined) return undefined;
  if (latest?.stored !== stored) {
    const written = decode_story(stored);
    const replayed = replay_story(written);
    const pages = written.pages.map((page, index) => ({
      ...page,
      position: replayed[index]?.position.text ?? "",
    }));
    const warnings = replayed.map(({ warning }) => warning);
    latest = { stored, manuscript: { written, read: { ...written, pages }, warnings } };
  }
  return latest.manuscript;
}

export function openPageOf({ game, page }: State): Page | undefined {
  return page && manuscriptOf(game.story)?.read.pages[page.index];
}

/** Puts a page on the board, which Undo takes back. A question's step waits. */
export function turnTo(index: number): Transition {
  return (state) => {
    const page = manuscriptOf(state.game.story)?.read.pages[index];
    if (!page) return state;
    const { position, step, markup = {}, question } = page;
    const opened = change_sheet(sheet_of(position), { "mark-up": markup });
    const focus: Focus = step && !question ? { kind: "step", step } : BOARD;
    const game = withSheet(state.game, opened);
    const tool = { ...state.tool, selection: [], tail: undefined };
    return { ...state, game, focus, tool, page: { index, opened }, post: undefined, moves: state.moves + 1 };
  };
}

export const closePage: Transition = (state) => ({ ...state, page: undefined });

/** A story with no page is none. One past a limit is refused, and the old one stays. */
function rewrite(change: (story: Story) => Story, ...afterwards: Transition[]): Transition {
  return (state) => {
    const changed = change(manuscriptOf(state.game.story)?.written ?? { pages: [] });
    try {
      const story = changed.pages.length ? encode_story(changed) : undefined;
      return inTurn(...afterwards)({ ...state, game: { ...state.game, story } });
    } catch (error) {
      return tell({ text: messageOf(error), isError: true })(state);
    }
  };
}

function rearrange(
  change: (pages: Page[]) => Page[],
  shown: number,
  ...afterwards: Transition[]
): Transition {
  return rewrite(
    (story) => ({ ...story, pages: change(story.pages) }),
    closePage,
    turnTo(shown),
    ...afterwards,
  );
}

/** The board's Undo is for the board, so a loss is offered back in the notice. */
function offerBack(text: string, { game, page }: State): Transition {
  const { written } = manuscriptOf(game.story) ?? {};
  const transition = rewrite((story) => written ?? story, turnTo(page?.index ?? 0), tell(undefined));
  return tell({ text, actions: [{ label: "Bring it back", transition }] });
}

export function startStory(pages: Page[]): Transition {
  return (state) => {
    const replaced = state.game.story ? [offerBack("This takes the place of your story.", state)] : [];
    return rewrite(() => ({ pages }), turnTo(0), ...replaced)(state);
  };
}

export const discardStory: Transition = (state) =>
  rearrange(() => [], 0, offerBack("The story is discarded.", state))(state);

export function entitle(title: string): Transition {
  return rewrite((story) => ({ ...story, title }));
}

export function editPage(changes: Partial<Page>): Transition {
  return (state) => {
    const edited = (page: Page, index: number): Page =>
      index === state.page?.index ? { ...page, ...changes } : page;
    return rewrite((story) => ({ ...story, pages: story.pages.map(edited) }))(state);
  };
}

/** After the open page, or else at the end. */
export function insertPage(page: Page): Transition {
  return (state) => {
    const at = state.page
      ? state.page.index + 1
      : (manuscriptOf(state.game.story)?.written.pages.length ?? 0);
    return rearrange((pages) => pages.toSpliced(at, 0, page), at)(state);
  };
}

export function movePage(by: 1 | -1): Transition {
  return (state) => {
    const from = state.page?.index ?? -1;
    const pages = manuscriptOf(state.game.story)?.written.pages ?? [];
    const [moved, passed] = [pages[from], pages[from + by]];
    return moved && passed
      ? rearrange(() => pages.with(from, passed).with(from + by, moved), from + by)(state)
      : state;
  };
}

export const dropPage: Transition = (state) => {
  if (!state.page) return state;
  const { index } = state.page;
  const notice = offerBack(`Page ${index + 1} is dropped.`, state);
  return rearrange((pages) => pages.toSpliced(index, 1), Math.max(0, index - 1), notice)(state);
};

/** What is drawn on the open page's position belongs to that page. */
export const keepMarkup: Transition = (state) => {
  const page = openPageOf(state);
  if (!page) return state;
  const { position, markup } = read_sheet(state.game.sheet);
  return position?.text === page.position ? editPage({ markup })(state) : state;
};
