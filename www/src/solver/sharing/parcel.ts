import type { Theme } from "sudoku-lens";
import type { App } from "../app.js";
import type { Subject } from "./subjects.js";

/** What each destination is handed. */
export interface Parcel {
  app: App;
  /** The first is what was on show. */
  subjects: [Subject, ...Subject[]];
  /** The page's. */
  theme: Theme;
  /** Where the walk-through stands. */
  sentence?: number;
}
