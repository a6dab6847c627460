// The text of a fenced `sudoku` block.

import { ATTRIBUTES } from "./attributes.js";

export interface BlockFields {
  fields: Map<string, string>;
  /** The first word that stands where a key might, and is none. It is still read as part of a value. */
  unknownKey?: string;
}

/** `key: value` lines, or a switch's name alone. Other lines continue the value above, and start off as the puzzle. */
export function readBlock(text: string): BlockFields {
  const fields = new Map<string, string>();
  let unknownKey: string | undefined;
  let key = "puzzle";
  for (const line of text.replace(/\n+$/, "").split("\n")) {
    const [, word, colon, value = ""] = /^\s*([a-z][a-z_ -]*?)\s*(?:(:)(?!\/\/)\s?(.*))?$/i.exec(line) ?? [];
    const name = ATTRIBUTES.find((attribute) => attribute === word?.toLowerCase());
    if (name && (colon || /still|hide|position/.test(name))) {
      key = name;
      fields.set(key, value);
    } else {
      // These two hold prose.
      if (key !== "caption" && key !== "chain") unknownKey ??= word;
      if (fields.has(key)) fields.set(key, `${fields.get(key)}\n${line}`);
      else if (line.trim()) fields.set(key, line);
    }
  }
  return { fields, unknownKey };
}
