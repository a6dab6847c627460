// A pasted post: its moves as a list, and a pager that stays near the board.

import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import type { Move, Verdict } from "sudoku-lens";
import { button, fill, h } from "sudoku-lens/ui";
import { shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import { closePost, keyMovesOf, showMove, shownMoveOf } from "../state/post.js";
import { movesOf } from "../state/resting.js";
import { startStory } from "../state/story.js";
import { pagesOfPost } from "../state/story-pages.js";
import type { Store } from "../store.js";
import { foldedItems, reveal } from "./folded-list.js";
import { pager } from "./pager.js";
import { bringBoardIntoView } from "./step-button.js";

/** A lone move needs no list. */
export function listedMoves(store: Store): ReadonlySignal<Move[] | undefined> {
  return store.part(({ game }) => {
    const moves = movesOf(game.now);
    return moves && moves.length > 1 ? moves : undefined;
  });
}

function goTo(store: Store, index: number): void {
  store.dispatch(showMove(index));
}

function tally(moves: Move[]): string {
  const count = (verdict: Verdict): number => moves.filter((move) => move.verdict === verdict).length;
  if (count("holds") === moves.length) return say("all-moves-hold", { count: moves.length });
  const tallies = (["holds", "false", "unread"] as const)
    .filter(count)
    .map((verdict) => say("verdict-count", { verdict, count: count(verdict) }));
  return say("moves-tally", { count: moves.length, tallies });
}

function moveButton(store: Store, { verdict, step, text, ending }: Move, index: number): HTMLElement {
  const onclick = (): void => {
    goTo(store, index);
    bringBoardIntoView();
  };
  const end = ending ? (ending.holds ? "finishes" : "unfinished") : "none";
  return h(
    "button",
    { type: "button", onclick },
    h("b", {}, say("numbered", { number: index + 1, name: step?.name ?? say("this-move") })),
    h("em", { class: "gain", "data-verdict": verdict }, say("verdict", { verdict, end })),
    h("span", {}, step?.summary ?? text),
  );
}

export function postList(store: Store): HTMLElement {
  const moves = listedMoves(store);
  const current = store.part((state) => (shownMoveOf(state) ? state.game.now.post?.move : undefined));
  const buttons = computed(() => moves.value?.map((move, index) => moveButton(store, move, index)) ?? []);
  const summary = h("p", { class: "tally" });
  const list = h("ol", { class: "steps", "aria-label": say("moves-of-post") });
  effect(() => {
    summary.textContent = moves.value ? tally(moves.value) : "";
    const all = moves.value ?? [];
    const steps = all.map(({ step }) => step);
    fill(list, ...foldedItems(steps, keyMovesOf(all), buttons.value));
  });
  effect(() => {
    buttons.value.forEach((control, index) => {
      control.ariaCurrent = index === current.value ? "step" : null;
    });
    reveal(list, buttons.value[current.value ?? -1]);
  });
  const pages = computed(() => pagesOfPost(moves.value ?? []));
  const asStory = button(say("make-story"), () => store.dispatch(startStory(pages.value)));
  return h(
    "div",
    { class: "result" },
    summary,
    shownWhen(() => pages.value.length > 0, asStory),
    list,
  );
}

export function bindPostPager(store: Store, card: HTMLElement): void {
  const [moves, index] = [listedMoves(store), store.part((state) => state.game.now.post?.move ?? 0)];
  const count = computed(() => moves.value?.length ?? 0);
  const [turn, close] = [(to: number): void => goTo(store, to), (): void => store.dispatch(closePost)];
  const labels = { previous: say("previous-move"), next: say("next-move"), close: say("close-post") };
  const place = (number: number, count: number): string => say("move-place", { number, count });
  fill(card, pager({ labels, place, index, count, turn, close }));
  const isOnPage = store.part(({ game }) => game.now.page !== undefined);
  shownWhen(() => count.value > 0 && !isOnPage.value, card);
}
