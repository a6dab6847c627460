// A player's work outlasts reloads, other tabs, bad storage and a bad network.

import { describe, expect, test } from "vitest";
import { DEVICES, expectAccessible, LAPTOP, open, SITE, textOf } from "./browser.js";
import { CLASSIC, linkTo, openSolver, solverIn } from "./solver-page.js";

async function anotherTab({ page }, url, device) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(url, SITE).href);
  return solverIn(tab, device);
}

describe.each(DEVICES)("on a %s", (_, device) => {
  const withADigit = async (mark, more) => {
    const solver = await openSolver(linkTo(CLASSIC), { ...device, ...more });
    await solver.choose("Digits");
    await solver.enter(mark);
    return solver;
  };

  test("a wrong digit outlasts a reload, with its undo", async () => {
    const { page, cell, choose, enter, press } = await withADigit("2r1c4");
    await page.reload();
    await choose("Digits");
    await enter("4r1c3");
    await cell("r1c4").toBe("2");
    await press("Undo");
    await press("Undo");
    await cell("r1c4").toBe("candidates 2 6");
  });

  test("a reload with an address that is behind still gives the newest sheet", async () => {
    const { page, cell, enter } = await withADigit("4r1c3");
    const behind = page.url();
    await enter("6r1c4");
    await page.evaluate((url) => history.replaceState(null, "", url), behind);
    await page.reload();
    await cell("r1c4").toBe("6");
  });

  test("an edit of the example that was undone stays undone", async () => {
    const { page, cell, choose, enter, press } = await openSolver("", device);
    await choose("Digits");
    await enter("7r1c2");
    await press("Undo");
    await page.reload();
    await cell("r1c2").toContain("candidates");
    await press("Redo");
    await cell("r1c2").toBe("7");
  });

  test("the logo on the lessons leads back to my puzzle", async () => {
    const { page, cell } = await withADigit("4r1c3");
    await page.getByRole("link", { name: "Learn" }).click();
    await page.locator("a.brand").click();
    await cell("r1c3").toBe("4");
  });

  test("two tabs on one puzzle each keep their own work", async () => {
    const first = await withADigit("4r1c3");
    const second = await anotherTab(first, "", device);
    await second.choose("Digits");
    await second.enter("6r1c4");
    await first.enter("8r1c6");
    for (const { page } of [first, second]) await page.reload();
    await first.cell("r1c6").toBe("8");
    await first.cell("r1c4").toContain("candidates");
    await second.cell("r1c4").toBe("6");
    await second.cell("r1c6").toContain("candidates");
    await first.press("New");
    await first.page.locator(".recent li").last().getByRole("button").first().click();
    await first.cell("r1c4").toBe("6");
  });

  test.each([
    [
      "blocked",
      () => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("") }),
    ],
    ["full", () => Object.assign(Storage.prototype, { setItem: () => document.querySelector("") })],
  ])("with storage %s, the page says so and the address holds the work", async (_, script) => {
    const { page, cell, notice } = await withADigit("5r1c3", {
      prepare: (page) => page.addInitScript(script),
    });
    await textOf(notice).toContain("not keeping your work");
    await page.reload();
    await cell("r1c3").toBe("5");
  });
});

test.each(DEVICES)(
  "on a %s, 200 edits start few workers, and stay within WebKit's allowance of history writes",
  async (_, device) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.workers = 0;
        window.Worker = class extends Worker {
          number = window.workers++;
        };
        const [times, { replaceState }] = [[], history];
        history.replaceState = (...entry) => {
          times.push(performance.now());
          if (times.filter((time) => performance.now() - time < 10_000).length > 100)
            console.error("Too many");
          replaceState.apply(history, entry);
        };
      });
    const { page, choose, select, cell } = await openSolver(linkTo(CLASSIC), { ...device, prepare });
    await choose("Digits");
    await select("r1c3");
    await page.keyboard.type(`${"41".repeat(100)}2`);
    await page.locator("#board canvas").waitFor();
    expect(await page.evaluate("workers")).toBeLessThan(40);
    await page.reload();
    await cell("r1c3").toBe("2");
  },
);

