// Tabs share one storage.

import { EXAMPLE, expect, PUZZLE, test, withDigits } from "./support/app.js";

/** The clues and the progress of each game that has work on it. */
async function played(app) {
  await app.press("My puzzles");
  await app.games.first().waitFor();
  const rows = await app.games.filter({ hasText: "Unfinished" }).allTextContents();
  await app.press("Close");
  return rows.map((row) =>
    row
      .match(/(\d+ clues) Unfinished, (\d+)/)
      .slice(1)
      .join(", "),
  );
}

test("two tabs keep each other's puzzles, each at its latest move", async ({ app }) => {
  const other = await app.newTab();
  await app.open();
  await other.open(`#p=${PUZZLE}`);
  await app.enter(1, 3, "4");
  await other.enter(1, 2, "1");
  await app.enter(1, 4, "3");
  await other.enter(1, 3, "7");
  const [first, second] = [withDigits(EXAMPLE, { 2: 4, 3: 3 }), withDigits(PUZZLE, { 1: 1, 2: 7 })];
  await app.expectBoard(first);

  await app.page.reload();
  await app.expectBoard(first);
  await expect.poll(() => played(app)).toEqual(["17 clues, 2", "29 clues, 2"]);
  await other.page.reload();
  await other.expectBoard(second);

  const later = await app.newTab();
  await Promise.all([app.page.close(), other.page.close()]);
  await later.open();
  await later.expectBoard(second);
  expect(await played(later)).toEqual(["17 clues, 2", "29 clues, 2"]);
});

test("each tab keeps its own step and undo history, whichever saved last", async ({ app }) => {
  const other = await app.newTab();
  await app.open();
  await app.enter(1, 3, "4");
  await other.open(`#p=${PUZZLE}`);
  await other.solve();
  await other.press("Next step", "Next step");

  // A tab saves as it starts, so each of these finds the other's board in the storage.
  await app.page.reload();
  await app.expectBoard(withDigits(EXAMPLE, { 2: 4 }));
  await other.page.reload();
  await expect(other.steps).toContainText("Step 2 of");
  await app.press("Undo");
  await app.expectBoard(EXAMPLE);
});

test("two tabs on one puzzle keep both lines of play, and settle", async ({ app }) => {
  const other = await app.newTab();
  for (const tab of [app, other]) {
    await tab.open(`#p=${PUZZLE}`);
  }
  const type = async (tab, column, digit) => {
    await tab.cell(1, column).click();
    await tab.page.keyboard.press(digit);
  };
  await Promise.all([type(app, 2, "1"), type(other, 3, "7")]);
  const stored = () => app.page.evaluate(() => JSON.stringify(localStorage));
  const [first, second] = [withDigits(PUZZLE, { 1: 1 }), withDigits(PUZZLE, { 2: 7 })];
  await expect.poll(stored).toContain(`${PUZZLE}e112`);
  await expect.poll(stored).toContain(`${PUZZLE}e713`);

  for (const [tab, board] of [
    [app, first],
    [other, second],
  ]) {
    await tab.page.reload();
    await tab.expectBoard(board);
  }
});

test("a tab keeps its board when another goes back and takes a different turn", async ({ app }) => {
  const other = await app.newTab();
  await app.open(`#p=${PUZZLE}`);
  await app.enter(1, 2, "1");
  await other.open();
  await other.enter(1, 3, "7");
  await other.press("Undo", "Undo");
  await other.enter(1, 2, "9");
  await app.page.reload();
  await app.expectBoard(withDigits(PUZZLE, { 1: 1 }));
  await expect.poll(() => played(app)).toEqual(["17 clues, 1", "17 clues, 1"]);
});

test("a setting reaches the other tab, and a removed puzzle stays removed", async ({ app }) => {
  const other = await app.newTab();
  await app.open();
  await app.enter(1, 3, "4");
  await app.paste(PUZZLE);
  await other.open(`#p=${PUZZLE}`);
  await other.press("My puzzles");
  await other.page.getByRole("checkbox", { name: /Unfinished/ }).check();
  await other.press("Remove", "Close", "Settings");
  await other.page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await expect(app.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.enter(1, 2, "1");
  expect(await played(app)).toEqual(["17 clues, 1"]);
});

test("a tab stops saving once a newer version has saved", async ({ app }) => {
  const other = await app.newTab();
  await app.open();
  await other.page.goto(`${app.url}icon.svg`);
  await other.page.evaluate(() => localStorage.setItem("ninefold", '{"version":3}'));
  await expect(app.notices).toContainText("newer");
  await app.enter(1, 3, "4");
  expect(await app.page.evaluate(() => localStorage.ninefold)).toBe('{"version":3}');
});

test("a tab that is closed straight after a move has saved it", async ({ app }) => {
  const later = await app.newTab();
  await app.open();
  await app.cell(1, 3).click();
  await app.page.keyboard.press("4");
  await app.page.close();
  await later.open();
  await later.expectBoard(withDigits(EXAMPLE, { 2: 4 }));
});
