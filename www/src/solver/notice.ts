import { button, fill, h, iconButton } from "sudoku-lens/ui";
import { whenChanged } from "./redraw.js";
import type { Session } from "./session.js";

export function bindNotice(session: Session, container: HTMLElement): void {
  const draw = (): void => {
    const { notice } = session;
    fill(container);
    if (!notice) return;
    const actions = notice.actions?.map(({ label, run }) => button(label, run)) ?? [];
    const close = iconButton("close", "Dismiss", () => session.tell(undefined));
    fill(
      container,
      h(
        "div",
        { class: notice.isError ? "notice error" : "notice" },
        h("p", {}, notice.text),
        ...actions,
        close,
      ),
    );
  };
  session.watch(whenChanged(() => [session.notice], draw));
}
