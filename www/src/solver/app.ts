import type { Analysis } from "./analysis.js";
import type { Shelf } from "./keeping/shelf.js";
import type { Opener } from "./opening.js";
import type { Store } from "./store.js";

/** What the page's views are built on. */
export interface App {
  store: Store;
  analysis: Analysis;
  shelf: Shelf;
  opener: Opener;
}
