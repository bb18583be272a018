// Files in and out, and help with bad puzzles.

import { readFileSync } from "node:fs";
import { EXAMPLE, expect, input, PUZZLE, samples, test } from "./support/app.js";

test("every sample is read or refused through the file picker", async ({ app, page }) => {
  test.slow();
  await app.open();
  for (const [name, outcome, expected, candidates] of samples("expected.tsv")) {
    await app.press("Example");
    await app.pick(input(name));
    if (outcome === "refuse") {
      await expect(app.alert, name).toContainText(expected, { ignoreCase: true });
      continue;
    }
    for (const [index, puzzle] of expected.split(",").entries()) {
      if (index > 0) {
        await page.getByLabel("Choose from the list").selectOption({ index });
      }
      await app.expectBoard(puzzle);
    }
    await expect(app.alert, name).toHaveCount(0);
    if (candidates) {
      const marks = candidates.match(/.{9}/g).map((cell) => cell.replaceAll(".", ""));
      expect((await app.exported("Pencil marks")).match(/\d+/g), name).toEqual(marks);
    }
  }
});

test("a dropped file opens, and its words stay text", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((puzzle) => {
    const data = new DataTransfer();
    data.items.add(new File([`See <b>this</b>\n${puzzle}\n${puzzle}\n${puzzle}0`], "<i>a</i>.txt"));
    return data;
  }, PUZZLE);
  await app.grid.dispatchEvent("drop", { dataTransfer });
  await app.expectBoard(PUZZLE);
  await expect(app.alert).toContainText(
    "<i>a</i>.txt: Read 2 puzzles, and could not read 1 more. Line 4",
  );
  await expect(page.getByLabel("Choose from the list")).toContainText("See <b>this</b>");
});

test("a position is copied, downloaded and linked with its marks", async ({ app, page }) => {
  await app.open();
  await app.pick(input("hodoku-library.txt"));
  await expect(app.cell(1, 6)).toHaveAttribute("data-value", "5");
  const [line, link] = [await app.exported("HoDoKu line"), await app.exported("Link")];
  await app.press("Example");
  await page.goto(link);
  await expect(app.cell(1, 6)).toHaveAttribute("data-value", "5");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.press("Share");
  await page.getByLabel("Form").selectOption({ label: "HoDoKu line" });
  await app.press("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(line);
  await expect(page.getByText("Copied")).toBeVisible();
  await page.getByLabel("Form").selectOption({ label: "Line" });
  await expect(page.getByText("Copied")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toContainText("leaves out which digits are clues");
  await page.getByLabel("Form").selectOption({ label: "HoDoKu line" });
  const download = page.waitForEvent("download");
  await app.press("Download");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`${line}\n`);
});

test("a miscopied clue is found and corrected", async ({ app }) => {
  await app.open();
  await app.solve(
    "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  );
  await expect(app.status).toContainText("no solution");
  await app.press("Change r1c1 to 5");
  await expect(app.status).toContainText("one solution");
});

test("so is one that leaves several solutions", async ({ app }) => {
  await app.open();
  await app.solve(EXAMPLE.replace("6", "1"));
  await expect(app.status).toContainText("15 solutions");
  await app.press("Change r1c6 to 6");
  await expect(app.status).toContainText("one solution");
});

test("an ambiguous puzzle shows two of its solutions", async ({ app }) => {
  await app.open();
  await app.solve(
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125",
  );
  await expect(app.status).toContainText("2 solutions");
  await expect(app.steps).toContainText("a clue is probably missing");
  await app.press("Show solution 1");
  await expect.poll(() => app.board()).toMatch(/^\d{81}$/);
  const first = await app.board();
  await app.press("Show solution 2");
  await expect.poll(() => app.board()).not.toBe(first);
  expect(await app.board()).toMatch(/^\d{81}$/);
});
