import { EXAMPLE, expect, PHONE, PUZZLE, test } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { flick, middleOf } from "./support/finger.js";
import { drawPuzzle, drawTogether } from "./support/pictures.js";

const open = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });

test.describe(() => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("from a slanted, sideways picture to explained steps, offline", async ({
    app,
    browser,
    host,
    page,
  }) => {
    const transform = "perspective(900px) rotateX(18deg) rotate(94deg)";
    const picture = await drawPuzzle(await browser.newPage(), PUZZLE, { transform });
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();

    await open(page, picture);
    await expect(page.getByRole("dialog")).toContainText("The clues have one solution");
    await expect(page.getByRole("img", { name: /flattened/ })).toHaveJSProperty(
      "naturalWidth",
      360,
    );
    await expect(app.button("Use this puzzle")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await app.press("Use this puzzle");
    await app.expectBoard(PUZZLE);
    await app.solve();
    await app.press("Next step");
    await expect(app.steps).toContainText("Step 1 of");
  });
});

test("a reading that breaks the rules is flagged, and can be corrected", async ({
  app,
  browser,
  page,
}) => {
  await app.open();
  await open(page, await drawPuzzle(await browser.newPage(), PUZZLE.replace("4.", "44")));
  await expect(page.getByRole("dialog")).toContainText("The clues have no solution");
  await page.getByRole("option", { name: "r1c2: clue 4, doubtful" }).click();
  await page.keyboard.press("Delete");
  await expect(page.getByRole("dialog")).toContainText("The clues have one solution");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await app.press("Adjust corners");
    await leave();
    await expect(page.getByRole("option", { name: "r1c2: blank" })).toBeVisible();
  }
  await app.press("Adjust corners", "Read again");
  await expect(page.getByRole("option", { name: "r1c2: blank" })).toBeVisible();
  // A second Enter must press nothing, since closing would drop the correction.
  await app.button("Adjust corners").press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.press("Cancel");
  await expect(page.getByRole("listbox")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectBoard(PUZZLE);
});

test("a screenshot's marks come to the board", async ({ app, browser, page }) => {
  await app.open();
  await open(page, await drawPuzzle(await browser.newPage(), PUZZLE, { marks: ["", "16", "279"] }));
  await expect(page.getByRole("option", { name: "r1c2: marks 1 6" })).toBeVisible();
  await app.press("Use this puzzle");
  expect(await app.exported("HoDoKu line")).toContain(":712 912 113 613:");
});

test("each grid of a page is offered, and so is another picture", async ({
  app,
  browser,
  page,
}) => {
  const drawing = await browser.newPage();
  const small = await drawPuzzle(drawing, EXAMPLE, { cell: 30 });
  const large = await drawPuzzle(drawing, PUZZLE);
  await app.open();
  await open(page, await drawTogether(drawing, [small, large]));
  await expect(page.getByRole("option", { name: "r1c1: clue 4" })).toBeVisible();
  await app.press("Grid 2");
  await expect(page.getByRole("option", { name: "r1c1: clue 7" })).toBeVisible();
  await expectAccessible(page);

  const choosing = page.waitForEvent("filechooser");
  await app.press("Another picture");
  await (await choosing).setFiles({ name: "b.png", mimeType: "image/png", buffer: large });
  await expect(page.getByRole("option", { name: "r1c1: clue 4" })).toBeVisible();
  await expect(app.button("Grid 2")).toBeHidden();
});

