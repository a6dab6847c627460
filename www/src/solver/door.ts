// The front door. It is in the page from the start, and what is asked of it waits for the solver.

import type { Band } from "sudoku-lens";
import type { App } from "./app.js";
import { dealWithNotice, puzzleOfTheDay } from "./opening/dealer.js";
import { openFile } from "./opening/files.js";

export function bindDoor(started: Promise<App>, door: HTMLElement): void {
  const enter = async (wish: (app: App) => void): Promise<void> => {
    door.classList.add("waiting");
    const app = await started;
    door.classList.remove("waiting");
    wish(app);
  };
  const onPress = (selector: string, wish: (app: App, control: HTMLElement) => void): void => {
    for (const control of door.querySelectorAll<HTMLElement>(selector))
      control.addEventListener("click", () => enter((app) => wish(app, control)));
  };
  onPress("#door-type", ({ opener }) => opener.openBlank());
  onPress("#door-full", ({ store }) => store.chooseView("full"));
  onPress("[data-band]", (app, { dataset }) => dealWithNotice(app, puzzleOfTheDay(dataset.band as Band)));

  for (const chooser of door.querySelectorAll<HTMLInputElement>("[type=file]")) {
    const take = (): void => {
      const [file] = chooser.files ?? [];
      // So that the same file can be chosen again.
      chooser.value = "";
      if (file) enter(({ store, opener }) => openFile(file, store, opener));
    };
    chooser.addEventListener("change", take);
    // It may have been chosen before this script arrived.
    take();
  }
}
