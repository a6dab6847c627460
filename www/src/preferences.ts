// The settings, and the theme that they choose.

import type { Aim, TechniqueId, Theme } from "sudoku-lens";
import { KEYS, recall, remember } from "./storage.js";

/** Stored as JSON. Fields may be added; none may change its meaning. */
export interface Preferences {
  theme: Theme | "auto";
  /** The techniques that are switched off, so that any new one starts switched on. */
  without: TechniqueId[];
  uniqueness: boolean;
  /** Whether steps are shown without being asked for. */
  spoilers: boolean;
  /** Which solve path is shown. */
  aim: Aim;
  /** Whether conclusions are written as `-6 r5c3`. */
  signs: boolean;
  /** Whether a step's notation and its other views are unfolded. */
  notation: boolean;
  /** How the board frames a step. */
  layout: "auto" | "grid" | "close-up";
  /** Whether a step is laid flat as well. */
  strip: boolean;
}

export type ChosenView = "simple" | "full";

export function loadPreferences(): Preferences {
  const { theme, without, uniqueness, spoilers, aim, signs, notation, layout, strip } = recall(KEYS.settings);
  return {
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    without: Array.isArray(without) ? without : [],
    uniqueness: uniqueness !== false,
    spoilers: spoilers !== false,
    aim: aim === "easiest" || aim === "shortest" ? aim : "lean",
    signs: signs === true,
    notation: notation === true,
    layout: layout === "grid" || layout === "close-up" ? layout : "auto",
    strip: strip === true,
  };
}

export function savePreferences(changes: Partial<Preferences>): void {
  remember(KEYS.settings, changes);
}

/** Someone who never came in by the front door has the view that they have always had. */
export function loadView(): ChosenView {
  return recall(KEYS.settings).view === "simple" ? "simple" : "full";
}

export function saveView(view: ChosenView): void {
  remember(KEYS.settings, { view });
}

export const systemIsDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");

/** Themes the page, and returns the theme that results. */
export function applyTheme(theme: Preferences["theme"]): Theme {
  document.documentElement.dataset.theme = theme;
  if (theme !== "auto") return theme;
  return systemIsDark.matches ? "dark" : "light";
}

/** Themes the page, and tells `show` of the theme now and whenever the system's changes. */
export function followTheme(show: (theme: Theme) => void): void {
  const dress = (): void => show(applyTheme(loadPreferences().theme));
  systemIsDark.addEventListener("change", dress);
  dress();
}
