// What a reader sees while an example or the practice is on its way, and when it does not come.

import { fill, h } from "sudoku-lens/ui";
import { KEYS, recall } from "../storage.ts";
import { say } from "../words.ts";
import { singlePress } from "./single-press.ts";

/** A browser may remember that a script failed, and only a reload makes it forget. */
function waysToRetry(retry: () => void, failures: number): HTMLElement {
  const reload = failures > 1 && singlePress(say("reload-page"), () => location.reload());
  return h("p", { class: "row retry" }, singlePress(say("try-again"), retry), reload);
}

/** Stands in for an example, with the still picture that is its fallback. */
function standIn(example: HTMLElement, offer: HTMLElement): HTMLElement {
  const still = example.firstElementChild?.cloneNode(true);
  const problem = h("p", { class: "quiet" }, say("example-not-loaded"));
  return h("div", {}, still, problem, offer);
}

export function offerToRetryExamples(): void {
  const standIns = new Map<HTMLElement, HTMLElement>();

  // They share one download, so what mends one mends all.
  function retryAll(): void {
    for (const example of standIns.keys()) {
      const step = example.getAttribute("step") ?? "";
      example.removeAttribute("step");
      example.setAttribute("step", step);
    }
  }

  /** Says whether the stand-in had the keyboard's focus. */
  function dismissStandIn(example: HTMLElement): boolean {
    const hadFocus = standIns.get(example)?.contains(document.activeElement) ?? false;
    standIns.get(example)?.remove();
    standIns.delete(example);
    return hadFocus;
  }

  for (const example of document.querySelectorAll("sudoku-lens")) {
    let failures = 0;
    example.addEventListener("error", () => {
      const hadFocus = dismissStandIn(example);
      const element = standIn(example, waysToRetry(retryAll, ++failures));
      standIns.set(example, element);
      example.hidden = true;
      example.after(element);
      if (hadFocus) element.querySelector("button")?.focus();
    });
    example.addEventListener("ready", () => {
      example.hidden = false;
      if (dismissStandIn(example)) example.shadowRoot?.querySelector<HTMLElement>("[part=frame]")?.focus();
    });
  }
}

const loadingNote = (): HTMLElement => h("p", { class: "quiet", role: "status" }, say("loading-practice"));

async function loadPractice(host: HTMLElement, failures: number): Promise<void> {
  const hadFocus = host.contains(document.activeElement);
  fill(host, loadingNote());
  try {
    const { startPractice } = await import("./practice.ts");
    await startPractice(host);
  } catch (error) {
    console.warn(error);
    const problem = h("p", { role: "alert" }, say("practice-not-loaded"));
    const offer = waysToRetry(() => loadPractice(host, failures + 1), failures + 1);
    fill(host, h("div", {}, problem, offer));
  }
  if (!hadFocus) return;
  host.querySelector<HTMLElement>(".grid, button")?.focus({ preventScroll: true });
  host.scrollIntoView({ block: "nearest" });
}

/** The solver is fetched only for a reader who wants to practise, or was doing so. */
export function offerPractice(host: HTMLElement): void {
  const start = (): Promise<void> => loadPractice(host, 0);
  fill(host, singlePress(say("start-practice"), start, "lens-button lens-primary"));
  const { outcome, puzzle } = Object(recall(KEYS.exercises)[host.dataset.technique ?? ""]);
  if (location.hash === "#practice" || (puzzle && !outcome)) start();
}
