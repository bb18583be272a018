import { EXAMPLE, expect, PUZZLE, test } from "./support/app.js";
import { released, store } from "./support/storage.js";

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function openWithStored(app, text) {
  await store(app, text);
  await app.open();
}

test("the puzzle, step, history and settings survive a reload", async ({ app, page }) => {
  await app.open();
  await app.solve(PUZZLE);
  await app.press("Next step", "Next step", "Settings");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.reload();
  await expect(app.steps).toContainText("Step 2 of");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.press("Close panel", "Undo");
  await app.expectBoard(EXAMPLE);
});

test("saved state and a link of format version 1 open", async ({ app, page }) => {
  await app.open(released("link-1.txt"));
  await expect(app.steps).toContainText("Step 3 of");
  await openWithStored(app, released("saved-1.json"));
  await expect(app.steps).toContainText("Step 3 of");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, entered/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("corrupt storage is reported and kept", async ({ app, page }) => {
  await openWithStored(app, '{"version":1,"board":');
  await expect(app.notices).toContainText("could not be read");
  await app.solve(PUZZLE);
  expect(await stored(page, "ninefold-unreadable-1")).toBe('{"version":1,"board":');
});

test("work saved by a newer version is left alone", async ({ app, page }) => {
  await openWithStored(app, '{"version":99}');
  await expect(app.notices).toContainText("newer");
  await app.solve(PUZZLE);
  expect(await stored(page, "ninefold")).toBe('{"version":99}');
});

test("denied storage is reported", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await app.open();
  await expect(app.notices).toContainText("does not let Ninefold save");
  await app.solve(PUZZLE);
});
