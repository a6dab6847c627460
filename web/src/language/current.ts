// The package's own messages, and the language that it speaks.

import { ENGLISH, type Messages } from "../../messages/index.js";
import { Catalogue, type Say } from "./catalogue.js";
import type { EngineWords } from "./engine.js";

export type UiSay = Say<Messages>;

/** A language that has been loaded. */
export interface Language {
  tag: string;
  say: UiSay;
  engine: EngineWords;
}

const catalogue = new Catalogue<Messages>(ENGLISH);

export function languageFrom(tag: string, texts?: { ui: string; engine: string }): Language {
  if (texts) catalogue.add(tag, texts.ui);
  return { tag, say: catalogue.speaker(() => tag), engine: { tag, ftl: texts?.engine } };
}

export const BUILT_IN: Language = languageFrom("en");

let current = BUILT_IN;

export function currentLanguage(): Language {
  return current;
}

export function setCurrentLanguage(language: Language): void {
  current = language;
}

export const say: UiSay = catalogue.speaker(() => current.tag);
