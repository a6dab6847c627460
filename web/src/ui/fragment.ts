/** The names and values in an address's fragment, where `p` stands for `puzzle`. */
export function readFragment(hash: string): Record<string, string | undefined> {
  // A plus marks a placed digit, so it must not be read as a space.
  const fields = Object.fromEntries(new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B")));
  return { ...fields, puzzle: fields.p ?? fields.puzzle };
}
