// Files and pastes that have a structure, and the worker that reads them.

import { readFileSync } from "node:fs";
import { EXAMPLE, expect, input, PUZZLE, samples, test } from "./support/app.js";
import { expectSeen } from "./support/layout.js";

const SHEET = samples("saved/expected.tsv").find(([name]) => name === "sheet.xlsx")[1];

const table = (puzzle, cell) =>
  `<table>${puzzle.replace(/.{9}/g, (row) => `<tr>${[...row.replaceAll(".", " ")].map(cell).join("")}</tr>`)}</table>`;

/** Selects some markup in a page of its own, and copies it as a person would. */
async function copy(context, html) {
  const source = await context.newPage();
  await source.setContent(html);
  await source.keyboard.press("ControlOrMeta+A");
  await source.keyboard.press("ControlOrMeta+C");
  await source.close();
}

test("every saved file opens with its digits, clues and removals", async ({ app, page }) => {
  await app.open();
  const rows = samples("saved/expected.tsv");
  for (const name of new Set(rows.map(([name]) => name))) {
    await app.press("Example");
    await app.pick(input(`saved/${name}`));
    for (const [index, row] of rows.filter((row) => row[0] === name).entries()) {
      const [, puzzle, givens, removed = ""] = row;
      if (index > 0) {
        await page.getByLabel("Choose from the list").selectOption({ index });
      }
      await app.expectBoard(puzzle);
      const [, , , cells, triples] = (await app.exported("HoDoKu line")).split(":");
      expect(triples.replace(/(\d)(\d)(\d)/g, "r$2c$3=$1"), name).toBe(removed);
      if (givens) {
        expect(cells.replace(/\+\d/g, "."), name).toBe(givens);
      }
    }
    await expect(app.alert, name).toHaveCount(0);
  }
});

test("a table that is copied from a page pastes with its blanks", async ({ app, context }) => {
  await app.open();
  const cells = [
    (digit) => `<td>${digit}</td>`,
    (digit) => `<td><div>${digit}</div></td>`,
    (digit) => `<td><input size="1" value="${digit.trim()}"></td>`,
  ];
  for (const cell of cells) {
    const puzzle = PUZZLE.replace("4", ".");
    await copy(context, `<h1>Puzzle 7</h1>${table(puzzle, cell)}`);
    await app.press("Example");
    await app.page.keyboard.press("ControlOrMeta+V");
    await app.expectBoard(puzzle);
    await expect(app.alert).toHaveCount(0);
  }
});

test("the reader is fetched only for a file that needs it", async ({ app, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await app.open();
  for (const name of ["catalogue.json", "81-columns.csv", "moves.ss"]) {
    await app.press("Example");
    await app.pick(input(`saved/${name}`));
    await expect.poll(() => app.board()).not.toBe(EXAMPLE);
  }
  expect(fetched.filter((name) => name.startsWith("reader"))).toEqual([]);
  await app.pick(input("saved/sheet.xlsx"));
  await app.expectBoard(SHEET);
  expect(fetched).toContain("reader_bg.wasm");
});

test("a reader that fails to load is said, and loads the next time", async ({ app, host }) => {
  await app.open();
  host.cutsOff = "reader_bg.wasm";
  await app.pick(input("saved/sheet.xlsx"));
  await expect(app.alert).toContainText("sheet.xlsx: The reader for this kind of file could not");
  await app.expectBoard(EXAMPLE);
  host.cutsOff = undefined;
  await app.pick(input("saved/sheet.xlsx"));
  await app.expectBoard(SHEET);
  await expect(app.alert).toHaveCount(0);
});

test("a reader's failure is said even if it comes before the file", async ({ app, host, page }) => {
  await app.open();
  host.cutsOff = "reader_bg.wasm";
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await app.pick(input("saved/sheet.xlsx"));
  await expect(app.alert).toContainText("The reader for this kind of file could not");
});

test("a file that cannot be read is named, with the way out", async ({ app }) => {
  await app.open();
  const workbook = readFileSync(input("saved/sheet.xlsx"));
  for (const [content, words] of [
    ["%PDF-1.7\n", "take a screenshot"],
    [workbook.subarray(0, 3000), "cut short"],
    [Buffer.concat([workbook, Buffer.alloc(9 << 20)]), "Only 8 MiB"],
    ["<a1>".repeat(100_000), "nested more than 128"],
  ]) {
    await app.pick({ name: "file", mimeType: "", buffer: Buffer.from(content) });
    await expect(app.alert).toContainText(words);
  }
  await app.expectBoard(EXAMPLE);
});

test("all that is said of a file is seen on a laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open();
  const lines = [PUZZLE, `# ${EXAMPLE}`, EXAMPLE, EXAMPLE.slice(1)];
  await app.pick({ name: "week.txt", mimeType: "", buffer: Buffer.from(lines.join("\n")) });
  await expect(app.alert).toContainText(/Line 4: found 80 cells.*Line 2: passed over a puzzle/);
  await expectSeen(app.alert);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a workbook opens, though none has before", async ({ app, host, page }) => {
    await app.open();
    await app.untilOfflineReady();
    host.stop();
    await page.context().setOffline(true);
    await page.reload();
    await app.pick(input("saved/sheet.xlsx"));
    await app.expectBoard(SHEET);
  });
});
