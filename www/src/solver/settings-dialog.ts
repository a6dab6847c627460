import { type TechniqueId, techniques } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { checkbox, segmented } from "./choice.js";
import { openDialog } from "./dialog.js";
import type { Session } from "./session.js";

export function openSettings(session: Session): void {
  const { theme, uniqueness, without } = session.preferences;
  const toggle = (id: TechniqueId, on: boolean): void => {
    const others = session.preferences.without.filter((other) => other !== id);
    session.prefer({ without: on ? others : [...others, id] });
  };
  const families = [...new Set(techniques().map(({ family }) => family))].map((family) => {
    const members = techniques().filter((technique) => technique.family === family);
    const boxes = members.map(({ id, name }) =>
      checkbox(name, !without.includes(id), (on) => toggle(id, on)),
    );
    return h("fieldset", {}, h("legend", {}, family), ...boxes);
  });
  openDialog(
    "Settings",
    segmented("Theme", { auto: "System", light: "Light", dark: "Dark" }, theme, (chosen) =>
      session.prefer({ theme: chosen }),
    ),
    checkbox("Assume that the puzzle has one solution (uniqueness techniques)", uniqueness, (on) =>
      session.prefer({ uniqueness: on }),
    ),
    h("div", { class: "families" }, ...families),
  ).classList.add("wide");
}
