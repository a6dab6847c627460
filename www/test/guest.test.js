// How a diagram behaves in somebody else's page: focus, room, theme and paper.

import { readdirSync, readFileSync } from "node:fs";
import { encode, generate } from "sudoku-lens";
import { describe, expect, test } from "vitest";
import { example } from "../../web/test/examples.js";
import * as snippets from "../src/embed/snippets.ts";
import { block, chain, element, embedding, expectDrawn, stored, visit } from "./blog.js";
import { LAPTOP, PHONE, SITE, textOf } from "./browser.js";

const path = { puzzle: generate({ seed: 1, technique: "w-wing" }).puzzle.text };
const exclusion = example("Aligned Pair Exclusion Type 1");
const table = { step: encode(exclusion.puzzle, exclusion.step) };
const figure = (fields) => snippets.figureSnippet(embedding(fields));
const FAR = '<div style="height:5000px"></div>';
const LONG_CAPTION = "A caption that goes on for some time, as captions will. ".repeat(5).trim();

const themeOf = (lens) =>
  expect.poll(() =>
    lens
      .locator("canvas")
      .evaluate((canvas) =>
        canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0] < 128 ? "dark" : "light",
      ),
  );

/** The text of each control or passage that reaches out of the diagram or the window, or scrolls within itself. */
const cutOff = (lens) =>
  lens.evaluate(({ shadowRoot }, isFramed = self !== top) => {
    const frame = shadowRoot.querySelector(".frame").getBoundingClientRect();
    const bottom = isFramed ? Math.min(frame.bottom, innerHeight) : frame.bottom;
    const parts = shadowRoot.querySelectorAll(
      ".panel :is(button, a, input, strong), .lens-sentence, .lens-pairs :is(table, li), .caption",
    );
    return [...parts]
      .filter((part) => {
        const box = part.getBoundingClientRect();
        const scrolls = part.matches("p") && part.scrollHeight > part.clientHeight;
        return (
          part.checkVisibility() &&
          (box.right > frame.right - 4 * !part.matches("p") || box.bottom > bottom || scrolls)
        );
      })
      .map((part) => part.textContent);
  });

describe("focus", () => {
  const holdingWasm = () => {
    const { promise, resolve } = withResolvers();
    const prepare = (page) => page.route(/\.wasm/, (route) => promise.then(() => route.continue()));
    return { prepare, release: resolve };
  };
  function withResolvers() {
    let resolve;
    return { promise: new Promise((done) => (resolve = done)), resolve };
  }
  const isFocused = (locator) => locator.evaluate((it) => it.matches(":focus"));

  test.each([
    ["an element", element, 2],
    ["a figure", figure, 2],
    ["a code block", block, 1],
  ])("Tab reaches the controls of %s that is drawn under it", async (_, form, tabs) => {
    const { prepare, release } = holdingWasm();
    const page = await visit(`<button>Before</button>${FAR}${form({ step: stored })}<button>After</button>`, {
      prepare,
    });
    await page.locator("sudoku-lens .frame").waitFor();
    await page.getByRole("button", { name: "Before" }).focus();
    for (let tab = 0; tab < tabs; tab++) await page.keyboard.press("Tab");
    release();
    await page.locator("canvas").waitFor();
    expect(await page.evaluate("document.activeElement.localName")).toBe("sudoku-lens");
    await page.keyboard.press("Tab");
    expect(await isFocused(page.locator("sudoku-lens").getByRole("button").first())).toBe(true);
  });

  test("it stays with a figure that is upgraded, and with a diagram that is given another step", async () => {
    const page = await visit(figure({ step: stored }), { script: "" });
    await page.getByRole("link").focus();
    await page.addScriptTag({ type: "module", url: `${SITE}embed.js` });
    const lens = page.locator("sudoku-lens");
    await expectDrawn(lens, chain.step);
    expect(await isFocused(lens.locator(".frame"))).toBe(true);
    await lens.getByRole("button", { name: "Explain" }).focus();
    await lens.evaluate((it, step) => it.setAttribute("step", step), table.step);
    await textOf(lens.locator("strong")).toBe(exclusion.step.name);
    expect(await isFocused(lens.locator(".frame"))).toBe(true);
  });
});

