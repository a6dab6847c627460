import { signal } from "@preact/signals-core";
import { fill, h } from "sudoku-lens/ui";
import type { App } from "../app.js";
import { segmented, shownWhen } from "../choice.js";
import { availableList } from "./available-list.js";
import { pathList } from "./path-list.js";

/** The solve path and the available steps, which a player who wants no spoilers does not see. */
export function bindLists(app: App, card: HTMLElement): void {
  const shown = signal("path");
  const tabs = segmented("List", { path: "Solve path", available: "Available now" }, "path", (chosen) => {
    shown.value = chosen;
  });
  tabs.classList.add("tabs");
  const path = shownWhen(() => shown.value === "path", pathList(app));
  const available = shownWhen(() => shown.value === "available", availableList(app));
  fill(card, h("div", { class: "lists" }, tabs, path, available));
  shownWhen(() => app.store.spoilers.value && app.store.mode.value !== "give", card);
}
