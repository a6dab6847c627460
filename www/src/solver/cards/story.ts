// The story's tab: ways to start one, and then its title and its list of pages.

import { computed, effect } from "@preact/signals-core";
import type { Page } from "sudoku-lens";
import { button, fill, h, setAvailable } from "sudoku-lens/ui";
import { PRIMARY, shownWhen } from "../../choice.js";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { isSingle } from "../catalogue.js";
import { openPublish } from "../sharing/share.js";
import { appliedSteps } from "../state/game.js";
import { manuscriptOf } from "../state/manuscript.js";
import { onScreen } from "../state/on-screen.js";
import { withChainOnPage } from "../state/paging.js";
import { type Transition, tell } from "../state/state.js";
import { discardStory, entitle, insertPage, startStory, turnTo } from "../state/story.js";
import { pageAt, pagesOfMoves, pagesOfPath } from "../state/story-pages.js";
import type { Store } from "../store.js";
import { keepingFocus } from "./keeping-focus.js";
import { bringBoardIntoView } from "./step-button.js";

const addWhatIsShown: Transition = (state) => {
  const page = pageAt(onScreen(state));
  return (page ? insertPage(page) : tell({ text: say("mend-before-page") }))(state);
};

function starters({ store, analysis }: App): HTMLElement {
  const hasMoves = store.part(({ game }) => appliedSteps(game).length > 0);
  const timeline = computed(() => analysis.timeline.standing.value.found);
  const fromMoves = button(say("story-from-moves"), () => {
    const advice = { text: say("apply-steps-first") };
    store.dispatch(hasMoves.value ? startStory(pagesOfMoves(store.state.game, isSingle)) : tell(advice));
  });
  const fromPath = button(say("story-from-path"), () => {
    if (timeline.value) store.dispatch(startStory(pagesOfPath(timeline.value)));
  });
  effect(() => setAvailable(fromMoves, hasMoves.value));
  return h(
    "div",
    { class: "result" },
    h("p", { class: "tally" }, say("story-invitation")),
    fromMoves,
    shownWhen(() => Boolean(timeline.value), fromPath),
    button(say("story-from-board"), () => store.dispatch(addWhatIsShown)),
  );
}

function pageItem(
  store: Store,
  { step, text, question }: Page,
  index: number,
  warning?: string,
): HTMLElement {
  const onclick = (): void => {
    store.dispatch(turnTo(index));
    bringBoardIntoView();
  };
  const name = step ? (question ? say("page-question") : step.name) : say("page-position");
  const control = h(
    "button",
    { type: "button", onclick, "aria-current": store.state.game.now.page === index && "step" },
    h("b", {}, say("numbered", { number: index + 1, name })),
    warning && h("em", { class: "gain", "data-verdict": "false" }, say("page-does-not-follow")),
    h("span", {}, text ?? (question ? "" : step?.summary)),
  );
  return h("li", {}, control);
}

function contents(app: App): HTMLElement {
  const { store } = app;
  const current = store.part((state) => state.game.now.page);
  const title = h("input", {
    type: "text",
    "aria-label": say("story-title"),
    placeholder: say("story-title"),
    oninput: () => store.dispatch(entitle(title.value)),
  });
  const list = h("ol", { class: "steps", "aria-label": say("story-pages") });
  effect(() => {
    const { read, warnings = [] } = store.manuscript.value ?? {};
    if (title.value !== (read?.title ?? "")) title.value = read?.title ?? "";
    const items = read?.pages.map((page, index) => pageItem(store, page, index, warnings[index])) ?? [];
    const hadFocus = list.contains(document.activeElement);
    fill(list, ...items);
    const open = items[current.value ?? -1]?.querySelector("button");
    if (hadFocus) open?.focus({ preventScroll: true });
  });
  const publish = (): void => {
    const manuscript = manuscriptOf(withChainOnPage(store.state.game.now));
    if (manuscript) openPublish(app, manuscript);
  };
  return h(
    "div",
    { class: "result" },
    title,
    list,
    button(say("add-page"), () => store.dispatch(addWhatIsShown)),
    h(
      "div",
      { class: "row" },
      button(say("publish"), publish, PRIMARY),
      button(say("discard"), () => store.dispatch(discardStory)),
    ),
  );
}

export function storyPanel(app: App): HTMLElement {
  const [empty, written] = [starters(app), contents(app)];
  const panel = h("div", {}, empty, written);
  effect(() =>
    keepingFocus(panel, () => {
      empty.hidden = Boolean(app.store.manuscript.value);
      written.hidden = !empty.hidden;
    }),
  );
  return panel;
}
