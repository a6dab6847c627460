// Solving on the board: selecting, notes, markup, typing and chains.

import { readFileSync } from "node:fs";
import { encode, generate, parse, write } from "sudoku-lens";
import { describe, expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import { DEVICES, expectAccessible, placeOf, textOf, toneOf } from "./browser.js";
import { CLASSIC, linkTo, openSolver } from "./solver-page.js";

describe.each(DEVICES)("on a %s", (_, device) => {
  const play = async (mode, puzzle = CLASSIC) => {
    const solver = await openSolver(linkTo(puzzle), device);
    await solver.choose(mode);
    return solver;
  };

  test("selecting a cell changes nothing, and a note comes back at a second press", async () => {
    const { select, press, cell } = await play("Notes");
    await select("r4c3");
    await press("1");
    await cell("r4c3").toBe("candidates 2 5 9");
    await press("1");
    await cell("r4c3").toBe("candidates 1 2 5 9");
  });

  test.each(["Erase", "Mend it"])(
    "%s takes out a wrong digit, and no erased mark comes back",
    async (way) => {
      const { enter, choose, press, cell, title } = await play("Notes");
      await enter("2r1c8");
      await choose("Digits");
      await enter("2r3c9");
      await textOf(title).toBe("There is a mistake");
      await press(way);
      await cell("r3c9").toBe("candidates 2 4 7");
      await cell("r1c8").toBe("candidates 1 4 9");
    },
  );

  test("a clash stands and is shown, and with no spoilers a hidden mistake waits to be asked for", async () => {
    const { page, enter, press, title, sentence, canvas } = await play("Digits");
    await page.getByLabel("No spoilers").check();
    await enter("5r1c3");
    await textOf(title).toBe("Digits clash");
    expect(await toneOf(canvas, "1r1c1")).toBe("red");
    await press("1");
    await textOf(title).toBe("Your move");
    await press("Check my work");
    await textOf(title).toBe("There is a mistake");
    await press("Show where");
    await textOf(sentence).toContain("the 1 in r1c3 is wrong");
  });

  test("partial notes are not taken for the candidates, and completing them shows what was overlooked", async () => {
    const { page, choose, select, press, cell, sentence, notice } = await play("Notes");
    await page.getByLabel("No spoilers").check();
    await choose("My own");
    await press("Several");
    await select("r1c3");
    await select("r2c3");
    await press("2");
    await cell("r2c3").toBe("candidates 2");
    await cell("r1c4").toBe("empty");
    await press("Check my work");
    await textOf(notice).toContain("No mistakes");
    await press("Dismiss");
    await press("Complete my notes");
    await textOf(sentence).toContain("lacked 4 candidates");
    await cell("r1c3").toBe("candidates 1 2 4");
  });

  test("colours, arrows and labels are undone, shared and exported", async () => {
    const { page, choose, select, enter, press, canvas } = await play("Colour");
    await select("r1c3");
    await press("Orange");
    await choose("Marks");
    await enter("2r1c4");
    await choose("Arrows");
    await enter("1r1c3");
    await enter("1r3c1");
    await choose("Labels");
    await select("r5c5");
    await page.getByRole("textbox", { name: "Label" }).fill("AB");
    await press("Write it");
    await expectAccessible(page);
    const exported = async () => {
      await press("Share");
      await press("A forum or chat");
      await page.getByText("GIF, SVG and text").click();
      const [download] = await Promise.all([page.waitForEvent("download"), press("SVG")]);
      await press("Close");
      return readFileSync(await download.path(), "utf8");
    };
    const pictures = [await exported()];
    const other = await openSolver(page.url(), device);
    await other.page.getByLabel("No spoilers").check();
    expect([await toneOf(other.canvas, "7r1c3"), await toneOf(other.canvas, "2r1c4")]).toEqual([
      "gold",
      "blue",
    ]);
    for (let undos = 0; undos < 4; undos++) {
      await press("Undo");
      pictures.push(await exported());
    }
    expect(new Set(pictures).size).toBe(5);
    expect(await toneOf(canvas, "7r1c3")).toBe("plain");
  });

  test("typed givens that clash stay in place, and typing ends with the grid", async () => {
    const { page, press, cell, title, sentence, enter } = await openSolver("", device);
    await press("New");
    await press("Type it into the grid");
    await page.keyboard.type("53");
    await press("Skip");
    await page.keyboard.type("050000600195000");
    await textOf(title).toBe("Type the givens");
    await textOf(sentence).toContain("5 is repeated");
    await cell("r1c5").toBe("5, given");
    await cell("r2c1").toBe("6, given");
    await page.keyboard.type(`${CLASSIC.slice(18)}7`);
    await cell("r1c1").toBe("5, given");
    await enter("4r1c3");
    await cell("r1c3").toBe("4");
  });

  test("a double-click gives one grade or one step, and a hint outlasts a change of mode", async () => {
    const { page, press, choose, title, grid } = await openSolver(linkTo(CLASSIC), device);
    const marks = async () => (await grid()).split("candidates").length;
    const twice = (name) => page.getByRole("button", { name, exact: true }).dblclick({ delay: 120 });
    const before = await marks();
    await twice("Apply");
    expect(await marks()).toBe(before - 1);
    await press("Hide this step");
    await twice("Hint");
    await textOf(title).toBe("Hint: where to look");
    await choose("Digits");
    await textOf(title).toBe("Hint: where to look");
  });

  test("a chain with a group is built by cell and digit, and Undo takes back a node", async () => {
    const { puzzle, step } = example("Grouped AIC Type 1");
    const { page, select, press, sentence } = await play("Chain", puzzle);
    await press("Several");
    for (const { candidates } of step.graph.nodes) {
      for (const mark of candidates) await select(mark.slice(1));
      await press(candidates[0][0]);
    }
    await textOf(sentence).toContain(step.eliminations[0].slice(1));
    await page.keyboard.press("ControlOrMeta+Z");
    await textOf(sentence).toBe("That weak link holds. Now add a strong link.");
  });

  test("Undo and No spoilers are in view from the start", async () => {
    const { page } = await openSolver("", device);
    for (const control of [page.getByRole("button", { name: "Undo" }), page.getByLabel("No spoilers")]) {
      const { y, height } = await control.boundingBox();
      expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    }
  });
});

test("cells are selected by drag, Shift and Ctrl, and the keys act on them all", async () => {
  const { page, canvas, choose, select, cell } = await openSolver(linkTo(CLASSIC));
  await choose("Notes");
  await choose("My own");
  const box = await canvas.boundingBox();
  const moveTo = (mark) =>
    page.mouse.move(box.x + placeOf(mark).x * box.width, box.y + placeOf(mark).y * box.width, { steps: 8 });
  await moveTo("5r1c7");
  await page.mouse.down();
  await moveTo("5r1c9");
  await page.mouse.up();
  await page.keyboard.press("Shift+ArrowDown");
  await select("r3c9", ["ControlOrMeta"]);
  await page.keyboard.press("z");
  await page.keyboard.press("Shift+Digit4");
  for (const noted of ["r1c7", "r1c8", "r1c9", "r2c9", "r3c9"]) await cell(noted).toBe("candidates 4");
  await cell("r2c8").toBe("empty");
  await page.keyboard.press("Delete");
  await cell("r1c8").toBe("empty");
  await page.keyboard.press("?");
  await textOf(page.getByRole("dialog")).toContain("Select more cells");
  await expectAccessible(page);
});

test("a loop that removes nothing is recognised", async () => {
  const { puzzle, step } = example("Naked Pair");
  const { press, choose, touch, sentence } = await openSolver(`#step=${encode(puzzle, step)}`);
  await press("Apply");
  await choose("Chain");
  const [first, second] = step.graph.sets[0].members;
  const [a, b] = parse(puzzle)[0].candidates[(first[1] - 1) * 9 + (first[3] - 1)];
  for (const mark of [a + first, b + first, b + second, a + second]) await touch(mark);
  await textOf(sentence).toContain("closes into a loop");
});

test.each(DEVICES)("on a %s, lone notes that would clash are offered as notes", async (_, device) => {
  const cells = [...CLASSIC].map((digit) => digit.replace(".", "0"));
  Object.assign(cells, { 2: "12", 3: "26", 5: "26", 6: "148", 10: "7", 11: "7" });
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9).join("  "));
  const { paste, press, cell } = await openSolver("", device);
  await paste(rows.join("\n"));
  await press("Open them as notes");
  await cell("r2c2").toBe("candidates 7");
  await cell("r2c1").toBe("6, given");
});

test.each(DEVICES)(
  "on a %s, a grid whose chain cannot be read opens with a note on the chain",
  async (_, device) => {
    const { puzzle } = generate({ seed: 1, band: "hard" });
    const { paste, notice, cell } = await openSolver("", device);
    await paste(`${write(puzzle.text, "grid")}\n(1=2)r1c1 - (2)r1c0 = (2)r5c5 => r1c5<>1`);
    await textOf(notice).toContain("The chain cannot be read");
    const given = puzzle.givens.search(/\d/);
    await cell(`r1c${given + 1}`).toContain(puzzle.givens[given]);
  },
);
