// What the bank holds for one technique. www/plugins/learn/bank.ts has its type.

import { encode, find_steps, write } from "sudoku-lens";
import { conclusionsOf } from "../../src/learn/marks.js";
import { spoilersOf } from "./near-miss.mjs";

/** @import { Position, Step, TechniqueId, TechniqueInfo } from "sudoku-lens" */
/** @import { Collection, Find } from "./collection.mjs" */

const EXAMPLES_PER_NAME = 2;
const PRACTICE = 12;
/** @type {Partial<Record<TechniqueId, TechniqueId>>} */
const ALSO_SEEN_AS = {
  "xy-wing": "xy-chain",
  "w-wing": "aic",
  "wxyz-wing": "als-xz",
  "xy-chain": "als-chain",
  "aligned-pair-exclusion": "als-xz",
};

/** @param {{ position: Position, step: Step, easiest: boolean, trait?: string }} find */
function entryOf({ position, step, easiest, trait }) {
  return {
    name: step.name,
    trait,
    conclusions: conclusionsOf(step).join(" "),
    easiest,
    stored: encode(position.text, step),
  };
}

/** One for a cell that gains a digit, and one for a house that gains a place. @param {Find[]} finds */
function nearMissesOf(finds) {
  const misses = new Map();
  for (const find of finds)
    for (const spoiler of spoilersOf(find.position, find.step)) {
      const kind = spoiler.member?.startsWith("r") ? "cell" : "house";
      const kept = misses.get(kind);
      // One restored mark is easier to compare than an emptied cell.
      if (!kept || ("clear" in kept.change && "toggle" in spoiler.change))
        misses.set(kind, { kind, ...spoiler, example: entryOf(find) });
    }
  return [...misses.values()];
}

/** @param {Find[]} finds @param {TechniqueId | undefined} technique */
function otherViewOf(finds, technique) {
  if (!technique) return undefined;
  for (const find of finds) {
    const wanted = conclusionsOf(find.step).join();
    const step = find_steps(find.position.text, { techniques: [technique] }).find(
      (other) => conclusionsOf(other).join() === wanted,
    );
    if (step)
      return {
        example: entryOf(find),
        technique,
        other: entryOf({ ...find, step, easiest: false, trait: undefined }),
      };
  }
}

/** @param {TechniqueInfo} technique @param {Collection} collection */
export function shelfOf({ id, family }, collection) {
  const best = collection.best(id);
  const examples = collection.byName(id).flatMap((finds) => finds.slice(0, EXAMPLES_PER_NAME));
  const isPlacing = family === "Singles" || id === "bug";
  // Searches for a last resort are not exhaustive, so a right answer could be refused.
  const practisable = best.filter(
    ({ step }) => family !== "Last resorts" && (isPlacing || step.eliminations.length),
  );
  const unseen = practisable.filter((find) => !examples.includes(find));
  return {
    examples: examples.sort((a, b) => a.clutter - b.clutter).map(entryOf),
    nearMisses: id === "guess" ? [] : nearMissesOf(best),
    otherView: otherViewOf(
      best.filter(({ step }) => !step.name.includes("Loop")),
      ALSO_SEEN_AS[id],
    ),
    practice: (unseen.length >= PRACTICE / 2 ? unseen : practisable)
      .slice(0, PRACTICE)
      .map(({ position }) => write(position.text, "hodoku")),
  };
}
