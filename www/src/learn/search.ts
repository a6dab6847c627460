// Finding a lesson by its name, or by the words that it opens with.

import { fill, h } from "sudoku-lens/ui";
import { say } from "../words.ts";

const MOST_FOUND = 12;

interface Entry {
  id: string;
  name: string;
  idea: string;
}

/** "xwing" and "X Wing" both find X-Wing, and "color" finds "colour". */
const folded = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replaceAll("ou", "o");

export function lessonsAbout(query: string, lessons: Entry[]): Entry[] {
  const words = query.split(/\s+/).map(folded).filter(Boolean);
  const has = (text: string): boolean => words.every((word) => folded(text).includes(word));
  const named = lessons
    .filter(({ id, name }) => has(`${name} ${id}`))
    .sort((a, b) => a.name.length - b.name.length);
  const described = lessons.filter(({ name, idea }) => has(`${name} ${idea}`));
  return words.length ? [...new Set([...named, ...described])].slice(0, MOST_FOUND) : [];
}

export function offerSearch(host: HTMLElement): void {
  const lessons: Entry[] = JSON.parse(host.dataset.lessons ?? "[]");
  const box = h("input", {
    type: "search",
    "aria-label": say("find-lesson"),
    placeholder: say("find-lesson"),
  });
  const [list, count] = [h("ul", { class: "cards" }), h("p", { class: "quiet", role: "status" })];
  const card = ({ id, name, idea }: Entry): HTMLElement =>
    h(
      "li",
      {},
      h("a", { class: "card", href: `${id}/` }, h("b", {}, name), h("span", { class: "quiet" }, idea)),
    );
  box.addEventListener("input", () => {
    const found = lessonsAbout(box.value, lessons);
    count.textContent = box.value.trim() && say("lessons-found", { count: found.length });
    fill(list, ...found.map(card));
  });
  box.addEventListener("keydown", ({ key }) => key === "Enter" && list.querySelector("a")?.click());
  fill(host, box, count, list);
}
