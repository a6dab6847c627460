// Which techniques the solver may use: up to a level, or one by one.

import { effect } from "@preact/signals-core";
import { type Band, type TechniqueId, techniques } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { checkbox } from "../../choice.js";
import { say } from "../../words.js";
import { bandNames } from "../catalogue.js";
import type { Store } from "../store.js";

const OWN_CHOICE = "";

function harderThan(level: Band): TechniqueId[] {
  const bands = [...bandNames().keys()];
  return techniques().flatMap(({ id, band }) => (bands.indexOf(band) > bands.indexOf(level) ? [id] : []));
}

export function levelChoice(store: Store): HTMLElement {
  const options = [...bandNames()].map(([level, band]) => {
    const name = techniques().findLast((technique) => technique.band === level)?.name ?? "";
    return h(
      "option",
      { value: level },
      harderThan(level).length ? say("level", { band, name }) : say("level-all"),
    );
  });
  const own = h("option", { value: OWN_CHOICE, disabled: true }, say("level-own"));
  const select = h("select", {}, ...options, own);
  select.addEventListener("change", () => store.prefer({ without: harderThan(select.value as Band) }));
  effect(() => {
    const off = String(store.options.value.without);
    select.value = [...bandNames().keys()].find((level) => String(harderThan(level)) === off) ?? OWN_CHOICE;
  });
  return h("label", { class: "field" }, say("up-to-my-level"), select);
}

export function techniqueBoxes(store: Store): HTMLElement {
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
  const uniqueness = checkbox(
    say("assume-uniqueness"),
    () => now.value.uniqueness,
    (on) => store.prefer({ uniqueness: on }),
  );
  return h(
    "details",
    { class: "fold" },
    h("summary", {}, say("choose-techniques")),
    uniqueness,
    h("div", { class: "families" }, ...families),
  );
}
