// The open page of a story, beside the board: its text, and its place among the others.

import { computed, effect } from "@preact/signals-core";
import { button, fill, h } from "sudoku-lens/ui";
import { checkbox, fitToText, shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import { openPageOf } from "../state/manuscript.js";
import { chooseStep } from "../state/moves.js";
import { inTurn } from "../state/state.js";
import { askAsQuestion, closePage, dropPage, movePage, turnTo, writeOnPage } from "../state/story.js";
import type { Store } from "../store.js";
import { pager } from "./pager.js";

export function bindStoryPage(store: Store, card: HTMLElement): void {
  const page = store.part(({ game }) => openPageOf(game.now));
  const index = store.part(({ game }) => game.now.page ?? 0);
  const count = computed(() => store.manuscript.value?.read.pages.length ?? 0);
  const text = h("textarea", {
    "aria-label": say("page-text"),
    placeholder: say("page-text-prompt"),
    rows: 3,
    oninput: () => {
      store.dispatch(writeOnPage(text.value));
      // A letter too many is refused, and the notice says why.
      const kept = page.value?.text ?? "";
      if (store.state.notice?.isError && text.value.length === kept.length + 1) text.value = kept;
    },
  });
  const warning = h("p", { class: "warning", role: "status" });
  const question = checkbox(
    say("ask-as-question"),
    () => Boolean(page.value?.question),
    (isQuestion) => store.dispatch(askAsQuestion(isQuestion)),
  );
  const answer = button(say("show-page-step"), () => {
    const step = page.value?.step;
    if (step) store.dispatch(inTurn(turnTo(index.value), chooseStep(step)));
  });
  const turn = (to: number): void => store.dispatch(turnTo(to));
  fill(
    card,
    pager({
      labels: { previous: say("previous-page"), next: say("next-page"), close: say("close-page") },
      place: (number, count) => say("page-place", { number, count }),
      index,
      count,
      turn,
      close: () => store.dispatch(closePage),
    }),
    warning,
    text,
    h(
      "div",
      { class: "row" },
      shownWhen(() => Boolean(page.value?.step), question),
      shownWhen(() => Boolean(page.value?.step) && !store.shownStep.value, answer),
      h(
        "span",
        { class: "arranging" },
        button(say("page-earlier"), () => store.dispatch(movePage(-1)), { class: "lens-link" }),
        button(say("page-later"), () => store.dispatch(movePage(1)), { class: "lens-link" }),
        // The second click of a double one would drop the neighbour too.
        h(
          "button",
          {
            type: "button",
            class: "lens-link",
            onclick: (event) => (event as MouseEvent).detail < 2 && store.dispatch(dropPage),
          },
          say("drop-page"),
        ),
      ),
    ),
  );
  effect(() => {
    card.hidden = !page.value;
    warning.textContent = store.manuscript.value?.warnings[index.value] ?? "";
    if (text.value !== (page.value?.text ?? "")) text.value = page.value?.text ?? "";
    fitToText(text);
  });
}
