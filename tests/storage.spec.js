import { readFileSync } from "node:fs";
import { EXAMPLE, expect, PUZZLE, test } from "./support/app.js";

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function openWithStored({ app, page }, text) {
  await app.open();
  await page.evaluate((text) => localStorage.setItem("ninefold", text), text);
  await page.reload();
}

test("the puzzle, step, history and settings survive a reload", async ({ app, page }) => {
  await app.open();
  await app.solve(PUZZLE);
  await app.press("Next step", "Next step", "Settings");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.reload();
  await expect(app.steps).toContainText("Step 2 of");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.press("Edit puzzle", "Undo");
  await app.expectBoard(EXAMPLE);
});

test("saved state and a link of format version 1 open", async ({ app, page }) => {
  const released = (name) =>
    readFileSync(new URL(`released/${name}`, import.meta.url), "utf8").trim();
  await app.open(released("link-1.txt"));
  await expect(app.steps).toContainText("Step 3 of");
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate((text) => localStorage.setItem("ninefold", text), released("saved-1.json"));
  await app.open();
  await expect(app.steps).toContainText("Step 3 of");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, entered/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("corrupt storage is reported and kept", async ({ app, page }) => {
  await openWithStored({ app, page }, '{"version":1,"board":');
  await expect(app.notices).toContainText("could not be read");
  await app.solve(PUZZLE);
  expect(await stored(page, "ninefold-unreadable-1")).toBe('{"version":1,"board":');
});

test("work saved by a newer version is left alone", async ({ app, page }) => {
  await openWithStored({ app, page }, '{"version":99}');
  await expect(app.notices).toContainText("newer");
  await app.solve(PUZZLE);
  expect(await stored(page, "ninefold")).toBe('{"version":99}');
});

test("full storage is reported", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    for (let size = 1 << 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler ${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.solve(PUZZLE);
  await expect(app.notices).toContainText("storage is full");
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
