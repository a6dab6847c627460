import type { Signal } from "@preact/signals-core";
import type { Analysis } from "./analysis.js";
import type { Shelf } from "./keeping/shelf.js";
import type { Opener } from "./opening/opener.js";
import type { Store } from "./store.js";

export type ListName = "path" | "available" | "story";

/** What the page's views are built on. */
export interface App {
  store: Store;
  analysis: Analysis;
  shelf: Shelf;
  opener: Opener;
  /** The tab that is chosen beside the board. */
  list: Signal<ListName>;
  /** The cells whose name the reader is pointing at. */
  named: Signal<string[]>;
}
