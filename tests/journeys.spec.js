// Each kind of user, from start to finish.

import { readFileSync } from "node:fs";
import {
  AT_XY_WING,
  EXAMPLE,
  expect,
  LAPTOP,
  PHONE,
  PUZZLE,
  test,
  XY_WING,
} from "./support/app.js";
import { expectSeen } from "./support/layout.js";
import { drawPuzzle } from "./support/pictures.js";
import { choose, share } from "./support/sharing.js";

const SOLVED = "754396182392781645618524973149657328265938714873412596581273469926145837437869251";
const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

for (const [name, device] of Object.entries({ phone: SHORT_PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("a photograph with a slip, hints to the end, and the review", async ({
      app,
      browser,
      page,
    }) => {
      // The last row is still to do, and has a 3 where the 4 belongs.
      const entries = `${SOLVED.slice(0, 72)}3`.padEnd(81, ".");
      const drawing = await browser.newPage();
      const buffer = await drawPuzzle(drawing, EXAMPLE, { entries, inPencil: true });
      await app.open();
      const chooser = page.waitForEvent("filechooser");
      await app.press("Photo");
      await (await chooser).setFiles({ name: "a.png", mimeType: "image/png", buffer });
      await expect(page.getByRole("option", { name: "r1c1: clue 7" })).toBeVisible();
      await expect(page.getByRole("option", { name: "r9c1: your 3" })).toBeVisible();
      await app.press("Get a hint");
      await expect(app.steps).toContainText("There is a mistake");
      await expectSeen(app.grid, app.button("Go back to the last correct position"));
      await app.press("Show where");
      await expect(app.steps).toContainText("The 3 entered in r9c1 is wrong");
      await expect(app.cell(9, 1)).toHaveAttribute("aria-selected", "true");
      await app.press("Take back the mistakes");

      for (let digit = 0; digit < 6; digit++) {
        await app.press("Hint", "Show the pattern", "Show me", "Apply");
      }
      await app.expectBoard(SOLVED);
      await expect(app.steps).toContainText(/You finished it.*1 slip 3 in r9c1.*6 hints/);
      await app.press("1 slip 3 in r9c1");
      await expect(app.steps).toContainText("The 3 in r9c1");
    });

    test("a forum grid, a chain, the shortest path and a post", async ({ app, page }) => {
      const preview = page.getByRole("dialog").locator("pre");
      await app.open(AT_XY_WING);
      await share(app, "Post");
      const grid = await preview.textContent();
      await app.press("Close", "Example");
      await app.paste(grid);
      await expect(app.box).toHaveValue(EXAMPLE);

      await app.go("Workbench");
      await app.press("Filter", "Two-mark cells", "Strong links", "Check my chain");
      await page.getByRole("textbox", { name: "Chain" }).fill(XY_WING);
      await expect(app.steps).toContainText("Every link holds, so r8c9 cannot be 6");
      await app.press("Apply", "Digit", "My path", "Shortest path");
      await expect(app.steps).toContainText("the shortest path has 1 key step. Yours has 1 so far");
      await share(app, "Post");
      await expect(preview).toContainText(`1. XY-Wing: ${XY_WING} => r8c9<>6`);
    });

    test("a link to a race, its moves, and a comparison as CSV", async ({ app, page }) => {
      const racer = (name) => page.getByRole("group", { name, exact: true });
      await page.goto(`${app.url}#lab=watch&p=${PUZZLE}&methods=mrv,norvig&move=1`);
      await app.press("Next move");
      await expect(racer("MRV")).toContainText("1 node");
      await app.press("End");
      await expect(racer("MRV").getByRole("button").first()).toHaveAttribute(
        "data-gloss",
        "Solved: 481 nodes",
      );

      await app.press("Compare");
      await choose(app, { Puzzles: "The watched puzzle", "Budget, in nodes": "10,000" });
      await app.press("Run");
      await expect(app.button("Cancel")).toBeDisabled();
      const download = page.waitForEvent("download");
      await app.press("Export CSV");
      const csv = readFileSync(await (await download).path(), "utf8");
      expect(csv).toMatch(/,mrv,481,\d+,[\d.]+,false/);
    });
  });
}
