// The package in another language, in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse as parseHtml } from "node-html-parser";
import * as english from "sudoku-lens";
import { Catalogue } from "sudoku-lens/language";
import { beforeEach, expect, test } from "vitest";
import { messagesOf, messageTypes, unusedMessages } from "../../scripts/messages.mjs";
import { example } from "./examples.js";
import {
  cipher,
  drawnText,
  projectWithPseudoLanguage,
  strayDrawn,
  strayWords,
  TAG,
} from "./pseudo-language.js";

const project = projectWithPseudoLanguage();
const load = (file) => import(pathToFileURL(join(project, "web", "dist", file)).href);
const [lens, scan] = await Promise.all(["index.js", "scan/index.js"].map(load));
await lens.init();
beforeEach(() => lens.use_language(TAG));

const fixture = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url)));
const [STEPS, STORIES] = [fixture("stored-v1.json"), fixture("stories-v1.json")];
const [wing, chain] = [example("W-Wing"), example("XY-Chain")];

function wordsOf({ name, summary, reason, explanation, outline }) {
  const passages = outline.flatMap(({ title, supposing = "" }) => [title, supposing]);
  return [name, summary, reason, ...explanation.map(({ text }) => text), ...passages].join("\n");
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error(`${call} did not throw.`);
}

test("each folder is a language, a region falls back to it, and an unknown tag is refused", async () => {
  expect(english.languages()[0]).toEqual({ tag: "en", name: "English" });
  expect(english.languages().map(({ tag }) => tag)).not.toContain(TAG);
  expect(lens.languages()).toContainEqual({ tag: TAG, name: "suomi" });
  const name = () => lens.decode(STEPS[0].stored).step.name;
  await lens.use_language("en-GB");
  expect(name()).toBe("Hidden Single");
  await lens.use_language("FI-se");
  for (const unknown of ["xx", "fil", "", undefined])
    await expect(lens.use_language(unknown)).rejects.toMatchObject({ code: "option" });
  expect(name()).toBe(cipher("Hidden Single"));
});

test("the check finds English, in text and in a picture", () => {
  expect(strayWords(`${cipher("Show the answer")} of r1c1`)).toEqual(["of"]);
  expect(strayWords(wordsOf(chain.step))).toContain("chain");
  expect(strayDrawn(english.render(chain.puzzle, chain.step)).join()).toContain("stronglink");
});

test("no stored step, picture or hint has English, and nothing but their words changes", () => {
  const [pictures, texts] = [[], []];
  for (const { stored, text, ...deduction } of STEPS) {
    const { step } = lens.decode(stored);
    const { notation, signed, nameId } = english.decode(stored).step;
    expect(step).toMatchObject({ ...deduction, notation, signed, nameId });
    expect(lens.encode(text, step)).toBe(stored);
    pictures.push(
      lens.render(text, step),
      lens.render(text, step, { sentence: 0 }),
      lens.render(text, step, { schematic: true }),
    );
    texts.push(wordsOf(step), lens.hint_of(text, step).text, /<title>(.*)<\/title>/.exec(pictures.at(-1))[1]);
  }
  expect(strayWords(texts.join("\n"))).toEqual([]);
  expect(pictures.flatMap(drawnText).join()).toContain(cipher("strong"));
  expect(strayDrawn(...pictures)).toEqual([]);
});

test("no technique, hint or refutation has English", () => {
  const names = lens.techniques().flatMap(({ name, familyName, bandName }) => [name, familyName, bandName]);
  const steps = [...lens.hints(wing.puzzle).ladder, ...lens.refute(wing.puzzle, wing.step.eliminations[0])];
  expect(strayWords([...names, ...steps.map(wordsOf)].join("\n"))).toEqual([]);
});

test("no verdict on a post has English", () => {
  const { moves } = lens.read_post(
    [
      lens.write(wing.puzzle, "grid"),
      `1. ${wing.step.notation}; stte`,
      lens.write(chain.puzzle, "grid"),
      `2. ${chain.step.notation.replace(/ - [^-]+ - /, " - ")}`,
      `3. ${chain.step.notation.replace(/=> .*/, "=> r1c1<>1")}`,
      `4. ??? => ${chain.step.signed}`,
    ].join("\n"),
  );
  expect(new Set(moves.map(({ verdict }) => verdict))).toEqual(new Set(["holds", "false", "unread"]));
  const texts = moves.flatMap(({ step, note, error, ending }) => [
    step && wordsOf(step),
    note,
    error?.message,
    ending?.message,
  ]);
  expect(strayWords(texts.join("\n"))).toEqual([]);
});

