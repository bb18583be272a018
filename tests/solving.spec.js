import { EMPTY, EXAMPLE, expect, PUZZLE, SOLUTION, test } from "./support/app.js";
import { candidates } from "./support/candidates.js";

test.beforeEach(({ app }) => app.open());

test("Solve ends on the finished board, and the controls walk it", async ({ app, page }) => {
  await app.solve(PUZZLE);
  await app.expectBoard(SOLUTION);
  await expect(app.status).toContainText("one solution");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/1, solved/);

  await app.press("Next step");
  await expect(app.steps).toContainText("Step 1 of");
  await app.expectBoard(PUZZLE);
  await app.press("Next step", "Next step", "Back");
  await expect(app.steps).toContainText("Step 2 of");
  await app.press("Skip singles");
  await expect(app.steps.getByRole("heading")).not.toContainText("Single");
  await app.press("Start");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/candidates 1, 6, 7 and 9/);
  const { drawn, named } = await page.evaluate(candidates);
  expect(named.flat().length).toBeGreaterThan(100);
  expect(drawn).toEqual(named);
  await app.press("End");
  await app.expectBoard(SOLUTION);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("n");
  await expect(app.steps).toContainText("Step 2 of");
  await page.getByRole("slider", { name: "Step" }).fill("30");
  await expect(app.steps).toContainText("Step 30 of");
  await app.press("Autoplay");
  await expect(app.steps).toContainText("Step 33 of");
  await app.press("Pause");
  await expect(app.button("Autoplay")).toBeVisible();
});

test("a step from the list is drawn and explained", async ({ app, page }) => {
  await app.solve(EXAMPLE);
  await app.steps
    .getByRole("button", { name: /XY-Wing/ })
    .first()
    .click();
  await expect(app.steps).toContainText(/is either \d or \d.*If it is \d.*cannot be \d/);
  await expect(page.locator(".overlay .link")).toHaveCount(2);
  await expect(page.locator(".overlay .struck").first()).toBeVisible();

  await app.steps.locator(".cell-name").first().hover();
  await expect(page.locator(".spotlight")).toBeVisible();
  const line = app.steps.locator(".passage", { hasText: /^If it is/ }).first();
  await line.click({ position: { x: 12, y: 10 } });
  await expect(line).toHaveAttribute("aria-current");
  await expect(page.locator(".overlay .link")).toHaveCount(1);
});

test("each kind of puzzle gets its verdict", async ({ app }) => {
  await app.solve(EMPTY);
  await expect(app.status).toContainText("1,000 solutions");
  await app.solve(PUZZLE.replace(".", "9"));
  await expect(app.status).toContainText("no solution");
  await app.solve(SOLUTION);
  await expect(app.steps).toContainText("full and correct");
  await app.solve(SOLUTION.replaceAll("7", "."));
  await expect(app.steps).toContainText("Singles alone solve this puzzle, in 9 steps");
});
