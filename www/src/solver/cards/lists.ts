import { signal } from "@preact/signals-core";
import { fill, h } from "sudoku-lens/ui";
import type { App } from "../app.js";
import { segmented, shownWhen } from "../choice.js";
import { availableList } from "./available-list.js";
import { pathList } from "./path-list.js";
import { listedMoves, postList } from "./post.js";

/** The solve path and the available steps, which a player who wants no spoilers does not see. A post's moves take their place. */
export function bindLists(app: App, card: HTMLElement): void {
  const shown = signal("path");
  const tabs = segmented("List", { path: "Solve path", available: "Available now" }, "path", (chosen) => {
    shown.value = chosen;
  });
  tabs.classList.add("tabs");
  const path = shownWhen(() => shown.value === "path", pathList(app));
  const available = shownWhen(() => shown.value === "available", availableList(app));
  const moves = listedMoves(app.store);
  const ours = shownWhen(() => !moves.value, h("div", { class: "lists" }, tabs, path, available));
  const theirs = shownWhen(() => Boolean(moves.value), postList(app.store));
  fill(card, ours, theirs);
  shownWhen(
    () => (app.store.spoilers.value || Boolean(moves.value)) && app.store.mode.value !== "give",
    card,
  );
}
