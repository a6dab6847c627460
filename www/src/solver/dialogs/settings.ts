import { type TechniqueId, techniques } from "sudoku-lens";
import { button, h } from "sudoku-lens/ui";
import { canWorkOffline, keepEverything } from "../../offline/page.js";
import { say } from "../../words.js";
import type { App } from "../app.js";
import { checkbox, segmented } from "../choice.js";
import { backupRow } from "./backup.js";
import { openDialog } from "./dialog.js";

function offlineRow(): HTMLElement {
  const status = h("span", { class: "quiet", role: "status" }, say("offline-so-far"));
  const keep = button(say("offline-keep"), async () => {
    status.textContent = say("offline-fetching");
    status.textContent = (await keepEverything()) ? say("offline-kept") : say("offline-failed");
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
  const names = new Map(techniques().map(({ familyId, familyName }) => [familyId, familyName]));
  const families = [...names].map(([familyId, familyName]) => {
    const members = techniques().filter((technique) => technique.familyId === familyId);
    const boxes = members.map(({ id, name }) =>
      checkbox(
        name,
        () => !now.value.without.includes(id),
        (on) => toggle(id, on),
      ),
    );
    return h("fieldset", {}, h("legend", {}, familyName), ...boxes);
  });
  const dialog = openDialog(
    say("settings"),
    segmented(
      say("theme"),
      { auto: say("theme-system"), light: say("theme-light"), dark: say("theme-dark") },
      () => now.value.theme,
      (chosen) => store.prefer({ theme: chosen }),
    ),
    checkbox(
      say("assume-uniqueness"),
      () => now.value.uniqueness,
      (on) => store.prefer({ uniqueness: on }),
    ),
    canWorkOffline && offlineRow(),
    backupRow(app, () => dialog.close()),
    h("div", { class: "families" }, ...families),
  );
  dialog.classList.add("wide");
}
