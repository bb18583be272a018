// Pictures, posts and the share sheet.

import { AT_XY_WING, EXAMPLE, expect, PHONE, test, XY_WING } from "./support/app.js";
import { expectAccessible } from "./support/axe.js";
import { expectSeen, faultsOfLayout } from "./support/layout.js";
import { choose, downloaded, exportedPicture, share } from "./support/sharing.js";

const TITLE = 'A <img src=x onerror="alert(1)"> [b]&amp;[/b] *title*';
const preview = (app) => app.page.getByRole("group", { name: "Preview" });

async function openAtStep(app) {
  await app.open(`${AT_XY_WING}&step=1`);
  await expect(app.steps).toContainText("XY-Wing");
}

for (const [form, mimeType] of [
  ["PNG", "image/png"],
  ["SVG", "image/svg+xml"],
]) {
  test(`the scanner reads the ${form} of a step back to its position`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await openAtStep(app);
    const position = await app.exported("HoDoKu line");
    const buffer = await exportedPicture(app, form);
    await app.press("Close", "Close panel", "Type in");
    await app.pick({ name: `sudoku.${form}`, mimeType, buffer });
    await app.press("Use this puzzle");
    expect(await app.exported("HoDoKu line")).toBe(position);
  });
}

test("italic digits that look handwritten do not make clues of the others", async ({ app }) => {
  await app.open(
    "#p=060000000980001000200060400400800030008925600020004008003070001000400087000000090" +
      "&e=000000825000200763000008019000010902000000074009030150800000040000000000040180006&auto=1",
  );
  const position = await app.exported("HoDoKu line");
  const buffer = await exportedPicture(app);
  await app.press("Close", "Type in");
  await app.pick({ name: "sudoku.png", mimeType: "image/png", buffer });
  await app.press("Use this puzzle");
  expect(await app.exported("HoDoKu line")).toBe(position);
});

test("an SVG stands alone, with the step's drawing, and a title as text", async ({ app, page }) => {
  await openAtStep(app);
  const discs = await page.locator("main .mark circle").count();
  await share(app, "Picture");
  await page.getByLabel("Title").fill(TITLE);
  await choose(app, { Form: "SVG" });
  const source = (await downloaded(app)).toString();
  expect(source).not.toMatch(/ class=| style=|var\(|color\(|<img|foreignObject/);
  const read = (source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    return { text: svg.textContent, discs: svg.querySelectorAll("circle").length };
  };
  const picture = await page.evaluate(read, source);
  expect(picture.discs).toBe(discs);
  expect(picture.text).toContain(TITLE);
  expect(picture.text).toContain("r6c4 is either 1 or 4.");
});

test("a picture is copied as a picture", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await share(app, "Picture");
  await app.press("Copy");
  await expect(page.getByText("Copied")).toBeVisible();
  const kinds = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(kinds).toEqual(["image/png"]);
});

test("a post gives its position back, and its chain is accepted", async ({ app, page }) => {
  await app.open();
  await app.box.fill(`${TITLE}\n${EXAMPLE}`);
  await share(app, "Post");
  await expect(page.getByLabel("Title")).toHaveValue(TITLE);
  await choose(app, { "What to post": "Key steps", Form: "Markdown" });
  await expect(preview(app)).toContainText(XY_WING);
  await expect(preview(app).locator("img")).toHaveCount(0);
  const post = (await downloaded(app)).toString();
  await app.press("Close", "Type in");
  await app.paste(post);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, entered/);
  await expect(app.alert).toHaveCount(0);

  await app.press("Workbench", "Check my chain");
  await page.getByRole("textbox", { name: "Chain" }).fill(post.trim().split("\n").at(-1));
  await expect(app.steps).toContainText("Every link holds");
  await share(app, "Post");
  await expect(preview(app)).toContainText(`${XY_WING} => r8c9<>6`);
});

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [667, 375],
  [1280, 640],
]) {
  test(`each part of the dialog fits ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await openAtStep(app);
    await app.go("Share");
    for (const [act, goesOn] of [
      [() => app.press("Link"), "Copy"],
      [() => app.press("Picture"), "Copy"],
      [() => app.press("Post"), "Download"],
      [() => app.press("Print"), "Print…"],
      [() => choose(app, { "What to print": "A worksheet" }), "Print…"],
    ]) {
      await act();
      await expect(app.button(goesOn)).toBeEnabled();
      await expectSeen(app.button(goesOn), app.button("Link"));
      await expect(preview(app)).toBeInViewport();
      expect(await page.evaluate(faultsOfLayout, { mayScroll: false }), `${act}`).toEqual([]);
      await expectAccessible(page);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("everything goes through the share sheet, offline too", async ({ app, page, context }) => {
    await page.addInitScript(() => {
      window.sent = [];
      navigator.canShare = () => true;
      navigator.share = async ({ url, text, files }) => {
        window.sent.push(url ?? text ?? `${files[0].name} ${files[0].type}`);
        if (window.refusal) throw new DOMException("", window.refusal);
      };
    });
    await app.open();
    await app.untilOfflineReady();
    await context.setOffline(true);
    await page.reload();
    await app.go("Share");
    const send = async () => {
      // A second tap on one spot counts only after half a second.
      await page.waitForTimeout(600);
      await app.press("Send…");
    };
    for (const medium of ["Link", "Picture", "Post"]) {
      await app.press(medium);
      await send();
    }
    expect(await page.evaluate(() => window.sent)).toEqual([
      `${app.url}#p=${EXAMPLE.replaceAll(".", "0")}`,
      "sudoku.png image/png",
      expect.stringContaining(`[code]\nClues: ${EXAMPLE}`),
    ]);
    for (const [refusal, complaints] of [
      ["AbortError", 0],
      ["NotAllowedError", 1],
    ]) {
      await page.evaluate((name) => Object.assign(window, { refusal: name }) && 0, refusal);
      await send();
      await expect(page.getByText("could not be sent")).toHaveCount(complaints);
    }
    await app.press("Print");
    await choose(app, { "What to print": "A worksheet" });
    await choose(app, { Puzzles: "X-Wing" });
    await expect(preview(app).getByRole("img", { name: "Board" })).toHaveCount(4);
  });
});