describe("room", () => {
  test.each([260, 300, 340, 380])("a column of %i px cuts off no control", async (width) => {
    const page = await visit(`<div style="width:${width}px">${element(path)}${element(table)}</div>`);
    for (const lens of await page.locator("sudoku-lens").all()) {
      await lens.scrollIntoViewIfNeeded();
      await lens.getByRole("button", { name: "Explain" }).click();
      expect(await cutOff(lens)).toEqual([]);
    }
    expect((await page.getByRole("slider").boundingBox()).width).toBeGreaterThan(100);
  });

  test("a phone shows all the words of an example of each technique", async () => {
    const bank = new URL("../learn/bank/", import.meta.url);
    const steps = readdirSync(bank).flatMap(
      (file) => JSON.parse(readFileSync(new URL(file, bank))).examples?.[0]?.stored ?? [],
    );
    expect(steps.length).toBeGreaterThan(50);
    const page = await visit(`<div style="width:332px">${element({ step: stored })}</div>`, PHONE);
    const lens = page.locator("sudoku-lens");
    await lens.locator("canvas").waitFor();
    const sliced = [];
    for (const step of steps) {
      await lens.evaluate((it, step) => {
        it.setAttribute("step", step);
        return new Promise((resolve) => it.addEventListener("ready", resolve, { once: true }));
      }, step);
      sliced.push(...(await cutOff(lens)));
    }
    expect(sliced).toEqual([]);
  });

  test("the room that a long sentence takes is kept for the next", async () => {
    const page = await visit(`<div style="width:260px">${element({ step: stored })}</div>`);
    const lens = page.locator("sudoku-lens");
    await expectDrawn(lens, chain.step);
    await expect
      .poll(() => lens.locator(".lens-walkthrough").evaluate((it) => it.style.minHeight))
      .not.toBe("");
    const { height } = await lens.boundingBox();
    await lens.getByRole("button", { name: "Explain" }).click();
    expect((await lens.boundingBox()).height).toBe(height);
  });

  test("a figure's picture fits a phone", async () => {
    const page = await visit(figure({ step: stored }), { ...PHONE, script: "" });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
  });

  test.each([
    ["a flex row", "display:flex;justify-content:center"],
    ["a flex column", "display:flex;flex-direction:column;align-items:center"],
    ["a grid", "display:grid;place-items:center"],
  ])("centred in %s, a diagram has one width", async (_, style) => {
    const forms = [element({ step: stored }), `<sudoku-lens step="${stored}"></sudoku-lens>`];
    for (const [device, width] of [
      [LAPTOP, 520],
      [PHONE, 344],
    ]) {
      const page = await visit(forms.map((form) => `<div style="${style}">${form}</div>`).join(""), device);
      for (const lens of await page.locator("sudoku-lens").all()) {
        await expectDrawn(lens, chain.step);
        const before = await lens.boundingBox();
        await lens.getByRole("button", { name: "Explain" }).click();
        expect([before.width, (await lens.boundingBox()).width]).toEqual([width, width]);
      }
    }
  });

  test.each([
    ["a figure", figure({ step: stored, caption: "A chain" })],
    ["a code block", block({ step: stored })],
    ["a still code block with a caption", block({ step: stored, still: "true", caption: "A chain" })],
  ])("with the script in the head, %s shifts nothing", async (_, form) => {
    const prepare = async (page) => {
      // The post is painted before the element is defined.
      await page.route("**/assets/*.js", (route) => setTimeout(() => route.continue(), 300));
      await page.addInitScript(() => {
        window.tops = new Set();
        const note = () => {
          const below = document.querySelector("#below");
          if (below) tops.add(Math.round(below.getBoundingClientRect().top));
          requestAnimationFrame(note);
        };
        note();
      });
    };
    const head = snippets.headTag(embedding({}));
    const page = await visit(`${form}<p id="below">Below</p>`, { head, script: "", prepare });
    await page.locator("canvas").waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.evaluate("[...tops]")).toHaveLength(1);
  });

  test("a story's snippet holds the place that the element takes", async () => {
    const prepare = (page) => page.route(/\.wasm/, () => {});
    const page = await visit(FAR + element({ story: "1" }), { script: "", prepare });
    const lens = page.locator("sudoku-lens");
    const held = await lens.boundingBox();
    await page.addScriptTag({ url: `${SITE}embed.js` });
    await lens.locator(".frame").waitFor();
    expect(await lens.boundingBox()).toEqual(held);
  });
});

