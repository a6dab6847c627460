// Brings a static lesson to life: diagrams, progress and practice.

import "sudoku-lens/element";
import { button, fill, h, messageOf } from "sudoku-lens/ui";
import { applyTheme, loadPreferences } from "../preferences.ts";
import { progressOf, saveProgress } from "./progress.ts";

function showTicks(): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-lesson]")) {
    link.querySelector(".tick")?.remove();
    if (progressOf(link.dataset.lesson ?? "").done)
      (link.querySelector("b") ?? link).append(
        h("span", { class: "tick", role: "img", "aria-label": "done" }, "✓"),
      );
  }
}

function offerToResume(): void {
  const order = document.getElementById("order")?.dataset.order?.split(" ") ?? [];
  const done = order.filter((lesson) => progressOf(lesson).done);
  const resume = document.getElementById("resume");
  if (!resume || !done.length) return;
  const next = order.find((lesson) => !done.includes(lesson));
  fill(
    resume,
    next && h("a", { class: "lens-button lens-primary", href: `${next}/` }, "Continue the course"),
    h("span", { class: "quiet" }, `${done.length} of ${order.length} lessons done`),
  );
}

function offerToFinish(lesson: string): void {
  const show = (): void => {
    const { done } = progressOf(lesson);
    toggle.textContent = done ? "✓ Done. Mark as not done" : "Mark this lesson as done";
    toggle.classList.toggle("lens-primary", !done);
  };
  const toggle = button("", () => {
    saveProgress(lesson, { done: !progressOf(lesson).done });
    show();
  });
  show();
  document.getElementById("finish")?.append(toggle);
}

/** The solver is fetched only for a reader who comes near the practice. */
function startPracticeWhenNear(host: HTMLElement): void {
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      try {
        const { startPractice } = await import("./practice.ts");
        await startPractice(host);
      } catch (error) {
        fill(
          host,
          h("p", { role: "alert" }, `Practice could not start. Reload to try again. ${messageOf(error)}`),
        );
      }
    },
    { rootMargin: "1200px" },
  );
  observer.observe(host);
}

applyTheme(loadPreferences().theme);
// The back button can restore a page from before a lesson was finished.
addEventListener("pageshow", () => {
  showTicks();
  offerToResume();
});
const lesson = document.querySelector("article")?.dataset.page;
if (lesson) offerToFinish(lesson);
const practice = document.querySelector<HTMLElement>(".practice");
if (practice) startPracticeWhenNear(practice);
