// Stories through the API and the command line.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { parse as parseHtml } from "node-html-parser";
import * as lens from "sudoku-lens";
import { expect, test } from "vitest";
import { example, PROGRAM } from "./examples.js";

// Add to this file, and never change a line of it.
const KEPT = JSON.parse(readFileSync(new URL("stories-v1.json", import.meta.url)));

const SENTENCE = "The sevens are the weak spot here, and this move opens the bottom band at last.";
const FRONT_MATTER = /^---\nlayout: post\ntitle: (.*)\n---\n/;
const HOSTILE = '<img src=x onerror=alert(1)> *not bold* [url=x]y[/url] {{ site }} {% raw %} & "é" 🙂';

/** The hard steps of the first generated puzzle that has six. */
function hardPages() {
  const isHard = ({ technique }) =>
    !["easy", "medium"].includes(lens.techniques().find(({ id }) => id === technique).band);
  for (let seed = 1; ; seed++) {
    const { puzzle } = lens.generate({ seed, band: "master" });
    const { steps } = lens.solve(puzzle.text, { aim: "lean" });
    const along = new lens.PositionsAlong(puzzle, steps);
    const pages = steps.flatMap((step, index) =>
      isHard(step) ? [{ position: along.at(index).text, step }] : [],
    );
    if (pages.length >= 6) return pages;
  }
}

const pages = hardPages();
const failure = (call) => {
  try {
    return call();
  } catch ({ code, message }) {
    return { code, message };
  }
};

test.each(KEPT)("the stored story $story.title opens whole", ({ stored, story }) => {
  expect(lens.decode_story(stored)).toMatchObject(story);
  expect(lens.encode_story(lens.decode_story(stored))).toBe(stored);
});

test("six steps with a sentence each fit in 2,000 characters", () => {
  const story = { title: "Six steps", pages: pages.slice(0, 6).map((page) => ({ ...page, text: SENTENCE })) };
  const stored = lens.encode_story(story);
  expect(stored).toMatch(/^[\w-]{1,2000}$/);
  const read = lens.decode_story(stored).pages;
  expect(read.map(({ position, step, text }) => [position, step.graph, text])).toEqual(
    story.pages.map(({ position, step, text }) => [position, step.graph, text]),
  );
});

test("a false step, a damaged word and a passed limit are each refused by name", () => {
  const [first, second] = pages;
  const stored = lens.encode_story({ pages: [first] });
  const refusalOf = (story) => failure(() => lens.encode_story(story));
  expect(refusalOf({ pages: [first, { ...second, step: example("X-Wing").step }] }).message).toMatch(
    /^Page 2: /,
  );
  expect(refusalOf({ pages: [] }).message).toContain("no pages");
  expect(refusalOf({ pages: Array(101).fill(first) }).message).toContain("at most 100 pages");
  expect(refusalOf({ pages: [{ ...first, text: "x".repeat(1001) }] }).code).toBe("too-large");
  for (const damaged of [stored.slice(0, -9), lens.encode(first.position, first.step), ""])
    expect(failure(() => lens.decode_story(damaged)).code).toBe("bad-step");
  expect(failure(() => lens.decode_story(" \n")).message).toBe("This story cannot be used: it is empty.");
  expect(failure(() => lens.decode(stored)).code).toBe("bad-step");
});

test("no change of one character gives a crash or an unverified step", () => {
  const { stored } = KEPT[0];
  for (let at = 1; at < stored.length; at += 3) {
    const read = failure(() =>
      lens.decode_story(stored.slice(0, at) + (stored[at] === "A" ? "g" : "A") + stored.slice(at + 1)),
    );
    if (!read.pages) expect(read.code).toBeTypeOf("string");
    for (const { position, step } of read.pages ?? []) if (step) lens.apply(position, step);
  }
});

test("pages in order follow from each other, and one that comes too early is flagged", () => {
  const warnings = (ordered) => lens.replay_story({ pages: ordered }).map(({ warning }) => warning);
  expect(warnings(pages).filter(Boolean)).toEqual([]);
  const start = { position: lens.parse(pages[0].position)[0].givens };
  const early = pages.slice(1).map((page) => warnings([start, page])[1]);
  expect(early).toContain("This move does not hold yet: it needs something that no earlier page shows.");
});

test("read_post reads the forum post back, and finds its ending true", () => {
  const story = { title: HOSTILE, pages: pages.map((page) => ({ ...page, text: SENTENCE })) };
  const { text } = lens.write_story(story, "forum");
  const { moves } = lens.read_post(text);
  expect(moves.map(({ verdict }) => verdict)).toEqual(moves.map(() => "holds"));
  const removed = moves.flatMap(({ step }) => step.eliminations);
  expect(removed).toEqual(expect.arrayContaining(pages.flatMap(({ step }) => step.eliminations)));
  expect(moves.at(-1).ending.holds).toBe(true);
  expect(text).not.toContain("[url");
});

