import { effect } from "@preact/signals-core";
import { fill, h } from "sudoku-lens/ui";
import { segmented, shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import type { App, ListName } from "../app.js";
import { availableList } from "./available-list.js";
import { pathList } from "./path-list.js";
import { listedMoves, postList } from "./post.js";
import { storyPanel } from "./story.js";

/** A player who wants no spoilers sees only their story. A post's moves take the place of the solver's. */
export function bindLists(app: App, card: HTMLElement): void {
  const { store, list: shown } = app;
  const isWriting = store.part((state) => state.game.now.page !== undefined);
  effect(() => {
    if (isWriting.value) shown.value = "story";
  });
  const tabs = segmented(
    say("tabs"),
    { path: say("tab-path"), available: say("tab-available"), story: say("tab-story") },
    () => shown.value,
    (chosen) => {
      shown.value = chosen;
    },
  );
  tabs.classList.add("tabs");
  const moves = listedMoves(store);
  const offersTabs = (): boolean => store.spoilers.value && !moves.value;
  const hasStory = (): boolean => Boolean(store.manuscript.value);
  const tab = (name: ListName, part: HTMLElement): HTMLElement =>
    shownWhen(() => (offersTabs() ? shown.value : "story") === name, part);
  const ours = h(
    "div",
    { class: "lists" },
    shownWhen(offersTabs, tabs),
    shownWhen(() => Boolean(moves.value), h("h2", { class: "tally" }, say("your-story"))),
    tab("path", pathList(app)),
    tab("available", availableList(app)),
    tab("story", storyPanel(app)),
  );
  fill(
    card,
    shownWhen(() => Boolean(moves.value), postList(store)),
    shownWhen(() => !moves.value || hasStory(), ours),
  );
  const isWanted = (): boolean =>
    store.spoilers.value || Boolean(moves.value) || hasStory() || shown.value === "story";
  shownWhen(() => isWanted() && store.view.value === "full" && store.mode.value !== "give", card);
}
