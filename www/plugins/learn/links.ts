// Checks that every link and picture of the course leads somewhere, under any base path.

import { linksIn, parseHtml } from "../html.ts";

const SOLVER = "https://site.invalid/";
const COURSE = `${SOLVER}learn/`;
const TRAINER = `${SOLVER}train/`;

/** `pages` and `pictures` are by their paths under learn/. */
export function brokenLinks(pages: Map<string, { main: string }>, pictures: Map<string, string>): string[] {
  const parsed = new Map([...pages].map(([folder, { main }]) => [folder, parseHtml(main)]));

  function leadsSomewhere(address: string, folder: string): boolean {
    if (address.startsWith("/")) return false;
    const { href, hash } = new URL(address, COURSE + folder);
    const target = href.replace(hash, "");
    if (target === SOLVER || target === TRAINER) return true;
    const path = target.replace(COURSE, "");
    const page = parsed.get(path);
    return page ? !hash || Boolean(page.getElementById(hash.slice(1))) : pictures.has(path);
  }

  const problems: string[] = [];
  for (const [folder, page] of parsed)
    for (const { address } of linksIn(page))
      if (!leadsSomewhere(address, folder)) problems.push(`learn/${folder}: the link "${address}" is broken`);
  return problems;
}