test.each([
  ["markdown", (text) => new MarkdownIt({ html: true }).render(text.replace(FRONT_MATTER, ""))],
  ["html", (text) => text],
])("the author's text stays text in %s, and a question's answer comes last", (format, toHtml) => {
  const story = { title: HOSTILE, pages: [{ ...pages[0], text: HOSTILE, question: true }, pages[1]] };
  const { text } = lens.write_story(story, format);
  const page = parseHtml(toHtml(text));
  expect(text).not.toMatch(/\{[{%]/);
  expect(page.querySelector("h1")?.text).toBe(format === "html" ? HOSTILE : undefined);
  expect(page.querySelectorAll("p").map((it) => it.text)).toContain(HOSTILE);
  expect(page.querySelectorAll("h2, h3").map((it) => it.text)).toEqual([
    "1. What can you deduce here?",
    `2. ${pages[1].step.name}`,
    "Answers",
    `1. ${pages[0].step.name}`,
  ]);
});

test("Markdown has its title in front matter, with nothing that a theme could take for a tag", () => {
  const titleOf = (title) =>
    JSON.parse(FRONT_MATTER.exec(lens.write_story({ title, pages }, "markdown").text)[1]);
  expect(titleOf('A "wing": \\ <b>\n---')).toBe('A "wing": \\ ‹b› ---');
  expect(titleOf(undefined)).toBe("A sudoku solution");
});

test("with only the author's words, no step is named or explained", () => {
  const { text } = lens.write_story({ pages: [{ ...pages[0], text: "Mine." }] }, "html", { ownWords: true });
  const words = parseHtml(text).querySelectorAll("h2, p");
  expect(words.map((it) => it.text)).toEqual(["Page 1", "Mine."]);
});

test("a worksheet has its tasks and then its key, in grey, and the command line gives the same", () => {
  const request = { techniques: ["x-wing", "xy-wing"], count: 3, perPage: 2, paper: "letter", seed: 5 };
  const html = lens.worksheet(request);
  const sheets = parseHtml(html).querySelectorAll("section");
  expect(sheets.map((sheet) => sheet.querySelectorAll("svg").length)).toEqual([2, 1, 3]);
  expect(sheets.map((sheet) => sheet.innerHTML.includes("data-eliminated"))).toEqual([false, false, true]);
  expect(html.match(/"#[0-9a-f]{6}"/g).filter((color) => !/#(..)\1\1/.test(color))).toEqual([]);
  const flags = ["-t", "x-wing,xy-wing", "-n", "3", "--per-page", "2", "--letter", "--seed", "5"];
  expect(String(spawnSync(PROGRAM, ["worksheet", ...flags]).stdout)).toBe(html);
});

test("a worksheet of whole puzzles or of singles has no pencil marks on its tasks", () => {
  for (const request of [{ band: "hard", wholePuzzles: true }, { techniques: ["hidden-single"] }]) {
    const [tasks] = parseHtml(lens.worksheet({ ...request, count: 2 })).querySelectorAll("section");
    expect(tasks.innerHTML).not.toContain("data-mark");
  }
});

test.each([
  {},
  { band: "easy", techniques: ["x-wing"] },
  { band: "easy", perPage: 7 },
  { band: "easy", count: 61 },
])("the worksheet %j is refused", (request) => expect(() => lens.worksheet(request)).toThrow(/^A worksheet/));

test("the command line renders a link, with its pictures beside the Markdown", () => {
  const story = { pages: pages.slice(0, 2) };
  const link = `https://example.org/lens/#story=${lens.encode_story(story)}&page=2`;
  const folder = mkdtempSync(join(tmpdir(), "story "));
  expect(spawnSync(PROGRAM, ["story", link, "-o", join(folder, "index.md")]).status).toBe(0);
  expect(readdirSync(folder)).toEqual(["index.md", "page-1.svg", "page-2.svg"]);
  const piped = spawnSync(PROGRAM, ["story"], {
    input: `\ufeff${JSON.stringify(story)}\r\n`,
    encoding: "utf8",
  });
  expect(piped.stdout).toBe(lens.write_story(story, "forum").text);
});

test.each(["easy", "hard", "master"])(
  "every move of our own forum post of a whole %s solve holds",
  (band) => {
    const { puzzle } = lens.generate({ seed: 2, band });
    const { steps } = lens.solve(puzzle.text);
    const along = new lens.PositionsAlong(puzzle, steps);
    const pages = steps.map((step, index) => ({ position: along.at(index).text, step, text: step.summary }));
    const { moves } = lens.read_post(lens.write_story({ pages }, "forum").text);
    expect(moves.filter(({ verdict }) => verdict !== "holds").map(({ text }) => text)).toEqual([]);
    expect(moves.length).toBeGreaterThanOrEqual(steps.length);
  },
);

test("a setting that is undefined has been left out", () => {
  const [{ position, step }] = pages;
  expect(lens.render(position, step, { conceal: undefined, faulty: undefined })).toBe(
    lens.render(position, step),
  );
  expect(lens.write_story({ pages }, "html", { ownWords: undefined })).toEqual(
    lens.write_story({ pages }, "html"),
  );
});
