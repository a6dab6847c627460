// Seeded choices, so that the same puzzles come out every time.

export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = BigInt(seed);
  }

  /** From Knuth's 64-bit linear congruence, whose high bits are the good ones. @param {number} limit */
  below(limit) {
    this.#state = BigInt.asUintN(64, this.#state * 6364136223846793005n + 1442695040888963407n);
    return Number(this.#state >> 33n) % limit;
  }

  /** @template T @param {T[]} items @returns {T[]} */
  shuffled(items) {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }

  /** @template T @param {T[]} items @param {number} count @returns {T[]} */
  some(items, count) {
    return this.shuffled(items).slice(0, count);
  }

  /** @template T @param {T[]} items @returns {T | undefined} */
  one(items) {
    return items.length ? items[this.below(items.length)] : undefined;
  }
}
