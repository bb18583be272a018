// Times the release build in Chromium, in turn with the last release. The arguments are the folder
// of that release, and optionally a file of hard puzzles, one a line.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { App, EXAMPLE, PHONE } from "../tests/support/app.js";
import { startHost } from "../tests/support/host.js";
import { drawPuzzle } from "../tests/support/pictures.js";
import { comparison, median, printRow } from "./timing.js";

const ROUNDS = { visit: 10, solve: 40, walk: 12, picture: 16 };
const GOLDEN_NUGGET =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

const [releaseFolder, hardFile] = process.argv.slice(2);
const hard = hardFile ? readFileSync(hardFile, "utf8").trim().split("\n") : [GOLDEN_NUGGET];

const hosts = {
  release: await startHost({ folder: pathToFileURL(`${releaseFolder}/`), compress: true }),
  current: await startHost({ compress: true }),
};
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });

async function newApp(host) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  return new App(await context.newPage(), host.url);
}

/** Opens the app in a new page, and gives its worker time to start. */
async function openApp(host) {
  const app = await newApp(host);
  await app.open();
  await app.page.waitForTimeout(500);
  return app;
}

const { inTurn, printHeading, report } = comparison("release", "current");

/** Each measurement gets a new page, and so starts cold. */
function inNewPages(rounds, measure) {
  return inTurn(rounds, async (build, round) => {
    const app = await openApp(hosts[build]);
    const result = await measure(app, round);
    await app.page.context().close();
    return result;
  });
}

/** Each build keeps one page for all of its measurements. */
async function inOnePage(rounds, measure) {
  const apps = { release: await openApp(hosts.release), current: await openApp(hosts.current) };
  const pairs = await inTurn(rounds, (build, round) => measure(apps[build], round));
  await Promise.all(Object.values(apps).map((app) => app.page.context().close()));
  return pairs;
}

/** With the processor slowed four times, on a link of 1.6 Mbit/s. */
async function firstVisit(host, latency) {
  const { page } = await newApp(host);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  const link = { latency, downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await page.goto(host.url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("board-usable").length, null, {
    polling: 500,
  });
  const [paint, usable] = await page.evaluate(() =>
    ["first-contentful-paint", "board-usable"].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    ),
  );
  await page.context().close();
  return { paint, usable };
}

/** From the press to the list of steps being laid out. */
async function firstStep(app, puzzle) {
  if (!(await app.box.isVisible())) {
    await app.press("New");
  }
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
  await app.status.getByText(/SE (\d|at least)/).waitFor();
  return time;
}

/** The script, style and layout time of each move, and how many positions the board takes. */
function walk(app) {
  return app.button("Next step").evaluate(async (button) => {
    const corner = () => document.querySelector(".layers").getBoundingClientRect().top;
    const times = [];
    const corners = new Set();
    // A change that came after the timing had ended would make a move look quicker than it is.
    const late = new MutationObserver(() => times.push(Number.NaN));
    do {
      await new Promise(requestAnimationFrame);
      late.disconnect();
      const started = performance.now();
      button.click();
      for (let turn = 0; turn < 50; turn++) {
        await Promise.resolve();
      }
      corners.add(corner());
      times.push(performance.now() - started);
      late.observe(document.body, { attributes: true, childList: true, subtree: true });
    } while (document.querySelector(".eyebrow"));
    if (times.some(Number.isNaN)) {
      throw new Error("The page went on changing after a move was timed");
    }
    return { times, positions: corners.size };
  });
}

async function walkUnabridged(app) {
  await app.go("Settings");
  // The release calls it Path.
  await app.page.getByRole("combobox", { name: /^(Path|Steps shown)$/ }).selectOption("Unabridged");
  await app.press("Close");
  await firstStep(app, GOLDEN_NUGGET);
  return walk(app);
}

/** A tilted puzzle, as a JPEG of 12 megapixels. */
async function drawPicture() {
  const page = await browser.newPage({ deviceScaleFactor: 5.35 });
  await drawPuzzle(page, EXAMPLE, { transform: "perspective(900px) rotateX(12deg) rotate(4deg)" });
  const buffer = await page.screenshot({ type: "jpeg", quality: 92 });
  await page.close();
  return { name: "a.jpg", mimeType: "image/jpeg", buffer };
}

/** From choosing the file to seeing what was read. */
async function readPicture(app, picture) {
  const input = app.page.locator("input[type=file]");
  await input.evaluate((picker) => {
    window.scanned = new Promise((resolve) => {
      const startTiming = () => {
        const started = performance.now();
        const look = () =>
          document.querySelector(".pair")
            ? resolve(performance.now() - started)
            : setTimeout(look, 5);
        look();
      };
      picker.addEventListener("input", startTiming, { once: true });
    });
  });
  await input.setInputFiles(picture);
  const time = await app.page.evaluate(() => window.scanned);
  await app.press("Use this puzzle");
  return time;
}

printHeading();

for (const latency of [0, 150]) {
  const visits = await inTurn(ROUNDS.visit, (build) => firstVisit(hosts[build], latency));
  const title = `Slow first visit, ${latency} ms of latency`;
  report(`${title}: first paint`, visits, ({ paint }) => paint);
  report(`${title}: board usable`, visits, ({ usable }) => usable);
}

const solves = await inNewPages(ROUNDS.solve, (app) => firstStep(app, EXAMPLE));
report("Solve to first step, newspaper puzzle", solves);

// A list too short for a steady figure is repeated, with a new page for each puzzle.
const solveHard = (app, round) => firstStep(app, hard[round % hard.length]);
const hardSolves = await (hard.length < ROUNDS.solve
  ? inNewPages(ROUNDS.solve, solveHard)
  : inOnePage(hard.length, solveHard));
report(`Solve to first step, ${hard.length} hard`, hardSolves);

const walks = await inNewPages(ROUNDS.walk, walkUnabridged);
report("A move: the median of each walk", walks, ({ times }) => median(times));
report("A move: the slowest of each walk", walks, ({ times }) => Math.max(...times));
const mostInAWalk = (count) =>
  ["release", "current"].map((build) => `${Math.max(...walks.map((pair) => count(pair[build])))}`);
printRow("Steps in a walk", ...mostInAWalk(({ times }) => times.length - 1));
printRow("Positions that the board took", ...mostInAWalk(({ positions }) => positions));

const picture = await drawPicture();
const scans = await inOnePage(ROUNDS.picture, (app) => readPicture(app, picture));
report("Reading a picture of 12 megapixels", scans);

await browser.close();
hosts.release.stop();
hosts.current.stop();
