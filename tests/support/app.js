// The app as a test sees it: through the roles and names that scripts rely on.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

export const PUZZLE =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const SOLUTION =
  "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
export const EXAMPLE =
  "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51";
/** After 32 singles it needs Pointing and an XY-Wing, and then singles finish it. */
export const NEEDS_XY_WING =
  ".35..8.4......215.....75..9.8...657...1...4...569...2.2..76.....782......9.8..73.";
/** A link to the example just before its XY-Wing, which takes the 6 from r8c9. */
export const AT_XY_WING =
  `#p=${EXAMPLE}&x=123143163144145146664665` +
  "&e=004300002000700600000520000000007000000000000000002000080000000000005000000000200";
export const XY_WING = "(6=4)r6c9 - (4=1)r6c4 - (1=6)r8c4";
export const EMPTY = ".".repeat(81);

/** With digits in some cells, each by its index. */
export const withDigits = (puzzle, digits) =>
  [...puzzle].map((cell, at) => digits[at] ?? cell).join("");

export const input = (name) => fileURLToPath(new URL(`../inputs/${name}`, import.meta.url));

/** The rows of a table of samples and their right results. */
export const samples = (name) =>
  readFileSync(input(name), "utf8")
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

export class App {
  constructor(page, url, faults = []) {
    this.faults = faults;
    this.page = page;
    this.url = url;
    this.box = page.getByRole("textbox", { name: "Puzzle" });
    this.grid = page.getByRole("grid", { name: "Sudoku board" });
    this.cells = this.grid.getByRole("gridcell");
    this.steps = page.getByRole("region", { name: "Steps" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.games = page.getByRole("dialog", { name: "My puzzles" }).getByRole("listitem");
    this.notices = page.getByRole("complementary", { name: "Notices" });
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await expect(this.cells).toHaveCount(81);
  }

  async newTab() {
    return new App(await this.page.context().newPage(), this.url, this.faults);
  }

  async untilOfflineReady() {
    const isControlled = () => navigator.serviceWorker.controller !== null;
    await expect.poll(() => this.page.evaluate(isControlled)).toBe(true);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
    }
  }

  /** Presses a button of the header, which a small screen may keep in the menu. */
  async go(name) {
    await this.page.getByRole("banner").waitFor();
    if (await this.button(name).isVisible()) {
      return this.press(name);
    }
    await this.press("Menu");
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  cell(row, column) {
    return this.cells.nth((row - 1) * 9 + column - 1);
  }

  async enter(row, column, digit) {
    await this.cell(row, column).click();
    await this.press(digit);
  }

  board() {
    return this.cells.evaluateAll((cells) => cells.map((c) => c.dataset.value || ".").join(""));
  }

  async expectBoard(line) {
    await expect.poll(() => this.board()).toBe(line);
  }

  /** Pastes wherever the focus is. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async pick(file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await chooser).setFiles(file);
  }

  async exported(form) {
    await this.press("Share", "Link");
    await this.page.getByLabel("Form").selectOption({ label: form });
    const text = await this.page.getByRole("dialog").locator("pre").textContent();
    await this.press("Close");
    return text;
  }

  async solve(puzzle) {
    if (puzzle) {
      await this.box.fill(puzzle);
    }
    await this.press("Solve");
    await expect(this.status).toContainText(/\d ms/);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for dependencies
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  app: async ({ context, page, host }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/panicked|Content Security Policy/.test(message.text())) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(host.url).origin) {
        faults.push(`Request to ${request.url()}`);
      }
    });
    await use(new App(page, host.url, faults));
    expect(faults).toEqual([]);
  },
});
