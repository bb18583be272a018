// The choice between the easiest path and the shortest.

import { expect, LAPTOP, PHONE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { expectSeen } from "./support/layout.js";

const PUZZLE = "100500002020700030003060100000000008040050090602000000006000400050003070800004009";
const SAVING = /The easiest has \d key steps/;

/** The search follows the rating, which is the first message of just a few bytes. */
const neverEndsItsSearch = (loader) => `${loader}
  const post = postMessage.bind(self);
  self.postMessage = (message) => {
    post(message);
    while (message.length < 16);
  };`;

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("Shortest saves steps, and outlasts a reload", async ({ app, page }) => {
      await app.open(`#p=${PUZZLE}`);
      await app.solve();
      await expectSeen(app.grid, app.button("Easiest"), app.button("Shortest"));
      await expect(app.button("Easiest")).toHaveAttribute("aria-pressed", "true");
      await app.button("Shortest").dblclick();
      await expect(app.steps).toContainText(SAVING);
      await expect(app.button("Shortest")).toBeFocused();
      await expect(page).toHaveURL(/&path=shortest$/);
      await expectAccessible(page);

      await page.reload();
      await expect(app.steps).toContainText(SAVING);
      await app.press("Easiest");
      await expect(app.steps).not.toContainText("The easiest has");
      await expect(page).toHaveURL(new RegExp(`${PUZZLE}$`));
    });
  });
}

test("a link to a step of the shortest path opens at that step", async ({ app, browser }) => {
  await app.open(`#p=${PUZZLE}&path=shortest`);
  await app.solve();
  await expect(app.steps).toContainText(SAVING);
  await app.press("Skip singles", "Skip singles");
  const words = await app.steps.locator(".current").innerText();
  await app.press("Share");
  await app.page.getByLabel("Form").selectOption({ label: "Link" });
  const link = await app.page.getByRole("dialog").locator("pre").textContent();
  expect(link).toMatch(/&path=shortest&step=\d+/);

  const reader = await browser.newPage({ serviceWorkers: "block" });
  await reader.goto(link.trim());
  await expect(reader.locator(".current")).toHaveText(words, { useInnerText: true });
  await reader.close();
});

test("the easiest path is shown during the search, and stays if it is cancelled", async ({
  app,
  host,
  page,
}) => {
  host.edit("worker-loader.js", neverEndsItsSearch);
  const opening = app.open(`#p=${PUZZLE}&path=shortest`);
  const [stuck] = await Promise.all([page.waitForEvent("worker"), opening]);
  await app.solve();
  await app.press("Next step");
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  await expectAccessible(page);
  await Promise.all([stuck.waitForEvent("close"), app.press("Cancel")]);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(app.steps).toContainText("Step 1 of");
  await app.press("End");
  await expect(app.button("Easiest")).toHaveAttribute("aria-pressed", "true");
});
