import { effect } from "@preact/signals-core";
import { fill, h, iconButton } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { tell } from "../state/state.js";
import type { Store } from "../store.js";
import { actionButton } from "./action-button.js";

export function bindNotice(store: Store, container: HTMLElement): void {
  const current = store.part((state) => state.notice);
  effect(() => {
    const notice = current.value;
    fill(container);
    if (!notice) return;
    const actions = notice.actions?.map((action) => actionButton(store, action)) ?? [];
    const close = iconButton("close", say("dismiss"), () => store.dispatch(tell(undefined)));
    const text = h("p", {}, notice.term && h("dfn", {}, notice.term), notice.text);
    const kind = notice.isError ? "notice error" : "notice";
    fill(container, h("div", { class: kind }, text, ...actions, close));
  });
}
