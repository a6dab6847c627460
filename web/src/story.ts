// A story is a solution as its author tells it: pages of positions, steps, words and markup.

import { wasm } from "./bindings.js";
import type { Article, Replayed, Story, StoryFormat, StoryStyle, WorksheetRequest } from "./types.js";

/** One URL-safe word that every later release can open. It throws if a step does not hold or a limit is passed. */
export function encode_story(story: Story): string {
  return wasm().encode_story(story);
}

/** Reads what `encode_story` wrote, and verifies every step. */
export function decode_story(stored: string): Story {
  return wasm().decode_story(stored);
}

/** For each page, the position that its reader comes to, and a warning if it does not follow from the earlier pages. */
export function replay_story(story: Story): Replayed[] {
  return wasm().replay_story(story);
}

/** The story as a forum post, as Markdown with its pictures, or as a page to print. */
export function write_story(story: Story, format: StoryFormat, style?: StoryStyle): Article {
  return wasm().write_story(story, format, style);
}

/** The further steps that the story's questions accept, for the element's `answers`. */
export function encode_answers(story: Story): string {
  return wasm().encode_answers(story);
}

/** Exercises or whole puzzles with an answer key, as a page of HTML to print. */
export function worksheet(request: WorksheetRequest): string {
  return wasm().worksheet(request);
}
