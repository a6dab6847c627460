// Which languages there are, and fetching one.

import { TRANSLATIONS } from "../../messages/index.js";
import { readText } from "../load.js";
import { once } from "../once.js";
import { BUILT_IN, type Language, languageFrom, say, setCurrentLanguage } from "./current.js";

const loaders = new Map(
  TRANSLATIONS.map(({ tag, ui, engine }) => [
    tag,
    once(async () => {
      const texts = await Promise.all([readText(ui), readText(engine)]);
      return languageFrom(tag, { ui: texts[0], engine: texts[1] });
    }),
  ]),
);

/** Each name is in its own language. */
export function languages(): { tag: string; name: string }[] {
  return [{ tag: "en", name: "English" }, ...TRANSLATIONS.map(({ tag, name }) => ({ tag, name }))];
}

/** The tag of the language that serves for `wanted`, as "de" does for "de-AT". */
export function matchLanguage(wanted: string): string | undefined {
  const subtags = `${wanted.toLowerCase()}-`;
  return languages().findLast(({ tag }) => subtags.startsWith(`${tag.toLowerCase()}-`))?.tag;
}

export async function loadLanguage(wanted: string): Promise<Language> {
  const tag = typeof wanted === "string" ? matchLanguage(wanted) : undefined;
  if (tag) return loaders.get(tag)?.() ?? BUILT_IN;
  const message = say("unknown-language", { wanted: String(wanted), known: languages().map((it) => it.tag) });
  throw Object.assign(new Error(message), { code: "option", id: "unknown-language" });
}

let [asked, granted] = [0, 0];

/** From then on, every name, sentence, legend and error is in that language. It is fetched if need be. */
export async function use_language(tag: string): Promise<void> {
  const turn = ++asked;
  const language = await loadLanguage(tag);
  // A slow download must not undo a later choice.
  if (turn < granted) return;
  granted = turn;
  setCurrentLanguage(language);
}
