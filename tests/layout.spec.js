// The shell, at each size of window that people have after the browser's own bars.

import { AT_XY_WING, EXAMPLE, expect, PUZZLE, test, XY_WING } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { expectSeen, faultsOfLayout } from "./support/layout.js";
import { openEventfulGame } from "./support/player.js";

const SIZES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 664],
  [412, 915],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1100, 560],
  [1280, 640],
  [1920, 1080],
];

/** Gives a check that some parts are seen with the board, which has stayed where it is now. */
async function screenCheck({ grid, page }) {
  const frame = await grid.boundingBox();
  return async (...parts) => {
    await expectSeen(grid, ...parts);
    expect(await grid.boundingBox()).toEqual(frame);
    expect(await page.evaluate(faultsOfLayout, { mayScroll: false })).toEqual([]);
  };
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    const isMobile = width < 1000;
    test.use({ viewport: { width, height }, isMobile, hasTouch: isMobile });

    test("the board, the words and the next button are seen together", async ({ app, page }) => {
      test.slow();
      await app.open();
      const words = app.steps.locator("p:not(.eyebrow)").first();
      const expectScreen = await screenCheck(app);
      const [hint, solve] = [app.button("Hint"), app.button("Solve")];
      const places = () => Promise.all([hint.boundingBox(), solve.boundingBox()]);

      await expectScreen(app.box, app.button("Pick one"), hint, solve, app.button("My puzzles"));
      await expectAccessible(page);
      const before = await places();
      await app.box.fill("123");
      await expectScreen(app.box, app.alert);
      await app.press("Dismiss");

      await app.enter(1, 3, "4");
      await expectScreen(app.button("9"), app.button("Marks"), app.button("Undo"));
      expect(await places()).toEqual(before);
      await app.press("Hint");
      await expect(words).toContainText("Look at");
      await expectScreen(words, hint, app.button("Show the pattern"), app.button("9"));
      await expectAccessible(page);
      await app.press("Hint");
      await expect(words).toContainText("Hidden Single:");
      await expectScreen(words, hint);
      await app.press("Hint");
      await expect(words).toContainText("needs a");
      await expectScreen(words, app.button("Apply"));
      await app.press("Apply", "Ask");
      await expectScreen(words, app.button("Close panel"), app.button("9"));

      await app.enter(1, 4, "1");
      await app.press("Hint");
      await expect(words).toContainText("among your digits");
      await expectScreen(
        words,
        app.button("Show where"),
        app.button("Close panel"),
        app.button("9"),
      );
      await app.press("Undo");

      await app.solve();
      for (const move of ["Next step", "Skip singles", "Skip singles"]) {
        await app.press(move);
        await expectScreen(words, app.button("Next step"), app.button("Close panel"));
      }
      await expectAccessible(page);

      await app.press("My puzzles");
      await expectSeen(
        page.getByRole("dialog").getByRole("listitem").first(),
        app.button("Import"),
      );
      await expectAccessible(page);
    });

    test("the workbench fits, in each mode and with each kind of argument", async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open(AT_XY_WING);
      const words = app.steps.locator("p:not(.eyebrow)").first();
      const expectScreen = await screenCheck(app);
      await app.go("Settings");
      await page.getByRole("combobox", { name: "Timer" }).selectOption("On");
      await app.press("Close");
      await app.go("Workbench");
      for (const [mode, tool] of [
        ["Corner", "Select many"],
        ["Centre", "Candidates"],
        ["Colour", "yellow"],
        ["Filter", "Strong links"],
        ["Digit", "My path"],
      ]) {
        await app.press(mode);
        await app.button(tool).scrollIntoViewIfNeeded();
        await expectScreen(app.button(tool), app.button("9"), app.button("Hint"));
      }
      await expectAccessible(page);
      await app.enter(1, 1, "4");
      await expectScreen(app.alert, app.button("9"));
      await app.press("Dismiss", "Check my chain");
      await page.getByRole("textbox", { name: "Chain" }).fill(XY_WING);
      await expect(words).toContainText("cannot be 6");
      await words.scrollIntoViewIfNeeded();
      await expectScreen(words, app.button("Apply"), app.button("9"));
      await expectAccessible(page);
      await app.press("Close panel", "What if");
      await app.enter(8, 9, "6");
      await expect(words).toContainText("Every move is forced");
      await expectScreen(words, app.button("Return"), app.button("9"));
    });

    test("the likeliest correction of a mistyped clue is in view", async ({ app }) => {
      await app.open();
      await app.solve(EXAMPLE.replace("6", "1"));
      await expectSeen(app.grid, app.steps.locator("p").first(), app.button("Change r1c6 to 6"));
    });

    test("a lesson and its practice fit too", async ({ app, page }) => {
      await app.open("#learn=naked-single");
      await expectSeen(app.grid, app.button("Practise"), app.button("Puzzle"));
      expect(await page.evaluate(faultsOfLayout, { mayScroll: false })).toEqual([]);
      await app.press("Practise");
      await expect.poll(() => app.board()).toMatch(/\d/);
      const words = app.steps.locator("p").first();
      const expectScreen = await screenCheck(app);
      await expectScreen(words, app.button("9"), app.button("Help"));
      await app.press("Filter");
      await expectScreen(app.button("Strong links"), app.button("9"));
      await app.press("Colour");
      await expectScreen(words, app.button("Clear colours"));
      await app.press("Place", "1");
      await expectScreen(words, app.button("9"));
      await app.press("Try again", "Place", "Help", "Help");
      await expectScreen(words, app.button("9"));
      await app.press("Show me");
      await expectScreen(words, app.button("Another"));
      await app.go("Learn");
      await expectSeen(page.getByRole("region", { name: "Next for you" }));
      expect(await page.evaluate(faultsOfLayout, { mayScroll: false })).toEqual([]);
    });

    test("a review with every kind of item fits one screen", async ({ app, page }) => {
      await openEventfulGame(app);
      await page.keyboard.press("r");
      const items = app.steps.locator(".review-item");
      await expect(items).toHaveCount(6);
      const expectScreen = await screenCheck(app);
      await expectScreen(
        ...(await items.all()),
        app.steps.locator(".review-advice"),
        app.button("Practise"),
      );
      await items.first().click();
      await expectSeen(app.grid, app.steps.locator("p").first(), app.button("Next step"));
    });

    test("with text at 200%, nothing overlaps or is cut off", async ({ app, page }) => {
      await app.open(`#p=${EXAMPLE}`);
      const enlarge = () =>
        page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
      await enlarge();
      for (const act of [
        () => app.box.fill(PUZZLE),
        () => app.enter(1, 2, "1"),
        () => app.press("Hint", "Show the pattern"),
        () => app.press("Show me"),
        () => app.press("Close panel").then(() => app.go("Workbench")),
        () => app.press("Centre"),
        () => app.press("Colour"),
        () => app.press("Digit", "Check my chain"),
        () => app.press("Close panel", "What if"),
        () => app.press("Return").then(() => app.solve()),
        () => app.press("Skip singles"),
        () => app.press("My puzzles"),
        () => app.press("Close").then(() => app.go("Settings")),
        () => app.press("Close").then(() => app.go("Share")),
        () => app.press("Picture"),
        () => app.press("Print"),
        () => app.press("Close").then(() => app.go("Learn")),
        () => app.press("Mixed drill", "Filter"),
        () => app.go("Lab").then(() => app.press("Next backtrack")),
        () => app.press("Choose a node of the tree of Plain"),
        () => app.press("Compare"),
        () =>
          openEventfulGame(app)
            .then(enlarge)
            .then(() => page.keyboard.press("r")),
      ]) {
        await act();
        expect(await page.evaluate(faultsOfLayout, { mayScroll: true }), `${act}`).toEqual([]);
      }
    });
  });
}
