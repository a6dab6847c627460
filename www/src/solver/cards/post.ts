// A pasted post: its moves as a list, and a pager that stays near the board.

import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import type { Move, Verdict } from "sudoku-lens";
import { button, fill, h } from "sudoku-lens/ui";
import { counted } from "../catalogue.js";
import { shownWhen } from "../choice.js";
import { closePost, showMove, shownMoveOf } from "../state/post.js";
import { movesOf } from "../state/resting.js";
import { startStory } from "../state/story.js";
import { pagesOfPost } from "../state/story-pages.js";
import type { Store } from "../store.js";
import { pager } from "./pager.js";
import { bringBoardIntoView } from "./step-button.js";

const VERDICTS: Record<Verdict, string> = {
  holds: "holds",
  false: "does not hold",
  unread: "not judged",
};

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
  if (count("holds") === moves.length) return `All ${moves.length} moves hold.`;
  const parts = [
    count("holds") && `${count("holds")} proven`,
    count("false") && `${count("false")} wrong`,
    count("unread") && `${count("unread")} not judged`,
  ];
  return `${counted(moves.length, "move")}: ${parts.filter(Boolean).join(", ")}.`;
}

function moveButton(store: Store, { verdict, step, text, ending }: Move, index: number): HTMLElement {
  const onclick = (): void => {
    goTo(store, index);
    bringBoardIntoView();
  };
  const remark = ending && (ending.holds ? ", and finishes" : ", but does not finish");
  return h(
    "button",
    { type: "button", onclick },
    h("b", {}, `${index + 1}. ${step?.name ?? "This move"}`),
    h("em", { class: "gain", "data-verdict": verdict }, VERDICTS[verdict] + (remark ?? "")),
    h("span", {}, step?.summary ?? text),
  );
}

export function postList(store: Store): HTMLElement {
  const moves = listedMoves(store);
  const current = store.part((state) => (shownMoveOf(state) ? state.game.now.post?.move : undefined));
  const buttons = computed(() => moves.value?.map((move, index) => moveButton(store, move, index)) ?? []);
  const summary = h("p", { class: "tally" });
  const list = h("ol", { class: "steps", "aria-label": "Moves of the post" });
  effect(() => {
    summary.textContent = moves.value ? tally(moves.value) : "";
    fill(list, ...buttons.value.map((control) => h("li", {}, control)));
  });
  effect(() =>
    buttons.value.forEach((control, index) => {
      control.ariaCurrent = index === current.value ? "step" : null;
    }),
  );
  const pages = computed(() => pagesOfPost(moves.value ?? []));
  const asStory = button("Make a story of it", () => store.dispatch(startStory(pages.value)));
  return h(
    "div",
    { class: "result" },
    summary,
    list,
    shownWhen(() => pages.value.length > 0, asStory),
  );
}

export function bindPostPager(store: Store, card: HTMLElement): void {
  const [moves, index] = [listedMoves(store), store.part((state) => state.game.now.post?.move ?? 0)];
  const count = computed(() => moves.value?.length ?? 0);
  const [turn, close] = [(to: number): void => goTo(store, to), (): void => store.dispatch(closePost)];
  fill(card, pager({ noun: "move", whole: "the post", index, count, turn, close }));
  const isOnPage = store.part(({ game }) => game.now.page !== undefined);
  shownWhen(() => count.value > 0 && !isOnPage.value, card);
}
