// What a stuck solver does.

import { App, EXAMPLE, expect, LAPTOP, PHONE, PUZZLE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";

// Eleven cells are left. r1c3 is 4, and r2c2 is 7.
const NEARLY_DONE =
  "53.6789126.2195.48.98342567859.6142342685379.7139.485696153.284287419.353.528617.";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("from typing a puzzle in to sharing the position", async ({ app, page, browser }) => {
      test.slow();
      await app.open();
      await app.press("Type in");
      await app.press(...[...NEARLY_DONE].map((cell) => (cell === "." ? "Blank" : cell)));
      await app.press("My digits");
      await app.enter(1, 3, "4");
      await app.enter(2, 2, "1");

      await app.press("Hint");
      await expect(app.steps).toContainText("There is a mistake");
      await expect(app.steps).not.toContainText("r2c2");
      await app.press("Show where");
      await expect(app.steps).toContainText("The 1 entered in r2c2 is wrong");
      await expectAccessible(page);
      await app.press("Take back the mistakes");
      await app.expectBoard(NEARLY_DONE.replace(".", "4"));

      await app.press("Marks");
      await app.enter(2, 2, "7");
      await app.go("Share");
      const link = await page.locator("dialog pre").textContent();
      await app.press("Close");
      const friend = new App(await (await browser.newContext()).newPage(), link);
      await friend.open();
      await expect(friend.cell(1, 3)).toHaveAccessibleName(/4, entered/);
      await expect(friend.cell(2, 2)).toHaveAccessibleName(/candidates 7$/);

      await app.press("Hint", "Show the pattern", "Lesson");
      await expect(app.steps).toContainText("A house with one empty cell");
      await app.press("Next");
      await expect(app.steps).toContainText("has only one empty cell left");
      await expectAccessible(page);
      await app.press("Practise");
      await expect(app.steps).toContainText("Find a Full House");
      await expect.poll(() => app.board()).toMatch(/\d/);
      await expectAccessible(page);
      await app.enter(...lastInAHouse(await app.board()));
      await expect(app.steps).toContainText("That is right");

      await app.press("Puzzle", "Show me");
      await expect(app.button("Apply")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await app.press("Apply");
      while ((await app.board()).includes(".")) {
        await app.press("Hint", "Show the pattern", "Show me", "Apply");
      }
      await app.expectBoard(SOLVED);
      await expect(page.getByRole("heading", { name: "You finished it" })).toBeInViewport();
    });
  });
}

/** The row, column and digit of a cell that is the last empty one in a house. */
function lastInAHouse(board) {
  const houses = [
    (i) => Math.floor(i / 9),
    (i) => i % 9,
    (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
  ];
  for (const [index, cell] of [...board].entries()) {
    for (const house of cell === "." ? houses : []) {
      const seen = [...board].filter((_, other) => house(other) === house(index));
      const missing = [..."123456789"].filter((digit) => !seen.includes(digit));
      if (missing.length === 1) {
        return [Math.floor(index / 9) + 1, (index % 9) + 1, missing[0]];
      }
    }
  }
}

test("the same by keyboard alone", async ({ app, page }) => {
  test.slow();
  const { keyboard } = page;
  const tabTo = async (target) => {
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await keyboard.press("Tab");
    }
  };
  const activate = async (name) => {
    await tabTo(app.button(name));
    await keyboard.press("Enter");
  };
  const moveTo = async (row, column) => {
    while ((await app.cell(row, column).getAttribute("aria-selected")) !== "true") {
      const at = await app.grid.getByRole("gridcell", { selected: true }).getAttribute("id");
      await keyboard.press(at[1] === String(row) ? "ArrowRight" : "ArrowDown");
    }
  };
  await app.open();
  await activate("Type in");
  await tabTo(app.cell(1, 1));
  await keyboard.type(`${NEARLY_DONE}d`);
  await moveTo(2, 2);
  await keyboard.type("1h");
  await activate("Show where");
  await expect(app.steps).toContainText("r2c2 is wrong");
  await activate("Take back the mistakes");

  await keyboard.press("h");
  await activate("Show the pattern");
  await activate("Lesson");
  await activate("Practise");
  await expect.poll(() => app.board()).toMatch(/\d/);
  const [row, column, digit] = lastInAHouse(await app.board());
  await moveTo(row, column);
  await keyboard.press(digit);
  await expect(app.steps).toContainText("That is right");
  await keyboard.press("Escape");

  await keyboard.type("hh");
  while ((await app.board()).includes(".")) {
    await keyboard.press("h");
    await expect(app.steps).toContainText("Look at");
    await keyboard.type("hhh");
  }
  await expect(app.status).toContainText("Finished");
  await activate("Share");
  await expect(page.locator("dialog pre")).toContainText("&e=004");
});

