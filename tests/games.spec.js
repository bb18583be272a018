// My puzzles.

import { EXAMPLE, expect, PHONE, PUZZLE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { fillStorage, format1, store } from "./support/storage.js";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

test("games are listed, found, removed, exported and imported", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 9, 12));
  await app.open(`#p=${PUZZLE}`);
  await app.enter(1, 2, "1");
  await app.press("Example", "My puzzles");
  await expect(app.games).toHaveText([
    "Medium · 17 clues Unfinished, 1 of 64 digits 9 Mar 2031, 12:00",
    "Hard · 29 clues Not started On the board",
  ]);
  const download = page.waitForEvent("download");
  await app.press("Export all");
  const file = await (await download).path();

  await page.getByRole("searchbox").fill("mar unfinished");
  await expect(app.games).toHaveCount(1);
  await page.getByRole("checkbox", { name: "All", exact: true }).check();
  await app.press("Remove", "Put back 1");
  await app.games.getByRole("checkbox").check();
  await app.press("Remove", "Close", "My puzzles");
  await expect(app.games).toHaveCount(1);

  const input = page.locator("dialog input[type=file]");
  const buffer = Buffer.from('{"ninefold":2,"gam');
  await input.setInputFiles({ name: "cut.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("damaged");
  await input.setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("Imported 1 game.");
  await page.getByRole("button", { name: /Unfinished/ }).click();
  await app.expectBoard(PUZZLE.replace(".", "1"));
  await app.press("Undo");
  await app.expectBoard(PUZZLE);
});

test("4,000 games of format 1 migrate in a full storage, and a move writes one", async ({
  app,
  page,
}) => {
  await store(app, format1(4000));
  await fillStorage(page);
  await app.open();
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, entered/);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("ninefold:game:"))).toHaveLength(4002);
  expect(keys).not.toContain("ninefold");

  await app.press("Close panel", "My digits");
  await app.enter(1, 4, "3");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.written = [];
    Storage.prototype.setItem = function (key, text) {
      window.written.push([this === localStorage, text.length < 1000]);
      setItem.call(this, key, text);
    };
  });
  await app.enter(2, 7, "6");
  expect(await page.evaluate(() => window.written)).toEqual([
    [true, true],
    [false, true],
  ]);

  await app.press("My puzzles");
  await expect(page.getByRole("dialog")).toContainText("4,002 games");
  await expect(app.games).toHaveCount(20);
  await app.press("Show more");
  await expect(app.games).toHaveCount(40);
});

test.describe(() => {
  test.use(PHONE);

  test("a full storage is announced, with a way out", async ({ app, page }) => {
    await store(app, format1(5));
    await app.open(`#p=${PUZZLE}`);
    await fillStorage(page);
    await app.enter(1, 2, "1");
    await expect(app.notices.getByText("storage is full")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await app.press("Make room");
    await page.getByRole("checkbox", { name: "All", exact: true }).check();
    await app.press("Remove", "Close");
    await expect(app.notices).toBeEmpty();
    const later = await app.newTab();
    await later.open();
    await later.expectBoard(PUZZLE.replace(".", "1"));
  });

  test("persistence is asked for once there is work, and Chrome gets no warning", async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      window.requests = 0;
      navigator.storage.persist = async () => ++window.requests;
    });
    await app.open();
    expect(await page.evaluate(() => window.requests)).toBe(0);
    await app.enter(1, 3, "4");
    await app.enter(1, 4, "3");
    expect(await page.evaluate(() => window.requests)).toBe(1);
    await expect(page.getByText("seven days")).toHaveCount(0);
  });
});

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, userAgent: IPHONE });

  test("Safari's seven days are told once there is work to lose", async ({ app, page }) => {
    const warning = page.getByRole("note");
    await app.open(`#p=${EXAMPLE}`);
    await app.press("Play");
    await expect(warning).toHaveCount(0);
    await app.enter(1, 3, "4");
    await expect(warning).toContainText("seven days");
    await expect(warning).toBeInViewport({ ratio: 1 });
    await expect(app.button("Hint")).toBeInViewport({ ratio: 1 });
    await app.press("Keep them");
    await expect(page.getByRole("dialog")).toContainText("Home Screen");
    await app.press("Close", "Dismiss notice");
    await page.reload();
    await app.enter(1, 4, "3");
    await expect(warning).toHaveCount(0);
  });
});
