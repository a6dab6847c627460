// Opening what a link holds. That is only looking: it makes no game, and displaces none.

import { decode_story, type Sheet, sheet_of, type TechniqueId } from "sudoku-lens";
import type { Fields } from "sudoku-lens/ui";
import { placeIn } from "../keeping/links.js";
import type { Moment } from "../state/game.js";
import { openPageOf, sheetOfPage } from "../state/manuscript.js";
import type { Opener } from "./opener.js";

function momentOfStory(stored: string, fields: Fields): Moment {
  const [story, { pages }, sheet] = [stored.replace(/\s/g, ""), decode_story(stored), placeIn(fields)?.sheet];
  if (sheet !== undefined && fields.page === undefined) return { story, sheet };
  const page = pages[Number(fields.page) - 1] ? Number(fields.page) - 1 : 0;
  const opened = openPageOf({ story, page });
  return { story, page, sheet: sheet ?? (opened ? sheetOfPage(opened) : "") };
}

export function holdsSomething({ puzzle, step, sheet, story }: Fields): boolean {
  return (puzzle ?? step ?? sheet ?? story) !== undefined;
}

/** Says whether it could. It throws if a stored form is damaged. */
export function openLink(fields: Fields, opener: Opener): boolean {
  const { puzzle, chain, technique, story } = fields;
  const place = placeIn(fields);
  if (story !== undefined) {
    opener.lookAtStory(momentOfStory(story, fields));
  } else if (place) {
    opener.openSheet(place.sheet, {
      isLooking: true,
      focus: place.step && { kind: "step", step: place.step },
    });
  } else if (puzzle !== undefined && technique) {
    const focus = { kind: "seeking", technique: technique as TechniqueId } as const;
    return opener.openText(puzzle, { isLooking: true, focus });
  } else if (puzzle !== undefined) {
    return opener.openText(chain ? `${puzzle}\n${chain}` : puzzle, { isLooking: true });
  }
  return true;
}

function sheetIn(fields: Fields): Sheet | undefined {
  try {
    return placeIn(fields)?.sheet ?? sheet_of(fields.puzzle ?? "");
  } catch {
    return undefined;
  }
}

/** Tells the moments that would have had this address. */
export function isAddressOf(fields: Fields): (moment: Moment) => boolean {
  const sheet = sheetIn(fields);
  return (moment) => (fields.story === undefined ? moment.sheet === sheet : moment.story === fields.story);
}
