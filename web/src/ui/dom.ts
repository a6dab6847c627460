type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | EventListener>;

/** Makes an element. Strings become text, never markup; attributes named `on…` become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: Child, onclick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return h("button", { type: "button", class: "lens-button", onclick, ...attributes }, label);
}

const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10h-10a5 5 0 0 0 0 10h2",
  erase: "M9 5h12v14h-12l-6-7zM12 9l6 6M18 9l-6 6",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  "close-up": "M10 4a6 6 0 1 0 0 12a6 6 0 0 0 0-12M15 15l5 5M10 7.5v5M7.5 10h5",
  strip: "M2 8h7v8H2zM15 8h7v8h-7zM9 12h6",
  close: "M6 6l12 12M18 6l-12 12",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = [
    document.createElementNS(namespace, "svg"),
    document.createElementNS(namespace, "path"),
  ];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "lens-icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name: keyof typeof ICONS, label: string, onclick: () => void): HTMLButtonElement {
  return button(icon(name), onclick, { "aria-label": label, title: label });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. The handler must check for itself. */
export function setAvailable(control: HTMLElement, available: boolean): void {
  control.setAttribute("aria-disabled", String(!available));
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
