import { EMPTY, EXAMPLE, expect, PHONE, PUZZLE, test } from "./support/app.js";

test.beforeEach(({ app }) => app.open());

test("the keyboard types a puzzle in, with undo and redo", async ({ app, page }) => {
  await app.press("Type in");
  await app.cell(1, 1).click();
  await page.keyboard.type("1.3 05");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("9");
  await app.expectBoard("1.3..5.........9".padEnd(81, "."));
  await expect(app.cell(2, 8)).toBeFocused();

  await page.keyboard.press("ControlOrMeta+Z");
  await app.expectBoard("1.3..5".padEnd(81, "."));
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(app.cell(2, 7)).toHaveAccessibleName("Row 2, column 7: 9, given");
  await page.keyboard.press("Delete");
  await expect(app.cell(2, 7)).toHaveAttribute("data-value", "");
});

test("clashing digits are marked as they are typed", async ({ app }) => {
  await app.enter(1, 9, "7");
  await expect(app.grid.locator("[aria-invalid=true]")).toHaveCount(2);
  await app.press("Solve");
  await expect(app.alert).toContainText(/7 in row 1.*r1c1 and r1c9/);
});

test("a grid pasted anywhere appears at once, unsolved", async ({ app }) => {
  await app.paste(PUZZLE.replaceAll(".", "0").replace(/(...)(...)(...)/g, "$1 | $2 | $3\n"));
  await app.expectBoard(PUZZLE);
  await expect(app.status).toContainText("17 clues");
  await expect(app.status).not.toContainText("ms");
});

test("bad input is named, and the board keeps what it had", async ({ app }) => {
  await app.box.fill(PUZZLE.slice(1));
  await expect(app.alert).toContainText("80 cells");
  await app.box.fill(PUZZLE.replace("5", "S"));
  await expect(app.alert).toContainText("r1c9");
  await app.expectBoard(EXAMPLE);
  await app.press("Dismiss");
  await expect(app.box).toHaveValue(EXAMPLE);
});

test("Clear and Example can be undone", async ({ app }) => {
  await app.box.fill(PUZZLE);
  await app.press("Type in");
  await app.expectBoard(EMPTY);
  await app.press("Example");
  await app.expectBoard(EXAMPLE);
  await app.press("Undo", "Undo");
  await app.expectBoard(PUZZLE);
});

test("a link opens its puzzle, and a reload keeps later edits", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.expectBoard(PUZZLE);
  await app.cell(1, 2).click();
  await app.press("1");
  await page.reload();
  await app.expectBoard(PUZZLE.replace(".", "1"));
});

test("Pick one gives a puzzle of the chosen level", async ({ app, page }) => {
  for (const level of ["Easy", "Medium", "Hard", "Expert", "Master"]) {
    await page.getByRole("combobox", { name: "Level" }).selectOption(level);
    await app.press("Type in", "Pick one");
    await expect.poll(() => app.board()).not.toBe(EMPTY);
    await app.solve();
    await expect(app.status).toContainText(new RegExp(`${level}.*one solution`));
  }
});

test("? lists the shortcuts", async ({ page }) => {
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Shortcuts" })).toContainText("Undo");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a dialog that opens straight after another closed stays open", async ({ app, page }) => {
  await app.press("Settings");
  await app.button("Share").evaluate(async (button) => {
    const dialog = document.querySelector("dialog");
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    dialog.close();
    button.click();
    await closed;
  });
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the digit pad edits by touch", async ({ app }) => {
    await app.button("Type in").tap();
    await app.cell(1, 2).tap();
    for (const key of ["4", "Blank", "6", "7", "8", "Undo"]) {
      await app.button(key).tap();
    }
    await app.button("Erase").tap();
    await app.expectBoard(".4.67".padEnd(81, "."));
    await app.cell(1, 5).tap();
    await app.button("Erase").tap();
    await app.expectBoard(".4.6".padEnd(81, "."));
  });
});

test("the focus stays in the page when its button goes", async ({ app, page }) => {
  await app.open();
  await app.box.fill("12");
  await app.button("Dismiss").press("Enter");
  await expect(page.locator(".current")).toBeFocused();
  await app.button("Hint").press("Enter");
  await app.button("Close panel").press("Enter");
  await expect(page.locator(".current")).toBeFocused();
});

test("the browser's own colour follows the theme", async ({ app, page }) => {
  const colour = () =>
    page
      .locator("meta[name=theme-color]")
      .evaluateAll((tags) => tags.find((tag) => matchMedia(tag.media).matches).content);
  await app.press("Settings");
  for (const [theme, colorScheme, expected] of [
    ["Dark", "light", "#1b1e27"],
    ["Light", "dark", "#ffffff"],
    ["System", "dark", "#1b1e27"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.getByRole("combobox", { name: "Theme" }).selectOption(theme);
    await expect.poll(colour).toBe(expected);
  }
});
