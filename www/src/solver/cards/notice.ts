import { effect } from "@preact/signals-core";
import { button, fill, h, iconButton } from "sudoku-lens/ui";
import { say } from "../../words.js";
import { tell } from "../state/state.js";
import type { Store } from "../store.js";

export function bindNotice(store: Store, container: HTMLElement): void {
  const current = store.part((state) => state.notice);
  effect(() => {
    const notice = current.value;
    fill(container);
    if (!notice) return;
    const actions = notice.actions?.map((action) =>
      button(action.label, () => ("act" in action ? action.act() : store.dispatch(action.transition))),
    );
    const close = iconButton("close", say("dismiss"), () => store.dispatch(tell(undefined)));
    const kind = notice.isError ? "notice error" : "notice";
    fill(container, h("div", { class: kind }, h("p", {}, notice.text), ...(actions ?? []), close));
  });
}