test.each(["forum", "markdown", "html"])("no story has English as %s, beyond its author's", (format) => {
  for (const { stored } of STORIES) {
    const pages = lens
      .decode_story(stored)
      .pages.map(({ position, step, question }) => ({ position, step, question }));
    const warnings = lens.replay_story({ pages: pages.toReversed() }).map(({ warning }) => warning);
    const { text, pictures } = lens.write_story({ pages }, format);
    const page = parseHtml(text);
    for (const part of page.querySelectorAll("style, desc, code")) part.remove();
    const notations = pages.flatMap(({ step }) => step?.notation ?? []);
    const markup = [
      /<!doctype html>/gi,
      /\[\/?(code|b|hidden|spoiler)\b/g,
      /\]\([^)]*\)/g,
      /```\w*/g,
      /^(layout: post|title:)/gm,
      "stte",
    ];
    expect(strayDrawn(text, ...pictures.map(({ svg }) => svg))).toEqual([]);
    const shown = format === "forum" ? text : page.textContent;
    expect(strayWords([shown, ...warnings].join("\n"), [...notations, ...markup])).toEqual([]);
  }
});

test.each([
  () => lens.parse(""),
  () => lens.parse("123"),
  () => lens.parse(".".repeat(80)),
  () => lens.parse(`55${".".repeat(79)}`),
  () => lens.decode(STEPS[0].stored.slice(0, -4)),
  () => lens.decode_story("1"),
  () => lens.read_sheet("?"),
  () => lens.read_post("1 2 3"),
  () => lens.check(chain.puzzle, "(1=2"),
  () => lens.check(chain.puzzle, chain.step.notation.replace(/ - [^-]+ - /, " - ")),
  () => lens.apply(STEPS[0].text, chain.step),
  () => lens.find_steps(lens.edit(wing.puzzle, { place: wing.step.eliminations[0] }).text),
  () => lens.peers("r0c1"),
  () => lens.decode_text(new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10])),
  () => lens.encode_story({ pages: [] }),
  () => scan.expect_size(1e5, 1e5),
])("error %# has an id, and no English", (call) => {
  const { id, message } = thrownBy(call);
  expect(id).toMatch(/^[a-z]/);
  expect(strayWords(message)).toEqual([]);
});

test("the picture reader's errors have no English", async () => {
  const blank = { data: new Uint8ClampedArray(4 * 200 * 200), width: 200, height: 200 };
  const crossed = [
    [0, 0],
    [199, 199],
    [199, 0],
    [0, 199],
  ];
  for (const [id, call] of [
    ["no-grid", () => scan.read_picture(blank)],
    ["bad-corners", () => scan.read_picture(blank, { corners: crossed })],
    ["bad-side", () => scan.straighten(blank, crossed, 0.5)],
  ]) {
    const error = await call().catch((thrown) => thrown);
    expect([error.id, strayWords(error.message)]).toEqual([id, []]);
  }
});

test("a message that a language lacks or has wrong is said in English, with no isolation marks", () => {
  const catalogue = new Catalogue("one = One\ntwo = Two { $x }\nall = All of { AND($cells) }");
  catalogue.add("de", "two = Zwei { $y }\nall = Alle von { AND($cells) }");
  const [en, de] = ["en", "de"].map((tag) => catalogue.speaker(() => tag));
  const cells = ["a", "b", "c"];
  expect([de("one"), de("two", { x: 2 }), de("all", { cells }), en("all", { cells })]).toEqual([
    "One",
    "Two 2",
    "Alle von a, b und c",
    "All of a, b and c",
  ]);
});

test("the build types each message's arguments, and finds those that nothing uses", () => {
  const messages = messagesOf(
    "a = { $n ->\n [one] x\n *[other] { JOIN($list) }\n}\nb = { $k ->\n *[up] { $x }\n}\nc = C",
  );
  expect(messageTypes(messages)).toContain('"a": [args: { n: number; list: readonly string[] }];');
  expect(messageTypes(messages)).toContain('"b": [args: { k: "up"; x: string | number }];');
  expect(unusedMessages(messages, ['say("a"); other("b")', '<p data-say="c">'])).toEqual(["b"]);
});
