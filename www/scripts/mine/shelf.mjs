// What the bank holds for one technique. www/plugins/learn/bank.ts has its type.

import { encode, find_steps, write } from "sudoku-lens";
import { traitsOf, traitsOfNearMiss } from "../../plugins/learn/traits/index.js";
import { conclusionsOf } from "../../src/learn/marks.js";
import { spoilersOf } from "./near-miss.mjs";

/** @import { Position, Step, TechniqueId, TechniqueInfo } from "sudoku-lens" */
/** @import { Collection, Find } from "./collection.mjs" */

const EXAMPLES_PER_FORM = 2;
const PRACTICE = 12;
/** The other technique, and any trait that its step must have.
 * @type {Partial<Record<TechniqueId, [TechniqueId, string?]>>} */
const ALSO_SEEN_AS = {
  "xy-wing": ["xy-chain"],
  "w-wing": ["aic"],
  "wxyz-wing": ["als-xz"],
  "xy-chain": ["als-chain", "merged-cells"],
  "aligned-pair-exclusion": ["als-xz"],
};

/** @param {{ position: Position, step: Step, easiest: boolean }} find */
function entryOf({ position, step, easiest }) {
  return {
    nameId: step.nameId,
    conclusions: conclusionsOf(step).join(" "),
    easiest,
    stored: encode(position.text, step),
  };
}

/** The clearest of each form, those with one restored mark first. @param {Find[]} finds */
function nearMissesOf(finds) {
  const misses = new Map();
  for (const find of finds)
    for (const spoiler of spoilersOf(find.position, find.step)) {
      const form = traitsOfNearMiss(find.position, find.step, spoiler).join();
      const kept = misses.get(form);
      // One restored mark is easier to compare than an emptied cell.
      if (!kept || ("clear" in kept.change && "toggle" in spoiler.change)) {
        misses.delete(form);
        misses.set(form, { ...spoiler, example: entryOf(find) });
      }
    }
  return [...misses.values()].sort((a, b) => Number("clear" in a.change) - Number("clear" in b.change));
}

/** @param {Find[]} finds @param {[TechniqueId?, string?]} [other] */
function otherViewOf(finds, [technique, trait] = []) {
  if (!technique) return undefined;
  for (const find of finds) {
    const wanted = conclusionsOf(find.step).join();
    const step = find_steps(find.position.text, { techniques: [technique] }).find(
      (other) =>
        conclusionsOf(other).join() === wanted && (!trait || traitsOf(find.position, other).includes(trait)),
    );
    if (step)
      return {
        example: entryOf(find),
        technique,
        other: entryOf({ ...find, step, easiest: false }),
      };
  }
}

/** @param {TechniqueInfo} technique @param {Collection} collection */
export function shelfOf({ id, familyId }, collection) {
  const best = collection.best(id);
  const examples = collection.byForm(id).flatMap((finds) => finds.slice(0, EXAMPLES_PER_FORM));
  const isPlacing = familyId === "singles" || id === "bug";
  // Searches for a last resort are not exhaustive, so a right answer could be refused.
  const practisable = best.filter(
    ({ step }) => familyId !== "last-resorts" && (isPlacing ? step.placements : step.eliminations).length,
  );
  const unseen = practisable.filter((find) => !examples.includes(find));
  return {
    examples: examples.sort((a, b) => a.clutter - b.clutter).map(entryOf),
    nearMisses: id === "guess" ? [] : nearMissesOf(best),
    otherView: otherViewOf(
      best.filter(({ step }) => step.variant !== "loop"),
      ALSO_SEEN_AS[id],
    ),
    practice: (unseen.length >= PRACTICE / 2 ? unseen : practisable)
      .slice(0, PRACTICE)
      .map(({ position }) => write(position.text, "hodoku")),
  };
}
