import { effect } from "@preact/signals-core";
import { fill, h } from "sudoku-lens/ui";
import type { App, ListName } from "../app.js";
import { segmented, shownWhen } from "../choice.js";
import { availableList } from "./available-list.js";
import { pathList } from "./path-list.js";
import { listedMoves, postList } from "./post.js";
import { storyPanel } from "./story.js";

const TABS = { path: "Solve path", available: "Available now", story: "Story" };

/** A player who wants no spoilers sees only their story. A post's moves take the place of all three. */
export function bindLists(app: App, card: HTMLElement): void {
  const { store, list: shown } = app;
  const isWriting = store.part((state) => state.page !== undefined);
  effect(() => {
    if (isWriting.value) shown.value = "story";
  });
  const tabs = segmented(
    "List",
    TABS,
    () => shown.value,
    (chosen) => {
      shown.value = chosen;
    },
  );
  tabs.classList.add("tabs");
  const tab = (name: ListName, part: HTMLElement): HTMLElement =>
    shownWhen(() => (store.spoilers.value ? shown.value : "story") === name, part);
  const lists = [
    tab("path", pathList(app)),
    tab("available", availableList(app)),
    tab("story", storyPanel(app)),
  ];
  const moves = listedMoves(store);
  const ours = h(
    "div",
    { class: "lists" },
    shownWhen(() => store.spoilers.value, tabs),
    ...lists,
  );
  fill(
    card,
    shownWhen(() => !moves.value, ours),
    shownWhen(() => Boolean(moves.value), postList(store)),
  );
  const isWanted = (): boolean => store.spoilers.value || Boolean(moves.value) || shown.value === "story";
  shownWhen(() => isWanted() && store.mode.value !== "give", card);
}
