import { disguise } from "sudoku-lens";
import { Searcher } from "sudoku-lens/searcher";
import { randomSeed } from "../seed.ts";
import { Round } from "./round.ts";
import { begin, type Exercise, type Order } from "./state.ts";

const searcher = new Searcher();

/** From a fresh puzzle. It rejects if a later deal has taken its place. */
export async function dealFresh(order: Order): Promise<Exercise> {
  const seed = randomSeed();
  const { position } = await searcher.run("exercise", { techniques: [order.technique], seed });
  return begin(order, position.text, Date.now());
}

/** For a technique that fresh puzzles seldom have. */
export function dealMined(order: Order, mined: string): Exercise {
  const { text } = disguise(mined);
  // A search with a size limit may miss the pattern once it has moved; the build has checked the original.
  return begin(order, new Round(text, order.technique).steps.length ? text : mined, Date.now());
}
