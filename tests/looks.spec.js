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
      await app.go("Settings");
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
  });
}
