import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { EXAMPLE, expect, NEEDS_XY_WING, PHONE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { expectSeen, faultsOfLayout } from "./support/layout.js";

// Its first row is 987654321 and has no clue, so plain backtracking gets there last.
const AGAINST_PLAIN =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const NO_SOLUTION = "1234567..........9".padEnd(81, ".");
const METHODS = {
  plain: "Plain",
  mrv: "MRV",
  lcv: "LCV",
  "mrv-lcv": "MRV+LCV",
  forward: "Forward",
  norvig: "Norvig",
};

const choose = (page, name, option) =>
  page.getByRole("combobox", { name, exact: true }).selectOption(option);
const racer = (page, name) => page.getByRole("group", { name, exact: true });

function ninefold(command) {
  const words = `run --quiet --locked --package ninefold -- ${command}`.split(" ");
  return execFileSync("cargo", words, { encoding: "utf8" });
}

test("a race goes forward and back, to a backtrack and to the end", async ({ app, page }) => {
  await app.open();
  await app.press("Lab", "Next move");
  const [plain, mrv] = [racer(page, "Plain"), racer(page, "MRV")];
  await expect(plain).toContainText("Choose r1c3, the next empty cell");
  await expect(mrv).toContainText("no cell has fewer digits left");
  await app.press("Next move");
  await expect(plain).toContainText("That removes the 1 from 11 other cells");
  await expect(plain.locator(".mark.struck")).toHaveCount(11);
  await app.press("Next backtrack");
  await expect(plain).toContainText("Backtrack: r1c9 had no digit left");
  await app.press("Back");
  await expect(plain).toContainText("Dead end: r1c9");

  await page.reload();
  await expect(plain).toContainText("Dead end: r1c9");
  await choose(page, "Speed", "Full");
  await app.press("Autoplay");
  await expect(plain).toContainText("Solved");
  await expect(mrv).toContainText("Solved");
  await expectAccessible(page);
});

test("a folded branch shows its board, and can be watched", async ({ app, page }) => {
  await page.goto(`${app.url}#lab=watch&move=99999`);
  const plain = racer(page, "Plain");
  const count = await plain.getByText("1,200", { exact: true }).boundingBox();
  await page.mouse.click(count.x + count.width / 2, count.y);
  await expect(plain).toContainText("It failed, at a cost of 1,200 nodes");
  await expect(plain.getByRole("img")).toHaveAccessibleName(/^The board: 7543961822\.{3}/);
  await expectAccessible(page);
  await app.press("Watch from here");
  await expect(plain).toContainText("Try 2 in r2c1");

  await app.button("Choose a node of the tree of MRV").press("Enter");
  await expect(racer(page, "MRV")).toContainText("It failed");
});

test("Play becomes Pause, and keeps the focus", async ({ app, page }) => {
  await page.goto(`${app.url}#lab=watch&p=${AGAINST_PLAIN}`);
  await choose(page, "Speed", "20,000/s");
  await app.button("Autoplay").press("Enter");
  const figures = racer(page, "Plain").locator(".figures");
  await expect(figures).toContainText(/\d,\d{3} nodes/);
  await expect(app.button("Pause")).toBeFocused();
  await app.press("Pause");
  // The moves that were already asked for may still arrive.
  await expect(async () => {
    const paused = await figures.textContent();
    await page.waitForTimeout(500);
    expect(await figures.textContent()).toBe(paused);
  }).toPass({ timeout: 15_000 });
  await expect(page).toHaveURL(/&move=\d+000$/);
});

test("Watch counts what the command line counts", async ({ app, page }) => {
  test.setTimeout(600_000);
  for (const [id, name] of Object.entries(METHODS)) {
    const { nodes, backtracks } = JSON.parse(ninefold(`solve ${INKALA} --method ${id} --json`));
    await page.goto(`${app.url}#lab=watch&p=${INKALA}&methods=${id}&move=999999999`);
    await expect(racer(page, name)).toContainText("Solved");
    const figures = await racer(page, name).locator(".figures").textContent();
    const counts = figures.replaceAll(",", "").match(/\d+/g).map(Number);
    expect(counts.slice(0, 2), name).toEqual([nodes, backtracks]);
  }
});

test("a search can be watched while a comparison runs", async ({ app, page }) => {
  await page.goto(`${app.url}#lab=compare&puzzles=100`);
  await app.press("Run");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Watch", "Next move");
  await expect(racer(page, "Plain")).toContainText("Choose r1c3");
  await page.goBack();
  const tally = page.getByText(/Measured \d+ of 500/);
  await expect(tally).not.toHaveText(await tally.textContent());
  await expect(tally).toBeVisible();
});

test("a file is compared whole, and leaves the user's puzzle alone", async ({ app, page }) => {
  await app.open();
  await app.press("Lab", "Compare");
  const chooser = page.waitForEvent("filechooser");
  await app.press("Open a file");
  const lines = [NEEDS_XY_WING, NO_SOLUTION, "44".padEnd(81, "."), NEEDS_XY_WING];
  const buffer = Buffer.from(lines.join("\n"));
  await (await chooser).setFiles({ name: "class.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("4 puzzles to compare on")).toBeVisible();
  await app.press("Run");
  await expect(page.getByText("Compared on 4 of 4")).toBeVisible();

  await page.reload();
  await expect(page.getByText(/Counted apart: 1 puzzle with no solution and 1 /)).toBeVisible();
  await expect(page.getByText("1 puzzle is a copy")).toBeVisible();
  await page.getByText("Each puzzle", { exact: true }).click();
  await app.press("Watch puzzle 2");
  await choose(page, "Speed", "Full");
  await app.press("Autoplay");
  await expect(racer(page, "MRV")).toContainText("there is no solution");
  await app.press("Puzzle");
  await app.expectBoard(EXAMPLE);
});

for (const [width, height] of [
  [375, 553],
  [844, 390],
  [1366, 768],
]) {
  test(`at ${width}×${height}, a board, its words and the controls are seen together`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${app.url}#lab=watch&methods=plain,norvig&move=27`);
    await page.getByRole("button", { name: /^Norvig/ }).click();
    const board = racer(page, "Norvig").getByRole("img");
    await expectSeen(board, page.getByText(/13 digits deduced/), app.button("Autoplay"));
    expect((await board.boundingBox()).width).toBeGreaterThan(280);
    expect(await page.evaluate(faultsOfLayout, { mayScroll: false })).toEqual([]);
  });
}

test.describe(() => {
  test.use(PHONE);

  test("a comparison counts what the command line counts", async ({ app, page }) => {
    test.setTimeout(600_000);
    await page.goto(`${app.url}#lab=compare&puzzles=99`);
    await app.press("Run");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await app.press("Cancel");
    await expect(page.getByText(/Stopped after \d+ of 495/)).toBeVisible();

    await choose(page, "Puzzles", "1 of each level");
    await app.press("Run");
    await expect(page.getByText("Compared on 5 of 5")).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole("img", { name: /Spread of nodes/ })).toBeVisible();
    await choose(page, "Show", "Time");
    await expect(page.getByRole("img", { name: /Mean time/ })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);

    const download = page.waitForEvent("download");
    await app.press("Export CSV");
    const browser = readFileSync(await (await download).path(), "utf8");
    const counts = (csv) =>
      csv
        .trim()
        .split("\n")
        .map((line) => line.split(",").slice(0, 5));
    expect(counts(browser)).toHaveLength(41);
    expect(counts(browser)).toEqual(counts(ninefold("compare --count 1 --csv")));
  });
});
