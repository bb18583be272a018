// Times the release build in Chromium. The argument is a file of hard puzzles, one a line.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { App, EXAMPLE, PHONE } from "../tests/support/app.js";
import { startHost } from "../tests/support/host.js";
import { drawPuzzle } from "../tests/support/pictures.js";

const GOLDEN_NUGGET =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const hard = process.argv[2]
  ? readFileSync(process.argv[2], "utf8").trim().split("\n")
  : [GOLDEN_NUGGET];

const host = await startHost({ compress: true });
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });

async function newApp() {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  return new App(await context.newPage(), host.url);
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function report(what, times) {
  const [middle, most] = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
  console.log(`${what}: median ${middle} ms, most ${most} ms`);
}

/** Measures in five new pages, so that each run starts cold. */
async function inNewPages(measure) {
  const results = [];
  while (results.length < 5) {
    const app = await newApp();
    await app.open();
    await app.page.waitForTimeout(500);
    results.push(await measure(app));
    await app.page.close();
  }
  return results;
}

/** With the processor slowed four times, on a link of 1.6 Mbit/s. */
async function firstVisit(latency) {
  const { page } = await newApp();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  const link = { latency, downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await page.goto(host.url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("board-usable").length, null, {
    polling: 500,
  });
  const times = await page.evaluate(() =>
    ["first-contentful-paint", "board-usable"].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    ),
  );
  await page.close();
  return times;
}

/** From the press to the list of steps being laid out. */
async function firstStep(app, puzzle) {
  await app.box.fill(puzzle);
  const time = await app.button("Solve").evaluate(async (button) => {
    const started = performance.now();
    button.click();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(".step-list")?.offsetHeight) {
          observer.disconnect();
          resolve();
        }
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return performance.now() - started;
  });
  await app.status.getByText("estimate").waitFor();
  return time;
}

/** The script, style and layout of each move, and how far the board strays. */
function walk(app) {
  return app.button("Next step").evaluate(async (button) => {
    const corner = () => document.querySelector(".layers").getBoundingClientRect().top;
    const [times, corners] = [[], new Set()];
    do {
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      button.click();
      for (let turn = 0; turn < 50; turn++) {
        await Promise.resolve();
      }
      corners.add(corner());
      times.push(performance.now() - started);
    } while (document.querySelector(".eyebrow"));
    return { times, positions: corners.size };
  });
}

for (const latency of [0, 150]) {
  const visits = [await firstVisit(latency), await firstVisit(latency), await firstVisit(latency)];
  const title = `Slow first visit with ${latency} ms of latency`;
  report(
    `${title}, first paint`,
    visits.map(([paint]) => paint),
  );
  report(
    `${title}, board usable`,
    visits.map(([, usable]) => usable),
  );
}

report("Solve to first step, newspaper puzzle", await inNewPages((app) => firstStep(app, EXAMPLE)));

const walks = await inNewPages(async (app) => {
  await app.press("Settings");
  await app.page.getByRole("combobox", { name: "Path" }).selectOption("Unabridged");
  await app.press("Close");
  await firstStep(app, GOLDEN_NUGGET);
  return walk(app);
});
const moves = walks[0].times.map((_, index) => walks.map(({ times }) => times[index]));
report(`Moving through ${moves.length - 1} steps, every move`, moves.flat());
report("The same, each step's median", moves.map(median));
console.log(`Positions that the board took: ${Math.max(...walks.map((one) => one.positions))}`);

const app = await newApp();
await app.open();
const times = [];
for (const puzzle of hard) {
  times.push(await firstStep(app, puzzle));
}
report(`Solve to first step, ${hard.length} hard`, times);

const drawing = await browser.newPage({ deviceScaleFactor: 5.35 });
await drawPuzzle(drawing, EXAMPLE, { transform: "perspective(900px) rotateX(12deg) rotate(4deg)" });
const buffer = await drawing.screenshot({ type: "jpeg", quality: 92 });
const scans = [];
for (let round = 0; round < 5; round++) {
  await app.page.locator("input[type=file]").evaluate((picker) => {
    window.scanned = new Promise((resolve) => {
      picker.addEventListener("input", () => {
        const started = performance.now();
        const look = () =>
          document.querySelector(".pair")
            ? resolve(performance.now() - started)
            : setTimeout(look, 5);
        look();
      });
    });
  });
  await app.page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  scans.push(await app.page.evaluate(() => window.scanned));
  await app.press("Use this puzzle");
}
report("Reading a picture of 12 megapixels", scans);

await browser.close();
host.stop();
