// The solver page without a browser: its state, shelf and address, in tabs that share one storage.

import { vi } from "vitest";

vi.stubGlobal("matchMedia", () => ({}));
const { Address } = await import("../src/solver/keeping/address.ts");
const { keepSaved } = await import("../src/solver/keeping/saving.ts");
const { Shelf } = await import("../src/solver/keeping/shelf.ts");
const { Opener } = await import("../src/solver/opening/opener.ts");
const { firstState } = await import("../src/solver/first-state.ts");
const { Store } = await import("../src/solver/store.ts");

/** Like `localStorage`, its own keys are those that it holds. */
export function storageOf(room = Infinity) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (value.length > room) throw new Error("Full");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** It needs fake timers. The globals are those of the tab that was used last. */
export class Tab {
  #entries;
  #place = 0;
  #onpopstate;

  constructor(storage, hash = "") {
    this.storage = storage;
    this.#entries = [{ state: null, hash }];
    this.reload();
  }

  get state() {
    return this.store.state;
  }

  get now() {
    return this.state.game.now;
  }

  get hash() {
    return this.#entries[this.#place].hash;
  }

  /** Runs `action` as this tab, and lets its late writes happen. */
  use(action) {
    const tab = this;
    const entryOf = (state, hash = this.hash) => ({ state: JSON.parse(JSON.stringify(state)), hash });
    vi.stubGlobal("localStorage", this.storage);
    vi.stubGlobal("navigator", {});
    vi.stubGlobal("addEventListener", (_, listener) => {
      this.#onpopstate = listener;
    });
    vi.stubGlobal("location", {
      get hash() {
        return tab.hash;
      },
      get href() {
        return `https://lens.test/${tab.hash}`;
      },
    });
    vi.stubGlobal("history", {
      get state() {
        return structuredClone(tab.#entries[tab.#place].state);
      },
      replaceState: (state, _, hash) => this.#entries.splice(this.#place, 1, entryOf(state, hash)),
      pushState: (state, _, hash) => this.#push(entryOf(state, hash)),
    });
    action();
    vi.runAllTimers();
    return this;
  }

  #push(entry) {
    this.#entries.splice(++this.#place, Infinity, entry);
  }

  reload() {
    return this.use(() => {
      this.shelf = new Shelf(() => this.storage);
      this.store = new Store(firstState(this.shelf));
      this.opener = new Opener(this.store, this.shelf);
      const address = new Address(this.store, this.shelf, this.opener);
      address.open();
      address.bind(keepSaved(this.store, this.shelf, { text: "Not kept." }));
    });
  }

  do(...transitions) {
    return this.use(() => this.store.dispatch(...transitions));
  }

  paste(text) {
    return this.use(() => this.opener.openText(text));
  }

  follow(hash) {
    this.#push({ state: null, hash });
    return this.use(() => this.#onpopstate());
  }

  /** Back, or Forward. */
  go(by) {
    if (!this.#entries[this.#place + by]) return this;
    this.#place += by;
    return this.use(() => this.#onpopstate());
  }
}
