import { EXAMPLE, expect, LAPTOP, PHONE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("axe finds nothing", async ({ app, page }) => {
      test.slow();
      await app.open();
      await expectAccessible(page);
      await app.box.fill("123");
      await expectAccessible(page);
      await app.solve(EXAMPLE);
      await expectAccessible(page);
      await app.steps
        .getByRole("button", { name: /XY-Wing/ })
        .first()
        .click();
      await expectAccessible(page);
      await app.press("Settings");
      await expectAccessible(page);
    });

    test("the board's outline is in its place before the app has loaded", async ({ app, page }) => {
      await page.route("**/ninefold-app-*.wasm", () => {});
      await page.goto(app.url, { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "Ninefold" })).toBeVisible();
      const outline = await page.locator("#shell .layers").boundingBox();
      await expectAccessible(page);

      await page.unrouteAll({ behavior: "ignoreErrors" });
      await app.open();
      await expect(page.locator("#shell")).toHaveCount(0);
      expect(await app.grid.boundingBox()).toEqual(outline);
    });

    test("the board stays put, in view with the explanation", async ({ app, page }) => {
      await app.open();
      const frame = await app.grid.boundingBox();
      await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
      await app.solve();
      for (const move of ["Next step", "Next key step", "Next key step", "End"]) {
        await app.press(move);
        expect(await app.grid.boundingBox()).toEqual(frame);
        for (const part of [
          app.grid,
          app.button("Next step"),
          page.locator(".current > p").last(),
        ]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(device.viewport.width);
    });
  });
}
