// What the site remembers in the browser, beside its games. It works without storage, and then simply forgets.

/** Each holds a JSON object. Fields may be added; none may change its meaning. */
export const KEYS = {
  settings: "sudoku-lens:settings",
  lessons: "sudoku-lens:lessons",
  training: "sudoku-lens:training",
  exercises: "sudoku-lens:exercises",
  embed: "sudoku-lens:embed",
} as const;

type Key = (typeof KEYS)[keyof typeof KEYS];

export function recall(key: Key): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** Fields that it does not know, such as a later release's, are kept. False if storage is blocked or full. */
export function remember(key: Key, changes: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ ...recall(key), ...changes }));
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` when another tab changes what the key holds, or may have while this page was put away. */
export function whenChanged(key: Key, listener: () => void): void {
  window.addEventListener("storage", (event) => event.key === key && listener());
  window.addEventListener("pageshow", (event) => event.persisted && listener());
}

let hasAsked = false;

/** Safari otherwise clears a site's storage after a week without a visit. Firefox asks, so this waits for real work. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
