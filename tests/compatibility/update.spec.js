// From a real build of the last release to today's.

import { pathToFileURL } from "node:url";
import { EXAMPLE, expect, PUZZLE, test, withDigits } from "../support/app.js";
import { DIST } from "../support/host.js";

const RELEASE = pathToFileURL(`${process.env.NINEFOLD_RELEASED_APP}/`);

const fragment = ({ page }) => new URL(page.url()).hash;
const isToday = (app) => expect(app.button("My puzzles")).toBeVisible();

/** The release starts a puzzle with its pad on Clues. */
async function open(app, link) {
  await app.open(link);
  await app.page.keyboard.press("d");
}

/** Two digits of the example, and a mark by hand. */
async function play(app) {
  await app.enter(1, 3, "4");
  await app.enter(1, 4, "3");
  await app.cell(2, 1).click();
  await app.page.keyboard.type("m1d");
  await expect.poll(() => fragment(app)).toContain("n=121");
}

async function expectPlayed(app) {
  await app.expectBoard(withDigits(EXAMPLE, { 2: 4, 3: 3 }));
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, entered/);
  expect(fragment(app)).toContain("n=121");
}

async function expectUnfinished(app, progress) {
  await app.press("My puzzles");
  await expect(app.games.filter({ hasText: "Unfinished" })).toHaveText(progress);
  await app.press("Close");
}

test.beforeEach(({ host }) => host.publish(RELEASE));

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("Update keeps a game in progress, and a second tab's", async ({ app, host, page }) => {
    const other = await app.newTab();
    await open(app);
    await app.untilOfflineReady();
    await app.press("Settings");
    await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
    await app.press("Close");
    await play(app);
    await open(other, `#p=${PUZZLE}`);
    await other.enter(1, 2, "1");
    await other.solve();
    await other.press("Next step", "Next step");

    host.publish(DIST);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(app.notices).toContainText("new version");
    const reloads = [app, other].map((tab) => tab.page.waitForEvent("load"));
    await Promise.all([...reloads, app.press("Update")]);

    await Promise.all([app, other].map(isToday));
    await expectPlayed(app);
    await expect(other.steps).toContainText("Step 2 of");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expectUnfinished(app, [/Unfinished, \d/, /Unfinished, \d/]);
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);

    host.stop();
    await page.reload();
    await expectPlayed(app);
    await app.press("Undo", "Undo");
    await app.expectBoard(withDigits(EXAMPLE, { 2: 4 }));
    await app.solve();
    await other.press("Close panel");
    await other.expectBoard(withDigits(PUZZLE, { 1: 1 }));
    await other.press("Undo");
    await other.expectBoard(PUZZLE);
  });
});

test("a tab of the release plays on beside today's, and neither loses a move", async ({
  app,
  host,
}) => {
  const old = await app.newTab();
  await open(app);
  await play(app);
  await open(old, `#p=${PUZZLE}`);
  await old.enter(1, 2, "1");

  host.publish(DIST);
  await app.page.reload();
  await isToday(app);
  await expectPlayed(app);
  await old.enter(1, 3, "7");
  await app.enter(1, 9, "2");
  await old.enter(1, 4, "3");
  await expect(old.button("Recent")).toBeVisible();

  await old.page.reload();
  await isToday(old);
  await old.expectBoard(withDigits(PUZZLE, { 1: 1, 2: 7, 3: 3 }));
  await app.page.reload();
  await app.expectBoard(withDigits(EXAMPLE, { 2: 4, 3: 3, 8: 2 }));
  await expectUnfinished(app, [/Unfinished, 3/, /Unfinished, 3/]);
});

test("the release's link and exported file open on another device", async ({ app, host, page }) => {
  await open(app);
  await play(app);
  const link = fragment(app);
  await app.paste(PUZZLE);
  await app.press("Recent");
  const download = page.waitForEvent("download");
  await app.press("Export all");
  const file = await (await download).path();

  host.publish(DIST);
  const forget = async () => {
    await page.goto(`${app.url}icon.svg`);
    await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  };
  await forget();
  await app.open(link);
  await isToday(app);
  await expectPlayed(app);

  await forget();
  await app.open(`#p=${PUZZLE}`);
  await app.pick(file);
  await app.games.filter({ hasText: "Unfinished" }).getByRole("button").first().click();
  await expectPlayed(app);
});
