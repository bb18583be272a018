// The user's own reasoning: Check my chain, What if and My path.

import { AT_XY_WING, expect, LAPTOP, PHONE, test, XY_WING } from "./support/app.js";

const box = (page) => page.getByRole("textbox", { name: "Chain" });

/** Where a candidate is drawn in its cell. */
async function placeOf(cell, digit) {
  const { width, height } = await cell.boundingBox();
  const [across, down] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)];
  return { position: { x: width * (0.2 + 0.3 * across), y: height * (0.2 + 0.3 * down) } };
}

const expectApplied = (app) => expect(app.cell(8, 9)).toHaveAccessibleName(/candidates 7$/);

test.beforeEach(async ({ app }) => {
  await app.open(AT_XY_WING);
  await app.go("Workbench");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a chain is built by touch, drawn as it grows, applied and replayed", async ({
    app,
    page,
  }) => {
    await app.button("Check my chain").tap();
    await app.cell(6, 9).tap(await placeOf(app.cell(6, 9), 6));
    await app.cell(6, 9).tap();
    await expect(page.locator(".link.strong")).toHaveCount(1);
    await app.cell(6, 4).tap();
    await expect(page.locator(".link.weak")).toHaveCount(1);
    await expect(app.button("Apply")).toBeDisabled();
    await app.button("1").tap();
    await app.cell(8, 4).tap();
    await app.cell(8, 4).tap();
    await expect(box(page)).toHaveValue(XY_WING);
    await expect(app.steps).toContainText(/XY-Wing\s*Every link holds, so r8c9 cannot be 6/);
    await app.button("Apply").tap();
    await expectApplied(app);

    await page.reload();
    await app.button("My path").tap();
    await expect(app.steps).toContainText(/step 1 of 1 · your own.*XY-Wing/);
    await expect(app.button("Apply")).toBeHidden();
  });

  test("a link that fails is named, and Undo takes it back", async ({ app, page }) => {
    await app.button("Check my chain").tap();
    await app.cell(8, 4).tap(await placeOf(app.cell(8, 4), 6));
    await app.cell(8, 9).tap();
    await expect(app.steps).toContainText(/Row 8 has .* in r8c3.*link 1.* is not strong/);
    await expect(page.locator(".mark.extra").first()).toBeVisible();
    await app.button("Undo").tap();
    await expect(box(page)).toHaveValue("6r8c4");
    await page.goBack();
    await expect(app.button("Check my chain")).toBeVisible();
  });

  test("What if keeps an elimination, and none of the digits that led to it", async ({ app }) => {
    const board = await app.board();
    await app.button("What if").tap();
    for (const [row, column, digit] of [
      [8, 9, "6"],
      [8, 4, "1"],
      [6, 9, "4"],
    ]) {
      await expect(app.button("Keep")).toBeDisabled();
      await app.cell(row, column).tap();
      await app.button(digit).tap();
      await expect(app.cell(row, column)).toHaveAccessibleName(new RegExp(`supposed ${digit}`));
    }
    await expect(app.steps).toContainText(/Contradiction.*r8c9 cannot be 6/);
    await app.button("Keep").tap();
    await expectApplied(app);
    await app.expectBoard(board);
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a chain is built by keyboard alone, and read out as it grows", async ({ app, page }) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) {
        await page.keyboard.press({ l: "ArrowLeft", u: "ArrowUp", d: "ArrowDown" }[key] ?? key);
      }
    };
    await app.cell(1, 1).focus();
    await press("L l u u u u 6 4 l l l l l 4");
    const spoken = page.locator(".steps-panel [aria-live]").last();
    await expect(spoken).toContainText("A strong link from the 4 in r6c4 comes next");
    await press("1 d d 1 3 Backspace 1 6");
    await expect(box(page)).toHaveValue(XY_WING);
    await expect(spoken).toContainText("r8c9 cannot be 6");
    await press("Enter");
    await expectApplied(app);
  });

  test("a mouse takes the candidate that it is on", async ({ app, page }) => {
    await app.press("Check my chain");
    for (const [row, column, digit] of [
      [8, 4, 6],
      [8, 4, 1],
      [6, 4, 4],
    ]) {
      await app.cell(row, column).click(await placeOf(app.cell(row, column), digit));
    }
    await expect(box(page)).toHaveValue("(6=1)r8c4 - 4r6c4");
    await expect(app.steps).toContainText("is not a weak link");
  });

  test("a chain is typed or pasted, stays text, and travels in a link", async ({ app, page }) => {
    const board = await app.board();
    await app.press("Check my chain");
    await box(page).pressSequentially("6r8c4 = <b>shs");
    await expect(app.steps).toContainText("At character 9 of the chain");
    await expect(app.steps).toContainText("found “<b>shs”");
    await app.cell(1, 1).focus();
    await app.paste(`XY-Wing: ${XY_WING} => r8c9<>6; stte`);
    await expect(app.steps).toContainText("Every link holds");
    await app.expectBoard(board);

    const link = await app.exported("Link");
    const friend = await app.newTab();
    await friend.page.goto(link);
    await friend.press("Apply");
    await expectApplied(friend);
  });

  test("all steps here are sorted by what each achieves", async ({ app, page }) => {
    await app.press("Ask", "All steps here");
    await page.getByRole("combobox", { name: "Order" }).selectOption("Most progress first");
    await expect(app.steps.locator(".gain").first()).toHaveText("then only singles");
    await expect(app.steps.locator(".gain").last()).toHaveText(/^removes \d+$/);
  });
});