describe("an iframe", () => {
  const frameIn = async (body, device) => {
    const page = await visit(body, { script: "", ...device });
    const lens = page.frameLocator("iframe").locator("sudoku-lens");
    await lens.locator("canvas").waitFor();
    return { page, lens };
  };
  const iframe = (fields, more) => snippets.iframeSnippet({ ...embedding(fields), ...more });

  /** How light the screen is, from 0 to 255, in the frame's bottom right corner and a little within it. */
  async function lightAtFoot(page) {
    const shot = await page.locator("iframe").screenshot({ scale: "css" });
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return Math.max(
          ...[2, 7].map(
            (inset) => context.getImageData(image.width - inset, image.height - inset, 1, 1).data[0],
          ),
        );
      },
      [...shot],
    );
  }

  test.each([
    ["declares its colour scheme", ":root{color-scheme:dark}", {}],
    ["declares it, with the theme chosen", ":root{color-scheme:dark}", { theme: "dark" }],
    ["only has dark colours", "body{background:#111;color:#eee}", { theme: "dark" }],
  ])("is dark all over in a dark blog that %s", async (_, css, fields) => {
    // An emulated preference would overrule the blog's.
    const { page, lens } = await frameIn(`<style>${css}</style>${iframe({ step: stored, ...fields })}`, {
      viewport: { width: 360, height: 900 },
      colorScheme: null,
    });
    await themeOf(lens).toBe("dark");
    expect(await lightAtFoot(page)).toBeLessThan(90);
  });

  test("stays light in a light blog when the reader's system is dark", async () => {
    const { lens } = await frameIn(iframe({ step: stored, theme: "light" }), { colorScheme: "dark" });
    await themeOf(lens).toBe("light");
  });

  test.each([
    ["laptop", LAPTOP],
    ["phone", PHONE],
  ])("shows a table and a long caption on a %s, even if it is short", async (_, device) => {
    const fields = { ...table, caption: LONG_CAPTION };
    const snippet = iframe(fields, { hasTable: true });
    for (const form of [snippet, snippet.replace(/height="\d+"/, 'height="789"')]) {
      const { lens } = await frameIn(form, device);
      await lens.getByRole("button", { name: "Explain" }).click();
      await lens.locator(".lens-pairs table").first().waitFor();
      expect(await cutOff(lens)).toEqual([]);
    }
  });
});

test.each([
  ["the root, with a transition", "html", "transition:color .3s"],
  ["a wrapper", "main", ""],
])("a diagram follows a theme that is switched on %s", async (_, holder, transition) => {
  const css = `<style>${holder}{color:#111;${transition}} ${holder}.dark{color:#eee}</style>`;
  const page = await visit(css + element({ step: stored }));
  const lens = page.locator("sudoku-lens");
  await themeOf(lens).toBe("light");
  for (const theme of ["dark", "light"]) {
    await page.locator(holder).evaluate((it) => it.classList.toggle("dark"));
    await themeOf(lens).toBe(theme);
  }
});

test("a diagram follows a colour variable, and a switch made while it was hidden", async () => {
  const page = await visit(element({ step: stored }));
  const [main, lens] = [page.locator("main"), page.locator("sudoku-lens")];
  await themeOf(lens).toBe("light");
  await main.evaluate(({ style }) => style.setProperty("--lens-background", "#000"));
  await themeOf(lens).toBe("dark");
  await main.evaluate(async (it) => {
    it.style.cssText = "display:none";
    await new Promise((resolve) => setTimeout(resolve, 100));
    it.style.cssText = "";
  });
  await themeOf(lens).toBe("light");
});

test("diagrams that were never scrolled to are printed", async () => {
  const forms = [element({ step: stored }), block(table), figure(path)];
  const page = await visit(forms.map((form) => FAR + form).join(""));
  await page.waitForEvent("worker");
  await page.waitForTimeout(3000);
  expect(await page.locator("canvas").count()).toBe(0);
  // This listener is the last to run before the pages are laid out, and printing waits for nothing later.
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const canvases = [...document.querySelectorAll("sudoku-lens")].map((it) =>
        it.shadowRoot.querySelector("canvas"),
      );
      window.opacities = canvases.map(
        (canvas) => canvas?.getContext("2d").getImageData(100, 100, 1, 1).data[3],
      );
    }),
  );
  await page.pdf();
  expect(await page.evaluate("opacities")).toEqual([255, 255, 255]);
});

test("a code block keeps its distance from paragraphs that have no margin", async () => {
  const page = await visit(`${block({ step: stored })}<p id="next" style="margin:0">Next</p>`);
  await page.locator("canvas").waitFor();
  const [lens, next] = await Promise.all(
    ["sudoku-lens", "#next"].map((it) => page.locator(it).boundingBox()),
  );
  expect(next.y - lens.y - lens.height).toBe(16);
});
