import { type TechniqueId, techniques } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { canWorkOffline, keepEverything } from "../../offline/page.js";
import type { App } from "../app.js";
import { checkbox, segmented } from "../choice.js";
import { backupRow } from "./backup.js";
import { openDialog } from "./dialog.js";

function offlineRow(): HTMLElement {
  const status = h(
    "span",
    { class: "quiet", role: "status" },
    "The solver, and lessons that you open, are kept already.",
  );
  const keep = button("Keep everything for offline use", async () => {
    status.textContent = "Fetching…";
    status.textContent = (await keepEverything())
      ? "All the lessons and the picture reader now work offline."
      : "Not all of it could be kept. Check the connection, reload, and try again.";
  });
  return h("div", { class: "row" }, keep, status);
}

export function openSettings(app: App): void {
  const { store } = app;
  const now = store.part((state) => state.preferences);
  const toggle = (id: TechniqueId, on: boolean): void => {
    const others = store.state.preferences.without.filter((other) => other !== id);
    store.prefer({ without: on ? others : [...others, id] });
  };
  const families = [...new Set(techniques().map(({ family }) => family))].map((family) => {
    const members = techniques().filter((technique) => technique.family === family);
    const boxes = members.map(({ id, name }) =>
      checkbox(
        name,
        () => !now.value.without.includes(id),
        (on) => toggle(id, on),
      ),
    );
    return h("fieldset", {}, h("legend", {}, family), ...boxes);
  });
  const dialog = openDialog(
    "Settings",
    segmented(
      "Theme",
      { auto: "System", light: "Light", dark: "Dark" },
      () => now.value.theme,
      (chosen) => store.prefer({ theme: chosen }),
    ),
    checkbox(
      "Assume that the puzzle has one solution (uniqueness techniques)",
      () => now.value.uniqueness,
      (on) => store.prefer({ uniqueness: on }),
    ),
    canWorkOffline && offlineRow(),
    backupRow(app, () => dialog.close()),
    h("div", { class: "families" }, ...families),
  );
  dialog.classList.add("wide");
}
