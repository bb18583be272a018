import { EXAMPLE, expect, PUZZLE, SOLUTION, test } from "./support/app.js";
import { wander } from "./support/wanderer.js";

const TEXTS = [
  PUZZLE,
  EXAMPLE.replace(/.{9}/g, "$&\n"),
  `${EXAMPLE}\n${SOLUTION.replace(/[1-4]/g, ".")}`,
  `#p=${EXAMPLE}&x=114&step=4`,
  PUZZLE.slice(1),
  "",
];

test("2,000 random actions: no panic, and undo and reload are right", async ({ app, page }) => {
  test.slow();
  const shown = async () => [
    await app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    await page.evaluate(() => [{ ...localStorage }, sessionStorage.ninefold]),
    await page.locator(".following h3").allTextContents(),
  ];
  const total = { changes: 0, undone: 0, walks: 0 };
  await app.open();
  for (let seed = 1; seed <= 20; seed++) {
    const tally = await page.evaluate(wander, { seed: seed * 7919, count: 100, texts: TEXTS });
    for (const name in total) {
      total[name] += tally[name];
    }
    // Hints, answers and open passages are not saved, so start from the board or from a step.
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("Escape");
    if (seed % 2 === 0) {
      await app.press("Example");
      await app.solve();
      await page.keyboard.type("n".repeat(seed));
    }
    const before = await shown();
    await page.reload();
    await expect.poll(shown).toEqual(before);
  }
  expect(Math.min(...Object.values(total)), JSON.stringify(total)).toBeGreaterThan(100);
});
