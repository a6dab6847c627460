// The installed site: without a network, across an update, and as a target for sharing.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { render } from "sudoku-lens";
import { preview } from "vite";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { writeServiceWorker } from "../plugins/offline.ts";
import { element, stored, visit } from "./blog.js";
import { LAPTOP, open, textOf } from "./browser.js";
import { answerFrom, BASE, DIST, serve } from "./servers.js";
import { CLASSIC, openSolver, solverIn } from "./solver-page.js";

/** The folder that is deployed. Without one the network is down. */
let deployed;
const origin = await serve((request, response) =>
  deployed ? answerFrom(deployed, request, response) : request.socket.destroy(),
);
const SITE = origin + BASE;
const DEVICE = { ...LAPTOP, serviceWorkers: "allow" };
beforeEach(() => {
  deployed = DIST;
});

const NEXT = mkdtempSync(join(tmpdir(), "next-edition-"));
afterAll(() => rmSync(NEXT, { recursive: true }));
cpSync(DIST, NEXT, { recursive: true });
for (const page of ["index.html", "learn/w-wing/index.html"].map((path) => join(NEXT, path)))
  writeFileSync(page, readFileSync(page, "utf8").replace(/<title[^>]*>/, "$&Next "));
await writeServiceWorker(NEXT);

const installed = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

async function openLesson(page, id) {
  await page.goto(`${SITE}learn/${id}/`);
  await expect
    .poll(() =>
      page.evaluate(async (marker) => Boolean(await caches.match(marker)), `${SITE}kept/learn/${id}/`),
    )
    .toBe(true);
}

async function expectLessonWorks(page, id) {
  await page.goto(`${SITE}learn/${id}/`);
  await page
    .locator("figure.schematic img:visible")
    .first()
    .evaluate((image) => image.decode());
  await page.getByRole("button", { name: "Try it" }).click();
  for (const part of [page.locator("sudoku-lens").first(), page.locator(".practice")]) {
    await part.scrollIntoViewIfNeeded();
    await part.locator("canvas").waitFor();
  }
}

test("after one visit, the solver and an opened lesson work with no network", async () => {
  const { page, paste } = await openSolver(SITE, DEVICE);
  await installed(page);
  await openLesson(page, "w-wing");
  deployed = undefined;
  await page.goto(`${SITE}?from=home`);
  await solverIn(page);
  await paste(CLASSIC);
  await textOf(page.locator(".verdict")).toContain("Easy");
  await expectLessonWorks(page, "w-wing");
  await page.goto(`${SITE}train/#practise=als-xz`);
  await page.locator(".exercise canvas").waitFor();
  await page.goto(`${SITE}learn/x-wing/`);
  const { notice, cell } = await solverIn(page);
  await textOf(notice).toContain("that lesson has not been kept");
  await cell("r9c9").toBe("9, given");
});

test("on request the whole course is kept, and a shared screenshot is read with no network", async () => {
  const { page, press, cell } = await openSolver(SITE, DEVICE);
  await press("Settings");
  await press("Keep everything for offline use");
  await page.getByText("now work offline").waitFor({ timeout: 90_000 });
  deployed = undefined;
  await expectLessonWorks(page, "exocet");

  const { share_target: target } = await page.evaluate(
    async (url) => (await fetch(url)).json(),
    `${SITE}manifest.webmanifest`,
  );
  const NO_ICON = '<link rel="icon" href="data:,">';
  await page.setContent(NO_ICON + render(CLASSIC));
  const buffer = await page.locator("svg").screenshot();
  await page.setContent(
    `${NO_ICON}<form method="${target.method}" enctype="${target.enctype}" action="${SITE}${target.action}"><input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`,
  );
  await page.locator("input").setInputFiles({ name: "screenshot.png", mimeType: "image/png", buffer });
  await page.getByText("Share").click();
  await press("Use this grid");
  await cell("r9c9").toBe("9, given");
});

test("an update waits to be asked, then changes every tab and kept lesson at once, and loses no work", async () => {
  const { page, paste, choose, enter, cell, press, notice } = await openSolver(SITE, DEVICE);
  await installed(page);
  const lesson = await page.context().newPage();
  await openLesson(lesson, "w-wing");
  await paste(CLASSIC);
  await choose("Digits");
  await enter("4r1c3");
  const areNext = () =>
    expect.poll(() =>
      Promise.all(
        [page, lesson].map((tab) =>
          tab.title().then(
            (title) => title.startsWith("Next"),
            () => undefined,
          ),
        ),
      ),
    );

  deployed = NEXT;
  await page.reload();
  await textOf(notice).toContain("A new version is ready");
  await lesson.reload();
  await areNext().toEqual([false, false]);
  // A request that reaches the old worker just as Chromium stops it starts it again, and the new one then
  // waits until it falls idle, which under DevTools is never. So the lesson's wasm, which an example
  // fetches some seconds after the page has loaded, must have come first.
  await lesson.locator("sudoku-lens").first().scrollIntoViewIfNeeded();
  await lesson.locator("sudoku-lens canvas").first().waitFor();
  for (const tab of [page, lesson]) await tab.waitForLoadState("networkidle");
  deployed = undefined;
  await press("Reload");
  await areNext().toEqual([true, true]);
  await cell("r1c3").toBe("4");
  await expectLessonWorks(lesson, "w-wing");
});

test("a lesson of a newer edition is shown whole, and is not kept beside the older one", async () => {
  const { page } = await openSolver(SITE, { ...DEVICE, tolerate: /integrity/ });
  await installed(page);
  deployed = NEXT;
  await expectLessonWorks(page, "w-wing");
  expect(await page.title()).toMatch(/^Next/);
  expect(await page.evaluate(() => caches.match(location.href))).toBeUndefined();
});

test("the site can be installed, and embeds register nothing", async () => {
  const blog = await visit(element({ step: stored }), DEVICE);
  const frame = await open(`${SITE}embed/#step=${stored}`, DEVICE);
  for (const page of [blog, frame]) {
    await page.locator("canvas").waitFor();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  }
  await frame.goto(SITE);
  const session = await frame.context().newCDPSession(frame);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await session.send("Page.getAppManifest")).manifest.scope).toBe(SITE);
});

test("the local server adds a folder's slash", async () => {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = await preview({ root, preview: { port: 0 }, logLevel: "silent" });
  onTestFinished(() => server.close());
  const [local] = server.resolvedUrls.local;
  for (const folder of ["learn", "learn/w-wing"]) {
    const { status, url } = await fetch(local + folder);
    expect([status, url]).toEqual([200, `${local}${folder}/`]);
  }
});

test("the service worker leaves other apps' caches alone", async () => {
  const theirs = `workbox-precache-v2-${SITE}another-app/`;
  const page = await open(`${SITE}icon.svg`, { ...DEVICE, tolerate: /404/ });
  await page.evaluate(async (name) => void (await caches.open(name)), theirs);
  await page.goto(SITE);
  await installed(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller.state === "activated");
  expect(await page.evaluate(() => caches.keys())).toContain(theirs);
});
