// What the browser prints.

import { AT_XY_WING, EXAMPLE, expect, test } from "./support/app.js";
import { choose, printedPage, share } from "./support/sharing.js";

/** The number of pages on A4, and on Letter. */
async function pageCounts(page) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

const untilReady = (app) => expect(app.button("Print…")).toBeEnabled();

test("the browser's Print gives the puzzle alone, in black on white", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(AT_XY_WING);
  const position = await app.exported("HoDoKu line");
  await app.solve();
  await app.press("Settings");
  expect(await pageCounts(page)).toEqual([1, 1]);

  const buffer = await printedPage(app);
  await expect(page.locator("button:visible, dialog:visible")).toHaveCount(0);
  const tinted = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const greens = data.filter((_, at) => at % 4 === 1);
    return greens.filter((green) => green < 250).length / greens.length;
  };
  expect(await page.evaluate(tinted, buffer.toString("base64"))).toBeLessThan(0.1);
  await expect(page.locator(".printout .given").first()).toHaveCSS("fill", "rgb(0, 0, 0)");

  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.press("Close", "Close panel", "Type in");
  await app.pick({ name: "page.png", mimeType: "image/png", buffer });
  await app.press("Use this puzzle");
  expect(await app.exported("HoDoKu line")).toBe(position);
});

test("a worksheet takes just its pages on A4 and Letter, whatever its title", async ({ app }) => {
  await app.open();
  await share(app, "Print");
  await choose(app, { "What to print": "A worksheet", Pages: "2" });
  await app.page.getByLabel("With answers").check();
  await app.page.getByLabel("Title").fill("<b>Class 4</b> ".repeat(5));
  await choose(app, { Puzzles: "Alternating Inference Chain" });
  for (const count of [1, 2, 4, 6]) {
    await choose(app, { "On each page": `${count}` });
    await untilReady(app);
    await expect(app.page.getByRole("img", { name: "Board" })).toHaveCount(4 * count);
    expect(await pageCounts(app.page), `${count} on each`).toEqual([3, 3]);
  }
  await expect(app.page.locator(".printout .masthead").first()).toContainText("<b>Class 4</b>");
});

test("the dialog's button prints what its preview shows", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.printed = document.querySelector(".printout").textContent;
    };
  });
  await app.open(`#p=${EXAMPLE}`);
  await share(app, "Print");
  for (const [kind, words] of [
    ["The solution", "Step 16: XY-Wing"],
    ["A lesson", "Near miss"],
  ]) {
    await choose(app, { "What to print": kind });
    const preview = page.getByRole("group", { name: "Preview" });
    await expect(preview).toContainText(words);
    // A second click on one spot counts only after half a second.
    await page.waitForTimeout(600);
    await app.press("Print…");
    expect(await page.evaluate(() => window.printed)).toBe(await preview.textContent());
  }
});

test("a lesson prints as a whole, and the Lab without its controls", async ({ app, page }) => {
  await app.open("#learn=x-wing");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "Board" })).toHaveCount(3);
  await page.goto(`${app.url}#lab`);
  await expect(page.getByRole("main")).toBeVisible();
  await expect(page.locator("button:visible, select:visible")).toHaveCount(0);
});
