// The room that a diagram takes, so that a page can hold it before the element is defined.

export const WIDTH = 520;
/** The heights under the board in element.css. */
const UNDER_BOARD = { panel: 190, stillPanel: 116, barePanel: 34, story: 120, caption: 30 };

export type Has = (name: "still" | "position" | "story" | "caption") => boolean;

export function heightUnderBoard(has: Has): number {
  const aboutStep = has("still") ? UNDER_BOARD.stillPanel : UNDER_BOARD.panel;
  const panel = has("position") ? UNDER_BOARD.barePanel : aboutStep + (has("story") ? UNDER_BOARD.story : 0);
  return panel + (has("caption") ? UNDER_BOARD.caption : 0);
}

export function placeStyle(has: Has): string {
  return `display:block;box-sizing:content-box;width:100%;max-width:${WIDTH}px;aspect-ratio:960/1050;padding-bottom:${heightUnderBoard(has)}px`;
}
