// Every pair of an Aligned Pair Exclusion. The diagram's own table has only those that decide something.

import { escapeUTF8 as escapeHtml } from "entities/escape";
import type { Step } from "sudoku-lens";
import { say } from "../../src/words.ts";

export function pairTable({ table, graph }: Step): string {
  const [[first = "", second = ""], rows] = [table?.cells ?? [], table?.rows ?? []];
  const digitsAt = (place: number): number[] => [...new Set(rows.map(({ digits }) => digits[place] ?? 0))];
  const heading = (scope: string, cell: string, digit: number): string =>
    `<th scope="${scope}">${escapeHtml(say("pair-heading", { cell, digit }))}</th>`;
  const fate = (one: number, other: number): string => {
    const { struck } = rows.find(({ digits }) => digits[0] === one && digits[1] === other) ?? {};
    if (!struck) return `<td class="survives">${escapeHtml(say("pair-survives"))}</td>`;
    const text =
      struck === "repeat"
        ? say("pair-repeats")
        : say("pair-struck", { label: graph.sets[struck.set]?.label ?? "" });
    return `<td>${escapeHtml(text)}</td>`;
  };
  const head = digitsAt(1).map((digit) => heading("col", second, digit));
  const body = digitsAt(0).map(
    (one) =>
      `<tr>${heading("row", first, one)}${digitsAt(1)
        .map((other) => fate(one, other))
        .join("")}</tr>`,
  );
  return `<table class="pairs"><caption>${escapeHtml(say("pairs-caption"))}</caption>
<thead><tr><td></td>${head.join("")}</tr></thead><tbody>${body.join("")}</tbody></table>`;
}
