// The part of an address after "#". It has the element's attribute names, with `p` for `puzzle`.

export type Fields = Record<string, string | undefined>;

export function readFragment(hash: string): Fields {
  // A plus marks a placed digit, so it must not be read as a space.
  const fields = Object.fromEntries(new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B")));
  return { ...fields, puzzle: fields.p ?? fields.puzzle };
}

/** With its "#". */
export function writeFragment(fields: Record<string, string>): string {
  const field = ([name, value]: [string, string]): string =>
    `${name === "puzzle" ? "p" : name}=${encodeURIComponent(value)}`;
  return `#${Object.entries(fields).map(field).join("&")}`;
}
