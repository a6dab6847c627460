// Accuracy and time for each technique.

import { type TechniqueId, techniques } from "sudoku-lens";
import { h } from "sudoku-lens/ui";
import { say } from "../../words.ts";
import { practiceAddress } from "../addresses.ts";
import { accuracyOf, attempted, RECENT, secondsOf } from "../scores.ts";
import type { Attempt, Skill, Training } from "../training.ts";

/** A bar is full at this many seconds. */
const LONGEST = 180;

type Look = "right" | "partly" | "missed";

const LOOKS: Record<Attempt["outcome"], Look> = {
  right: "right",
  other: "right",
  helped: "partly",
  lucky: "partly",
  missed: "missed",
  stumbled: "missed",
};

function bars({ attempts }: Skill): HTMLElement {
  const recent = attempts.slice(-RECENT);
  const drawn = recent.map(({ outcome, seconds }) => {
    const bar = h("i", { class: LOOKS[outcome] });
    // The root keeps quick answers apart from each other.
    bar.style.height = `${25 + 75 * Math.sqrt(Math.min(1, seconds / LONGEST))}%`;
    return bar;
  });
  const looks = recent.map(({ outcome }) => say("attempt", { look: LOOKS[outcome] }));
  return h("span", { class: "bars", role: "img", "aria-label": say("attempts", { looks }) }, ...drawn);
}

function row(id: TechniqueId, name: string, skill: Skill): HTMLElement {
  const seconds = secondsOf(skill);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("a", { href: practiceAddress(id) }, name)),
    h("td", {}, bars(skill)),
    h("td", {}, say("percent", { percent: Math.round(100 * accuracyOf(skill)) })),
    h("td", {}, seconds === undefined ? "" : say("in-seconds", { seconds })),
  );
}

export function chartOf(training: Training): HTMLElement[] {
  const skills = new Map(attempted(training));
  const rows = techniques().flatMap(({ id, name }) => {
    const skill = skills.get(id);
    return skill ? [row(id, name, skill)] : [];
  });
  if (!rows.length) return [];
  const headings = [say("technique"), say("chart-latest"), say("chart-right"), say("chart-time")];
  const key = (["right", "partly", "missed"] as const).map((look) =>
    h("span", {}, h("span", { class: "bars" }, h("i", { class: look })), say("attempt", { look })),
  );
  return [
    h("h2", {}, say("chart-heading")),
    h(
      "table",
      { class: "chart" },
      h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, ...rows),
    ),
    h("p", { class: "quiet key" }, ...key, h("span", {}, say("chart-key"))),
  ];
}
