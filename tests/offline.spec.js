import { App, expect, PUZZLE, SOLUTION, test } from "./support/app.js";

test.use({ serviceWorkers: "allow" });

test("paste, solve, step, and find the place again offline", async ({ app, host, page }) => {
  await app.open();
  await app.box.click();
  await app.paste(PUZZLE);
  await app.expectBoard(PUZZLE);
  await app.solve();
  await app.press("Next step", "Skip singles");
  const [explanation, board] = [await app.steps.innerText(), await app.board()];

  await app.untilOfflineReady();
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
  await expect(app.steps).toHaveText(explanation, { useInnerText: true });
  await app.expectBoard(board);
  await app.press("End");
  await app.expectBoard(SOLUTION);
  await app.press("Pick one");
  await expect(app.status).toContainText("Ready");
});

test("Chromium finds the app installable", async ({ host, launchOptions, playwright }, info) => {
  // The check answers only in a persistent profile.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const page = await context.newPage();
  await page.goto(host.url);
  await new App(page, host.url).untilOfflineReady();
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});
