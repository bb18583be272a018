// From a game, through its review, to practice and the map.

import { readFileSync } from "node:fs";
import { App, expect, LAPTOP, NEEDS_XY_WING, PHONE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { playSingles } from "./support/player.js";

const card = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} (New|Learn)`) });

/** Finds an XY-Wing among the candidates that the board announces, and gives its target. */
async function targetOfWing(app) {
  const labels = await app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const cells = labels.map((label, index) => ({
    row: Math.floor(index / 9) + 1,
    column: (index % 9) + 1,
    box: Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3),
    digits: label.split("candidates")[1]?.match(/\d/g) ?? [],
  }));
  const sees = (a, b) => a !== b && (a.row === b.row || a.column === b.column || a.box === b.box);
  const pairs = cells.filter(({ digits }) => digits.length === 2);
  for (const pivot of pairs) {
    const [one, other] = pivot.digits.map((digit) =>
      pairs.filter((cell) => sees(cell, pivot) && cell.digits.includes(digit)),
    );
    for (const [a, b] of one.flatMap((a) => other.map((b) => [a, b]))) {
      const digit = a.digits.find((it) => b.digits.includes(it) && !pivot.digits.includes(it));
      const target = cells.find((it) => sees(it, a) && sees(it, b) && it.digits.includes(digit));
      if (target) {
        return [target.row, target.column, digit];
      }
    }
  }
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("a finished game leads through review, lesson and practice to a changed map", async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open(`#p=${NEEDS_XY_WING}`);
      await playSingles(app);
      await app.press("Hint");
      await expect(app.steps).toContainText("three steps away, and the hardest is an XY-Wing");
      await app.press("Skip to XY-Wing");
      await expect(app.steps).toContainText("Pointing struck 3 from r4c4");
      await app.press("Show the pattern", "Show me", "Apply");
      await playSingles(app);

      await expect(app.steps).toContainText("You finished it");
      await expect(app.steps).toContainText("Practise XY-Wing. You took a hint for it.");
      await expectAccessible(page);
      await app.press("1 hint XY-Wing");
      await expect(app.steps.getByRole("heading", { name: "XY-Wing" })).toBeVisible();
      await expect.poll(() => app.board()).toContain(".");
      await page.goBack();

      await app.press("Lesson");
      await expect(app.steps).toContainText("the pivot");
      await app.press("Practise");
      await expect(app.steps).toContainText("Find an XY-Wing");
      const position = await app.board();
      await page.reload();
      await app.expectBoard(position);
      await expectAccessible(page);
      await app.enter(...(await targetOfWing(app)));
      await expect(app.steps).toContainText("That is right");

      await app.press("Learn");
      for (const show of [() => expectAccessible(page), () => page.reload()]) {
        await show();
        await expect(card(page, "XY-Wing")).toContainText("Learning: 1 of 5");
        await expect(card(page, "Hidden Single")).toContainText("Learnt");
        await expect(card(page, "X-Wing")).toContainText("New");
        const next = page.getByRole("region", { name: "Next for you" });
        await expect(next).toContainText("XY-WingYou have found it once");
      }
    });
  });
}

test("progress reaches another tab, travels in the export, and can be reset", async ({
  app,
  page,
  browser,
}, info) => {
  const other = await app.newTab();
  await other.page.goto(`${app.url}#learn`);
  await app.open("#practice=xy-wing");
  await expect(app.steps).toContainText("Find an XY-Wing");
  await app.enter(...(await targetOfWing(app)));
  await expect(card(other.page, "XY-Wing")).toContainText("1 of 5");

  await app.press("My puzzles");
  const download = page.waitForEvent("download");
  await app.press("Export all");
  const file = info.outputPath("puzzles.json");
  await (await download).saveAs(file);
  expect(JSON.parse(readFileSync(file, "utf8")).learning.techniques).toHaveProperty("xy-wing");
  await other.press("Reset progress");
  await app.press("Close", "Learn");
  await expect(card(page, "XY-Wing")).toContainText("New");

  const elsewhere = new App(await (await browser.newContext()).newPage(), app.url);
  await elsewhere.open();
  await elsewhere.pick(file);
  await elsewhere.press("Close", "Learn");
  await expect(card(elsewhere.page, "XY-Wing")).toContainText("1 of 5");
});

test("a lesson with nothing to practise opens as the lesson, and one with a puzzle gives it", async ({
  app,
}) => {
  await app.open("#practice=rules");
  await expect(app.steps).toContainText("The rules");
  await expect(app.button("Another")).toBeHidden();
  await app.press("X-Wing", "Finding one", "A whole puzzle that needs this");
  await app.solve();
  await expect(app.steps.locator(".chip").first()).toHaveText("X-Wing");
});