test.each(DEVICES)(
  "on a %s, the worker comes back after the network was lost, and no search runs on the page",
  async (_, device) => {
    const { page, press, title, notice } = await openSolver("", { ...device, tolerate: /ERR_FAILED/ });
    await press("Hide this step");
    await page.context().route(/search-worker/, (route) => route.abort());
    await press("Hint");
    await textOf(notice).toContain("The search could not start");
    await page.context().unrouteAll();
    await press("Hint");
    await textOf(title).toBe("Hint: where to look");
  },
);

test("settings that are changed in two tabs both stand", async () => {
  const first = await openSolver("");
  const tabs = [first, await anotherTab(first, "")];
  const boxIn = ({ page }, name) => page.getByRole("checkbox", { name, exact: true });
  for (const { page, press } of tabs) {
    await press("Settings");
    await page.getByText("Choose them one by one").click();
  }
  await boxIn(tabs[0], "X-Wing").uncheck();
  await expect.poll(() => boxIn(tabs[1], "X-Wing").isChecked()).toBe(false);
  await boxIn(tabs[1], "W-Wing").uncheck();
  const stored = () => first.page.evaluate(() => JSON.parse(localStorage["sudoku-lens:settings"]).without);
  await expect.poll(stored).toEqual(["x-wing", "w-wing"]);
});

test("a lesson that is marked as done in one tab is shown so in the other", async () => {
  const page = await open("learn/w-wing/");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await textOf(other.locator("#finish")).toContain("Mark this lesson as done");
  await page.getByRole("button", { name: "Mark this lesson as done" }).click();
  await textOf(other.locator("#finish")).toContain("✓ Done");
});

test("playing asks for storage that lasts, and looking does not", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;
    });
  const { page, choose, enter } = await openSolver(linkTo(CLASSIC), { ...LAPTOP, prepare });
  await choose("Digits");
  expect(await page.evaluate("asked")).toBe(0);
  for (const mark of ["4r1c3", "6r1c4"]) await enter(mark);
  expect(await page.evaluate("asked")).toBe(1);
});

test.each(DEVICES)(
  "on a %s, a game is deleted, put back, and restored elsewhere from a backup",
  async (_, device) => {
    const { page, choose, enter, press } = await openSolver(linkTo(CLASSIC), device);
    await choose("Digits");
    await enter("4r1c3");
    await press("New");
    const listed = page.locator(".recent li");
    await textOf(listed).toContain("50 cells to go");
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Delete/ }).click();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(":game:");
    await press("Put it back");
    expect(await listed.count()).toBe(1);
    await press("Close");
    await press("Settings");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save a backup")]);

    const elsewhere = await openSolver("", device);
    await elsewhere.press("Settings");
    await elsewhere.page.locator("dialog input[type=file]").setInputFiles(await download.path());
    await textOf(elsewhere.notice).toContain("1 game came back");
    await elsewhere.press("New");
    await elsewhere.page.getByRole("button", { name: /^50 cells to go/ }).click();
    await elsewhere.cell("r1c3").toBe("4");
  },
);

test("a saved game opens with its player's own notes, and is not told of a mistake", async () => {
  const notes = "0,2,1;0,2,2;0,3,5;";
  const board = CLASSIC.replaceAll(".", "0");
  const boards = [{ uid: 1, type: "Default9x9", initialBoard: board }];
  const { paste, press, cell, title, notice } = await openSolver("");
  await paste(JSON.stringify({ boards, savedGames: [{ uid: 1, currentBoard: board, notes }] }));
  await cell("r1c3").toBe("candidates 1 2");
  await cell("r1c6").toBe("empty");
  await textOf(notice).toContain("the 5 in r1c4");
  await press("Hint");
  await textOf(title).toBe("Hint: where to look");
});

test("the page shows a grid while the solver loads", async () => {
  const page = await open(linkTo(CLASSIC), { ...LAPTOP, prepare: (page) => page.route(/\.wasm$/, () => {}) });
  await textOf(page.locator("#step")).toBe("Loading the solver…");
  const content = () => getComputedStyle(document.querySelector("#board"), "::before").backgroundImage;
  expect(await page.evaluate(content)).toContain("linear-gradient");
});
