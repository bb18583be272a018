import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";

// Its first row is 987654321 and has no clue, so plain backtracking gets there last.
const AGAINST_PLAIN =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

const choose = (page, name, option) =>
  page.getByRole("combobox", { name, exact: true }).selectOption(option);

test("two searches race, a move at a time and at full speed", async ({ app, page }) => {
  await app.open();
  await app.press("Lab", "One move");
  const [plain, mrv] = ["Plain", "MRV"].map((name) =>
    page.getByRole("group", { name, exact: true }),
  );
  await expect(plain).toContainText("Choose r1c3, which is the next empty cell");
  await expect(mrv).toContainText("has the fewest digits left");
  await app.press("One move");
  await expect(plain).toContainText("Try 1 in r1c3");
  await choose(page, "Speed", "Full");
  await app.press("Play");
  await expect(plain).toContainText("Solved");
  await expect(mrv).toContainText("Solved");
  await expectAccessible(page);
});

test("a long search can be paused", async ({ app, page }) => {
  await app.open(`#p=${AGAINST_PLAIN}`);
  await app.press("Lab");
  await choose(page, "Speed", "20,000/s");
  await app.press("Play");
  const figures = page.getByRole("group", { name: "Plain" }).locator(".figures");
  await expect(figures).toContainText(/Nodes \d+,\d{3}/);
  await app.press("Play");
  // The moves that were already asked for may still arrive.
  await expect(async () => {
    const paused = await figures.textContent();
    await page.waitForTimeout(500);
    expect(await figures.textContent()).toBe(paused);
  }).toPass({ timeout: 15_000 });
});

test("a search can be watched while a comparison runs", async ({ app, page }) => {
  await page.goto(`${app.url}#lab`);
  await choose(page, "Puzzles", "100 of each level");
  await app.press("Compare");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("One move");
  await expect(page.getByRole("group", { name: "Plain" })).toContainText("Choose r1c3");
  const tally = page.getByText(/Measured \d+ of 500/);
  await expect(tally).not.toHaveText(await tally.textContent());
  await expect(tally).toBeVisible();
});

test.describe(() => {
  test.use(PHONE);

  test("a comparison counts what the command line counts", async ({ app, page }) => {
    test.setTimeout(600_000);
    await page.goto(`${app.url}#lab`);
    await choose(page, "Puzzles", "100 of each level");
    await app.press("Compare");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await app.press("Cancel");
    await expect(page.getByText(/Cancelled after \d+ of 500/)).toBeVisible();

    await choose(page, "Puzzles", "1 of each level");
    await app.press("Compare");
    await expect(page.getByText("Compared on 5 of 5")).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole("img", { name: /Mean nodes/ })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);

    const download = page.waitForEvent("download");
    await app.press("Export CSV");
    const browser = readFileSync(await (await download).path(), "utf8");
    const command = "run --quiet --locked --package ninefold -- compare --count 1 --csv";
    const native = execFileSync("cargo", command.split(" "), { encoding: "utf8" });
    const counts = (csv) =>
      csv
        .trim()
        .split("\n")
        .map((line) => line.split(",").slice(0, 5));
    expect(counts(browser)).toHaveLength(31);
    expect(counts(browser)).toEqual(counts(native));
  });
});
