import { EXAMPLE, expect, test } from "./support/app.js";

const replaceAnswer = (code) => (loader) => loader.replace("await ready;", `await ready; ${code};`);

test("Cancel stops a worker that is stuck, and the page stays live", async ({
  app,
  host,
  page,
}) => {
  const restore = host.edit("worker-loader.js", replaceAnswer("{ for (;;); }"));
  const [stuck] = await Promise.all([page.waitForEvent("worker"), app.open()]);
  await app.press("Solve");
  await expect(page.locator(".progress")).toHaveCSS("opacity", "1");
  restore();
  await Promise.all([stuck.waitForEvent("close"), app.press("Cancel")]);
  await app.expectBoard(EXAMPLE);
  await app.solve();
});

test("the spinner waits before it shows", async ({ app, page }) => {
  await app.open();
  const opacity = await app.button("Solve").evaluate(async (button) => {
    button.click();
    for (let turn = 0; turn < 100 && !document.querySelector(".progress"); turn++) {
      await Promise.resolve();
    }
    return getComputedStyle(document.querySelector(".progress")).opacity;
  });
  expect(opacity).toBe("0");
  await expect(page.locator(".progress")).toHaveCount(0);
});

test("a worker that crashes is reported and restarted", async ({ app, host }) => {
  const restore = host.edit(
    "worker-loader.js",
    replaceAnswer("wasm_bindgen.answer(request.slice(0, 3))"),
  );
  await app.open();
  await app.press("Solve");
  await expect(app.alert).toContainText("solver stopped");
  restore();
  await app.solve();
  await expect(app.alert).toHaveCount(0);
});

for (const file of ["worker-loader.js", "worker.js", "worker_bg.wasm"]) {
  test(`a worker whose ${file} is missing is reported and restarted`, async ({ app, host }) => {
    const bytes = host.files.get(file);
    host.files.delete(file);
    await app.open();
    await expect(app.alert).toContainText("could not be loaded");
    host.files.set(file, bytes);
    await app.solve();
  });
}
