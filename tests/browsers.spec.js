// One visit, in each of the browsers that Playwright does not drive.

import { test as base, expect, input, LAPTOP, PUZZLE, SOLUTION, samples } from "./support/app.js";
import { watchErrors } from "./support/browsers/errors.js";
import { startFirefox } from "./support/browsers/firefox.js";
import { User } from "./support/browsers/user.js";
import { startWebKit } from "./support/browsers/webkit.js";
import { candidates } from "./support/candidates.js";
import { faultsOfLayout } from "./support/layout.js";

const BROWSERS = [
  { name: "Firefox", variable: "NINEFOLD_FIREFOX", start: startFirefox },
  { name: "WebKitGTK", variable: "NINEFOLD_WEBKIT", start: startWebKit },
];

const FILE = input("sadman-headers.sdk");
const IN_FILE = "..58.4......6...7.72...34.....7....6......9....9....5..5...93..83...7.6..6..8...4";
const FIRST_STEP = "That leaves r6c2, so it must be 4";
/** It is beside the digit that was entered. */
const HINTED_STEP = "That leaves r1c3, so it must be 7";

for (const { name, variable, start } of BROWSERS) {
  const test = base.extend({
    // A fixture, so that the browser is closed after a time-out too.
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for dependencies
    driven: async ({}, use) => {
      const browser = await start(LAPTOP.viewport);
      await use(browser);
      await browser.close();
    },
  });

  test.describe(`in ${name}`, () => {
    test.skip(!process.env[variable], `${variable} names no ${name}`);

    test("open a file, get a hint, solve, and find the place offline", async ({ driven, host }) => {
      const user = new User(driven);
      const errors = watchErrors(host, driven);
      await driven.goto(host.url);
      await expect.poll(user.board).toHaveLength(81);
      await test.step("open a file", () => openFile(user));
      await test.step("enter a digit and take a hint", () => takeHint(user));
      await test.step("solve and step", () => solveAndStep(user));
      await test.step("reload offline", () => reloadOffline(user, host));
      await test.step("make a picture", () => makePicture(user));
      await test.step("see a sound layout", () => checkLayout(user));
      expect(await errors()).toEqual([]);

      // An empty list means something only if an error would have got into it.
      await driven.evaluate(() => void setTimeout(() => document.querySelector("(")));
      await expect.poll(errors).toHaveLength(1);
    });
  });
}

async function openFile({ browser, board }) {
  await browser.chooseFile("input[type=file]", FILE);
  await expect.poll(board).toBe(IN_FILE);
  const [name, , inWorkbook] = samples("expected.tsv").find(([name]) => name === "sheet.ods");
  await browser.chooseFile("input[type=file]", input(name));
  await expect.poll(board).toBe(inWorkbook);
}

async function takeHint(user) {
  await user.fillBox(PUZZLE);
  await expect.poll(user.board).toBe(PUZZLE);
  await user.enter(1, SOLUTION[1]);
  const entered = PUZZLE.replace(".", SOLUTION[1]);
  await expect.poll(user.board).toBe(entered);

  await user.press("Hint");
  await expect.poll(user.steps).toContain("Look at");
  expect(await user.steps()).not.toContain("Hint 2 of 3");
  await user.press("Hint");
  await expect.poll(user.steps).toContain("Hint 2 of 3");
  expect(await user.steps()).not.toContain(HINTED_STEP);
  await user.press("Hint");
  await expect.poll(user.steps).toContain(HINTED_STEP);
  await user.browser.type("h");
  await expect.poll(user.board).toBe([...entered].with(2, "7").join(""));
}

async function solveAndStep(user) {
  await user.press("Type in");
  await user.fillBox(PUZZLE.match(/.{9}/g).join("\n"));
  await expect.poll(user.board).toBe(PUZZLE);
  await user.press("Solve");
  await expect.poll(user.board).toBe(SOLUTION);
  await expect.poll(user.status).toMatch(/one solution.*\d ms/s);
  await user.press("Next step");
  await expect.poll(user.steps).toContain(FIRST_STEP);
  await user.press("Skip singles");
  await expect.poll(user.steps).toContain("Copy notation");
  const { drawn, named } = await user.browser.evaluate(candidates);
  expect(named.flat().length).toBeGreaterThan(100);
  expect(drawn).toEqual(named);
}

async function reloadOffline({ browser, board, steps }, host) {
  await expect.poll(() => browser.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  const [explanation, position] = [await steps(), await board()];
  host.stop();
  await browser.reload();
  await expect.poll(steps).toBe(explanation);
  expect(await board()).toBe(position);
}

/** Copy is enabled once the browser has drawn the SVG into a PNG. */
async function makePicture(user) {
  await user.press("Share");
  await user.press("Picture");
  await user.press("Copy");
  const width = () => document.querySelector("dialog img").naturalWidth;
  await expect.poll(() => user.browser.evaluate(width)).toBeGreaterThan(0);
  await user.press("Close");
}

async function checkLayout(user) {
  const faults = () => user.browser.evaluate(faultsOfLayout, { mayScroll: false });
  expect(await faults()).toEqual([]);
  await user.press("My puzzles");
  await expect
    .poll(() => user.browser.evaluate(() => !!document.querySelector("dialog li")))
    .toBe(true);
  expect(await faults()).toEqual([]);
}
