import { button, h } from "sudoku-lens/ui";
import { PRIMARY } from "../../choice.js";
import type { Action } from "../state/state.js";
import type { Store } from "../store.js";

export function actionButton(store: Store, action: Action): HTMLElement {
  if ("href" in action) return h("a", { class: "lens-button", href: action.href }, action.label);
  const press = (): void => ("act" in action ? action.act() : store.dispatch(action.transition));
  return button(action.label, press, action.isPrimary ? PRIMARY : {});
}
