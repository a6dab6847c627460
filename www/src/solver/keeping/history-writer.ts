/** WebKit throws at a hundred writes in ten seconds, and other browsers drop some. */
const ALLOWANCE = { writes: 25, ms: 10_000 };

/** How long a keystroke in a story waits for those that follow it. */
const PAUSE_MS = 1000;

function isCurrent(entry: object, url: string | undefined): boolean {
  const isSameAddress = url === undefined || new URL(url, location.href).href === location.href;
  return isSameAddress && JSON.stringify(entry) === JSON.stringify(history.state);
}

/** Writes to the browser's history at once if it may, and otherwise only the latest entry, as soon as it may. */
export class HistoryWriter {
  #times: number[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #owesPush = false;

  write(entry: object, url: string | undefined, isPush: boolean): void {
    clearTimeout(this.#timer);
    this.#owesPush ||= isPush;
    if (!this.#owesPush && isCurrent(entry, url)) return;
    const now = performance.now();
    this.#times = this.#times.filter((time) => now - time < ALLOWANCE.ms);
    const isSpent = this.#times.length >= ALLOWANCE.writes;
    const wait = isSpent ? (this.#times.at(-1) ?? 0) + ALLOWANCE.ms / ALLOWANCE.writes - now : 0;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.write(entry, url, false), wait);
      return;
    }
    this.#times.push(now);
    try {
      history[this.#owesPush ? "pushState" : "replaceState"](entry, "", url);
      this.#owesPush = false;
    } catch {
      // The next change writes the address again.
    }
  }

  /** For typing, which must not spend the allowance. */
  writeAfterPause(entry: object, url: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.write(entry, url, false), PAUSE_MS);
  }

  /** The reader has gone to another entry, which a late write would spoil. */
  drop(): void {
    clearTimeout(this.#timer);
    this.#owesPush = false;
  }
}
