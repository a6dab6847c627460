// Keeps the steps that are easiest to see, by technique, name and traits.

import { edit } from "sudoku-lens";
import { traitsOf } from "../../plugins/learn/traits/index.js";
import { conclusionsOf, marksBeside } from "../../src/learn/marks.js";

/** @import { Position, Step, TechniqueId } from "sudoku-lens" */
/** @typedef {{ position: Position, step: Step, easiest: boolean, clutter: number }} Find */

/** How many are kept of each form. */
const KEPT = 40;

/** Whether it is really a simpler idea under this name, or too ragged to look for.
 * @param {Position} position @param {Step} step */
function isDegenerate(position, step) {
  const { technique, placements, graph } = step;
  if (technique === "sk-loop" || technique === "multi-fish") return !traitsOf(position, step).length;
  if (technique === "als-xz") return graph.sets.some(({ members }) => members.length === 1);
  return technique === "hidden-single" && placements.some((mark) => marksBeside(position, mark).length === 1);
}

/** Whether a single rests on marks erased earlier, which its picture cannot show. @param {Position} position @param {Step} step */
function hasHiddenReasons({ text }, { technique }) {
  return technique.endsWith("-single") && edit(text, "recompute").text !== text;
}

/** Lower is easier to see. @param {Position} position @param {Step} step */
function clutterOf({ candidates }, { graph, table, technique, eliminations }) {
  const marks = candidates.join("").length;
  const members = graph.sets.flatMap((set) => set.members).length;
  const proof = graph.nodes.flatMap((node) => node.candidates).length + graph.links.length + members;
  // In a nearly full grid every single is obvious, and shows nothing of its own kind.
  const crowd = /single|full-house/.test(technique) ? Math.abs(marks - 90) : marks;
  return crowd / 10 + proof * 1.5 + (table?.rows.length ?? 0) - Math.min(eliminations.length, 3);
}

/** @param {Find[]} finds @returns {Find[]} The clearest first, and one from each puzzle. */
function ranked(finds) {
  const seen = new Set();
  return finds
    .sort((a, b) => a.clutter - b.clutter)
    .filter(({ position }) => !seen.has(position.givens) && seen.add(position.givens));
}

export class Collection {
  /** @type {Map<TechniqueId, Map<string, Find[]>>} */
  #finds = new Map();
  /** @type {TechniqueId[]} */
  #order;

  /** @param {TechniqueId[]} order Easiest first. */
  constructor(order) {
    this.#order = order;
  }

  /** @param {Position} position @param {TechniqueId} next The easiest there. @param {Step[]} steps */
  offer(position, next, steps) {
    const rank = (/** @type {TechniqueId} */ id) => this.#order.indexOf(id);
    /** @type {Map<string, TechniqueId>} */
    const firstBy = new Map();
    for (const step of steps) {
      const conclusions = conclusionsOf(step);
      for (const conclusion of conclusions)
        if (!firstBy.has(conclusion)) firstBy.set(conclusion, step.technique);
      const isNeeded = conclusions.some((conclusion) => firstBy.get(conclusion) === step.technique);
      const easiest = step.technique === next;
      const penalty =
        (easiest ? 0 : 25) + (isNeeded ? 0 : 25) + (!easiest && rank(next) < rank("x-wing") ? 25 : 0);
      const names = this.#finds.get(step.technique) ?? new Map();
      this.#finds.set(step.technique, names);
      const key = [step.nameId, ...traitsOf(position, step)].join();
      const find = {
        position,
        step,
        easiest,
        clutter:
          clutterOf(position, step) +
          penalty +
          (isDegenerate(position, step) || hasHiddenReasons(position, step) ? 40 : 0),
      };
      names.set(key, ranked([...(names.get(key) ?? []), find]).slice(0, KEPT));
    }
  }

  /** @param {TechniqueId} id @returns {Find[][]} */
  byForm(id) {
    return [...(this.#finds.get(id)?.values() ?? [])];
  }

  /** @param {TechniqueId} id @returns {Find[]} */
  best(id) {
    return ranked(this.byForm(id).flat());
  }
}
