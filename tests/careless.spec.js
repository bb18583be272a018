// Double taps, stray keys, and pastes that were not meant for the board.

import { EXAMPLE, expect, LAPTOP, PUZZLE, test } from "./support/app.js";
import { middleOf } from "./support/finger.js";

const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: SHORT_PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    /** Taps a place twice, whatever is there by the second time. */
    async function tapTwice(app, name) {
      const button = app.button(name);
      await button.click({ trial: true });
      const { x, y } = await middleOf(button);
      const { touchscreen, mouse } = app.page;
      const tap = () => (device.hasTouch ? touchscreen.tap(x, y) : mouse.click(x, y));
      // The page's clock stands still, so a slow machine cannot part the taps.
      await app.page.clock.pauseAt(await app.page.evaluate(() => Date.now() + 1000));
      await tap();
      await tap();
      await app.page.clock.resume();
    }

    test("a second tap does not land on what the first has brought", async ({ app, page }) => {
      await page.clock.install();
      await app.open();
      await app.cell(1, 3).click();
      await tapTwice(app, "4");
      await expect(app.cell(1, 3)).toHaveAttribute("data-value", "4");
      const played = await app.board();
      await app.press("Hint", "Hint", "Hint");
      await tapTwice(app, "Close");
      await expect(app.steps).toContainText("Select a cell");
      await app.expectBoard(played);

      await app.press("Hint");
      await tapTwice(app, "Hint");
      await expect(app.steps).toContainText("Hint 2 of 3");
      await app.press("Hint");
      await tapTwice(app, "Apply");
      await expect(app.steps).toContainText("Select a cell");
      await expect(app.cell(1, 4)).toHaveAttribute("data-value", "3");
      await expect(app.status).toContainText("2 digits entered");

      await app.enter(1, 4, "1");
      await app.press("Hint");
      await tapTwice(app, "Show where");
      await expect(app.steps).toContainText("r1c4 is wrong");
      await app.press("Go back to the last correct position");

      // A button that stays what it is takes both taps.
      await app.solve();
      await tapTwice(app, "Next step");
      await expect(app.steps).toContainText("Step 2 of");
    });

    test("Back and Escape close the top panel, and nothing behind it", async ({ app, page }) => {
      await app.open();
      await app.paste(PUZZLE);
      for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
        await app.solve();
        await app.go("Settings");
        await close();
        await expect(page.getByRole("dialog")).toBeHidden();
        await expect(app.button("Next step")).toBeVisible();
        await close();
        await app.expectBoard(PUZZLE);
      }
      await page.goBack();
      await app.expectBoard(EXAMPLE);
    });
  });
}

test("a paste behind a dialog changes nothing, and one in its field is text", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Share");
  await app.paste(PUZZLE);
  await app.press("Close", "My puzzles");
  await page.getByRole("searchbox").click();
  await app.paste(PUZZLE);
  await expect(page.getByRole("searchbox")).toHaveValue(PUZZLE);
  await app.expectBoard(EXAMPLE);
});

test("Space skips a cell, and presses only a button that a key has reached", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Type in");
  await page.keyboard.type("1 34");
  await app.press("Undo");
  await page.keyboard.type(" 5");
  await app.expectBoard("1.3.5".padEnd(81, "."));
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await app.expectBoard("1.3".padEnd(81, "."));
});

test("a shortcut works from a Puzzle box that holds a puzzle", async ({ app, page }) => {
  await app.open();
  await app.box.fill("");
  await page.keyboard.type("sudoku");
  await expect(app.box).toHaveValue("sudoku");
  await app.box.fill(PUZZLE);
  await page.keyboard.press("s");
  await expect(app.status).toContainText("one solution");
  await expect(app.box).toHaveValue(PUZZLE);
});

test("keys work on a Cyrillic layout, and a number pad's comma is a blank", async ({ app }) => {
  await app.open();
  await app.press("Type in");
  const press = (key, code, ctrlKey) =>
    app.cell(1, 1).dispatchEvent("keydown", { key, code, ctrlKey });
  await press(",", "NumpadDecimal");
  await press("7", "Numpad7");
  await app.expectBoard(".7".padEnd(81, "."));
  await press("я", "KeyZ", true);
  await press("я", "KeyZ", true);
  await app.expectBoard(EXAMPLE);
  await press("ы", "KeyS");
  await expect(app.status).toContainText("one solution");
});

test.describe(() => {
  test.use({ viewport: { width: 412, height: 915 }, hasTouch: true, isMobile: true });

  test("a finger anywhere on the strip moves through the steps", async ({ app, page }) => {
    await app.open();
    await app.solve();
    // As on an iPhone, the slider itself does nothing.
    const strip = page.locator(".strip");
    const { x, width } = await strip.boundingBox();
    await strip.dispatchEvent("pointermove", { pointerType: "touch", clientX: x + width / 2 });
    const [, step, count] = (await app.steps.innerText()).match(/Step (\d+) of (\d+)/);
    expect(Math.abs(step - count / 2)).toBeLessThanOrEqual(1);
  });
});