test("questions about a cell, and all steps", async ({ app, page }) => {
  await app.open();
  await app.cell(1, 3).click();
  await app.press("Ask", "Why not 1?");
  await expect(app.steps).toContainText("Why r1c3 is not 1");
  await app.press("Close panel", "Ask", "Explain this cell");
  await expect(app.steps).toContainText("The digit in r1c3 takes");
  await app.press("Close panel", "Ask", "All steps here");
  await expect(app.steps).toContainText("Hidden Single ×");
  await expectAccessible(page);
});

test("Back and Forward move between puzzles and lessons, and lose nothing", async ({
  app,
  page,
}) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(1, 2, "1");
  await app.press("Example", "Learn");
  await expect(app.button("The rules")).toBeVisible();
  await page.goBack();
  await app.expectBoard(EXAMPLE);
  await expect(app.box).toBeVisible();
  await page.goBack();
  await app.expectBoard(PUZZLE.replace(".", "1"));
  await page.goForward();
  await app.expectBoard(EXAMPLE);
});

test("settings change the techniques and the notation", async ({ app, page }) => {
  await app.open();
  await app.solve();
  await expect(app.status).toContainText("SE 4.2 (estimate)");
  await app.press("Settings");
  await page.getByRole("combobox", { name: "Cell names" }).selectOption("A1");
  const families = page.locator(".family > .switch input");
  await expect(families).toHaveCount(11);
  for (const family of (await families.all()).slice(1)) {
    await family.uncheck();
  }
  await expectAccessible(page);
  await app.press("Close");
  await expect(app.status).toContainText("by backtracking");
  await app.press("Backtracking");
  await expect(app.steps).toContainText("search, not logic");
  await expect(app.steps).toContainText(/[A-I]\d can be/);
});

test("a nested net opens one level at a time", async ({ app, page }) => {
  await app.open();
  await page.getByRole("combobox", { name: "Level" }).selectOption("Golden Nugget, by tarek");
  await app.press("Pick one");
  await app.solve();
  await expect(app.status).toContainText("no guessing");
  await expect(app.status).toContainText("SE at least 9.0");
  await app.press("Nested Forcing Net");
  await expect(app.steps).toContainText("settled by a try inside");
  await expect(app.steps).not.toContainText("As a try inside");
  await app.button("Show why").first().click();
  await app.press("Next line");
  await expect(app.steps.locator(".passage[aria-current]")).toContainText("As a try inside");
  await expectAccessible(page);
});

test("a hint's digit is large in a cell without marks, and small among marks", async ({ app }) => {
  const placed = app.page.locator(".mark.placed circle");
  const shareOfCell = async () =>
    (await placed.boundingBox()).width / (await app.cell(1, 3).boundingBox()).width;
  await app.open();
  await app.press("Hint", "Show the pattern", "Show me");
  expect(await shareOfCell()).toBeGreaterThan(2 / 3);
  await app.press("Close", "Auto marks", "Hint", "Show the pattern", "Show me");
  expect(await shareOfCell()).toBeLessThan(1 / 2);
});
