// Playwright drives only its own patched Firefox, so Puppeteer drives the one that is installed.

import puppeteer from "puppeteer-core";
import { expect, PUZZLE, SOLUTION, test } from "./support/app.js";
import { candidates } from "./support/candidates.js";

const executablePath = process.env.NINEFOLD_FIREFOX;

test("in Firefox: paste, solve, step, and find the place again offline", async ({ host }) => {
  test.skip(!executablePath, "Firefox is not installed");
  // The window is given its size, since Firefox 140 lacks a command that `setViewport` sends.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    args: ["--width=1366", "--height=768"],
    defaultViewport: null,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const text = (selector) =>
      page.evaluate((s) => document.querySelector(s)?.textContent ?? "", selector);
    const board = () =>
      page.$$eval("[role=gridcell]", (cells) => cells.map((c) => c.dataset.value || ".").join(""));
    const press = async (name) => (await page.$(`::-p-xpath(//button[.="${name}"])`)).click();

    await page.goto(host.url);
    await expect.poll(board).toHaveLength(81);
    await page.$eval(
      "textarea",
      (box, rows) => {
        box.value = rows;
        box.dispatchEvent(new Event("input"));
      },
      PUZZLE.replace(/.{9}/g, "$&\n"),
    );
    await press("Solve");
    await expect.poll(board).toBe(SOLUTION);
    await expect.poll(() => text("[role=status]")).toMatch(/one solution.*\d ms/s);
    await press("Next step");
    await press("Next key step");
    await expect.poll(() => text(".current")).toContain("Copy notation");
    const [explanation, position] = [await text(".current"), await board()];
    const { drawn, named } = await page.evaluate(candidates);
    expect(named.flat().length).toBeGreaterThan(100);
    expect(drawn).toEqual(named);

    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    host.stop();
    await page.reload();
    await expect.poll(() => text(".current")).toBe(explanation);
    expect(await board()).toBe(position);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
