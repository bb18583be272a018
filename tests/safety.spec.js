// Every test also fails on a request to another origin, or a breach of the policy: see `app.js`.

import { EXAMPLE, expect, PUZZLE, test } from "./support/app.js";

const MARKUP = "Monday <b id=planted>in bold</b>";

test("markup in text, file names and links stays text", async ({ app, page }) => {
  const planted = page.locator("#planted");
  await app.open();
  await app.box.fill(`${MARKUP}\n${PUZZLE}\n${MARKUP}\n${EXAMPLE}`);
  await expect(page.getByRole("combobox", { name: "Choose from the list" })).toContainText(MARKUP);
  await expect(planted).toHaveCount(0);

  const file = { name: "<b id=planted>.txt", mimeType: "text/plain", buffer: Buffer.from("12") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(app.alert).toContainText(file.name);
  await expect(planted).toHaveCount(0);

  await app.open(`#p=${PUZZLE}&x=<i>`);
  await expect(app.alert).toContainText("is not a removed candidate");
  await expect(app.alert.locator("*")).toHaveCount(0);
  await app.open(`#learn=${MARKUP}`);
  await expect(app.steps).toContainText("No such lesson");
  await expect(planted).toHaveCount(0);
});

test("the policy stops inline code, inline styles and other origins", async ({ app, page }) => {
  await app.open();
  const otherOrigin = app.url.replace("127.0.0.1", "localhost");
  const outcome = await page.evaluate(async (otherOrigin) => {
    const script = document.createElement("script");
    script.textContent = "window.hasRun = true";
    document.head.append(script);
    document.body.setAttribute("style", "display: none");
    const fetched = fetch(otherOrigin, { mode: "no-cors" });
    return [
      window.hasRun ?? false,
      getComputedStyle(document.body).display === "none",
      await fetched.then(() => true).catch(() => false),
    ];
  }, otherOrigin);
  expect(outcome).toEqual([false, false, false]);
  expect(app.faults.splice(0).join()).toContain("Content Security Policy");
});

test("a browser without wasm SIMD is told so", async ({ host, launchOptions, playwright }) => {
  // On x86, Chromium really loses SIMD with this flag. Elsewhere it can only be made to say so.
  const args = [...launchOptions.args, "--js-flags=--no-enable-sse4-1"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  if (process.arch !== "x64") {
    await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  }
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("lacks WebAssembly SIMD");
  await browser.close();
});

test("a page whose download breaks says so", async ({ app, host, page }) => {
  host.cutsOff = [...host.files.keys()].find((name) => /^ninefold.*wasm/.test(name));
  await page.goto(app.url);
  await expect(app.alert).toContainText("could not be loaded");
});
