// The controls that the destinations' forms are made of.

import type { Layout, Theme } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { say } from "../../words.js";
import type { Subject } from "./subjects.js";

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", { class: "quiet" }, label), control);
}

export function select<Value extends string>(
  choices: [value: Value, label: string][],
  chosen?: string,
): HTMLSelectElement & { value: Value } {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", {}, ...options) as HTMLSelectElement & { value: Value };
}

export function themes(): [Theme, string][] {
  return [
    ["light", say("theme-light")],
    ["dark", say("theme-dark")],
  ];
}

/** Only a step has more than the grid, and only one with links has a strip. */
export function layoutsOf({ step, isStory, wording }: Subject): [Layout, string][] {
  const layouts: [Layout, string][] = [["grid", say("layout-grid")]];
  if (wording.isUnproven) return layouts;
  if (step || isStory) layouts.push(["close-up", say("layout-close-up")]);
  if (step?.graph.links.length || isStory) layouts.push(["strip", say("layout-strip")]);
  return layouts;
}

export function statusLine(): HTMLElement {
  return h("div", { class: "copied quiet", role: "status" });
}