for (const viewport of [
  { width: 375, height: 553 },
  { width: 844, height: 390 },
]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport });

    test(`the keys stay put and in view at ${viewport.width} px`, async ({
      app,
      browser,
      page,
    }) => {
      await app.open();
      await open(page, await drawPuzzle(await browser.newPage(), PUZZLE.replace("4.", "44")));
      const dialog = page.getByRole("dialog");
      const key = dialog.getByRole("button", { name: "5", exact: true });
      await expect(dialog).toContainText("no solution");
      const before = await key.boundingBox();
      await page.getByRole("option", { name: "r1c2" }).tap();
      await app.press("My digit");
      await expect(dialog).toContainText("The clues have one solution");
      expect(await key.boundingBox()).toEqual(before);
      await expect(app.button("Get a hint")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("listbox")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("a share from another app", () => {
  test.use({ serviceWorkers: "allow" });

  /** Posts a form as the system does, by what the manifest says. */
  async function share(page, host, { text = "", picture }) {
    const target = JSON.parse(host.files.get("manifest.webmanifest")).share_target;
    const { action, method, enctype, params } = target;
    const form = `<form id="share" action="${new URL(action, host.url)}" method="${method}" enctype="${enctype}">
      <input name="${params.text}" value="${text}"><input type="file" name="${params.files[0].name}"></form>`;
    await page.goto("about:blank");
    await page.setContent(form);
    if (picture) {
      const file = { name: "a.png", mimeType: "image/png", buffer: picture };
      await page.locator("#share [type=file]").setInputFiles(file);
    }
    const loading = page.waitForEvent("load");
    await page.locator("#share").evaluate((form) => form.submit());
    await loading;
  }

  test("of text goes on the board, offline too", async ({ app, host, page }) => {
    await app.open();
    await app.untilOfflineReady();
    host.stop();
    await share(page, host, { text: `Try this one: ${PUZZLE}` });
    await app.expectBoard(PUZZLE);
  });

  test("of a picture is read, and only once", async ({ app, browser, host, page }) => {
    await app.open();
    await app.untilOfflineReady();
    await share(page, host, { picture: await drawPuzzle(await browser.newPage(), PUZZLE) });
    await app.press("Use this puzzle");
    await app.expectBoard(PUZZLE);
    expect(await page.evaluate(async () => (await fetch("share")).status)).toBe(204);
  });
});

test("a grid that is missed is read once its corners are shown", async ({ app, browser, page }) => {
  const noLines = { thin: "#fff", thick: "#fff" };
  const drawing = await browser.newPage();
  const picture = await drawPuzzle(drawing, PUZZLE, noLines);
  const [grid, size] = [await drawing.locator("main").boundingBox(), drawing.viewportSize()];
  await app.open();
  await open(page, picture);
  await expect(page.getByRole("dialog")).toContainText("Found no sudoku grid");
  await expectAccessible(page);

  const photo = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  const corners = { First: [0, 0], Second: [1, 0], Third: [1, 1], Fourth: [0, 1] };
  for (const [name, [right, down]] of Object.entries(corners)) {
    await app.button(`${name} corner`).hover();
    await page.mouse.down();
    const x = photo.x + ((grid.x + right * grid.width) / size.width) * photo.width;
    await page.mouse.move(
      x,
      photo.y + ((grid.y + down * grid.height) / size.height) * photo.height,
    );
    await page.mouse.up();
  }
  await app.press("Read again", "Use this puzzle");
  await app.expectBoard(PUZZLE);
});

test.describe(() => {
  test.use(PHONE);

  test("a tap counts straight after a corner is dragged", async ({ app, browser, page }) => {
    await app.open();
    await open(page, await drawPuzzle(await browser.newPage(), PUZZLE));
    await app.press("Adjust corners");
    const { x, y } = await middleOf(app.button("First corner"));
    const path = [0, 30, 60, 90].map((step) => ({ x: x + step, y: y + step }));
    await flick(page, path);
    expect((await middleOf(app.button("First corner"))).x).toBeCloseTo(x + 90, -1);
    await app.button("Cancel").tap();
    await expect(app.button("Use this puzzle")).toBeVisible();
  });
});

test("damaged and oversized pictures are refused, and the board is kept", async ({
  app,
  browser,
  page,
}) => {
  const picture = await drawPuzzle(await browser.newPage(), PUZZLE);
  await app.open();
  await open(page, picture.subarray(0, 40));
  await expect(app.alert).toContainText("damaged");
  picture.writeUInt32BE(60_000, 16);
  picture.writeUInt32BE(60_000, 20);
  await open(page, picture);
  await expect(app.alert).toContainText("too large");
  await app.expectBoard(EXAMPLE);
});
