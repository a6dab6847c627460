// A stored step may come from anyone, and its sets' labels are free text that reaches its sentences.

import { decode, encode, init } from "sudoku-lens";
import { expect, test } from "vitest";
import { parseHtml } from "../plugins/html.ts";
import { Figures } from "../plugins/learn/figures.ts";
import { readSources } from "../plugins/learn/sources.ts";
import * as snippets from "../src/embed/snippets.ts";

await init();

const MARKUP = '"><u>&lt;';

test.each([
  ["example", "als-xz"],
  ["schematic", "als-xy-wing"],
])("a set's label stays text in a lesson's %s", (kind, id) => {
  const shelf = readSources().shelves[id];
  const [entry] = shelf.examples;
  const { position, step } = decode(entry.stored);
  for (const set of step.graph.sets) set.label = MARKUP;
  entry.stored = encode(position.text, step);
  const figure = parseHtml(new Figures({ [id]: shelf }).draw(kind, id, ""));
  expect(figure.querySelector("u")).toBeNull();
  expect(figure.textContent).toContain(MARKUP);
});

test.each([
  ["element", snippets.elementSnippet, (html) => html.querySelector("a").textContent],
  ["figure", snippets.figureSnippet, (html) => html.querySelector("img").getAttribute("alt")],
  ["iframe", snippets.iframeSnippet, (html) => html.querySelector("iframe").getAttribute("title")],
])("alt text stays text in the %s snippet", (_, snippet, altOf) => {
  const html = parseHtml(snippet({ site: "/", fields: { step: "1" }, alt: MARKUP, picture: "a.svg" }));
  expect(html.querySelector("u")).toBeNull();
  expect(altOf(html)).toBe(MARKUP);
});
