/** The element's attributes. Figures, code blocks and the embed page's address use the same names. */
export const ATTRIBUTES = [
  "step",
  "story",
  "page",
  "own-words",
  "answers",
  "position",
  "notes",
  "puzzle",
  "technique",
  "chain",
  "theme",
  "layout",
  "caption",
  "still",
  "hide-answer",
  "solver",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Sets each attribute that `lookUp` has, and removes the others. */
export function setAttributes(
  element: Element,
  lookUp: (name: Attribute) => string | null | undefined,
): void {
  for (const name of ATTRIBUTES) {
    const value = lookUp(name);
    if (typeof value !== "string") element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** A switch is on when it is present, unless it says that it is not. */
export function isOn(element: Element, name: Attribute): boolean {
  return !["false", "no", "off", "0", undefined].includes(element.getAttribute(name)?.trim().toLowerCase());
}

const LAYOUTS = ["auto", "grid", "close-up", "strip"] as const;

export type ChosenLayout = (typeof LAYOUTS)[number];

/** There is none if the attribute names none. */
export function layoutOf(element: Element): ChosenLayout | undefined {
  const written = element.getAttribute("layout")?.trim().toLowerCase() || "auto";
  return LAYOUTS.find((layout) => layout === written);
}
