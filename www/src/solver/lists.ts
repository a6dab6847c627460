import { fill, h } from "sudoku-lens/ui";
import { availableList } from "./available-list.js";
import { checkbox, segmented } from "./choice.js";
import { pathList } from "./path-list.js";
import type { Session } from "./session.js";

/** The solve path and the available steps, which a player who wants only hints can put away. */
export function bindLists(session: Session, card: HTMLElement): void {
  const panels = { path: pathList(session), available: availableList(session) };
  const show = (chosen: keyof typeof panels): void => {
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== chosen;
  };
  const tabs = segmented("List", { path: "Solve path", available: "Available now" }, "path", show);
  const lists = h("div", { class: "lists" }, tabs, panels.path, panels.available);
  const hide = checkbox(
    "No spoilers: show steps only when I ask",
    !session.preferences.spoilers,
    (hidden) => {
      session.prefer({ spoilers: !hidden });
      if (hidden) session.dismissStep();
    },
  );
  show("path");
  fill(card, lists, hide);
  session.watch(() => {
    lists.hidden = !session.preferences.spoilers;
  });
}
