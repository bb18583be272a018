import { fileURLToPath } from "node:url";
import { EXAMPLE, expect, input, PUZZLE, SOLUTION, test } from "./support/app.js";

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

test("text is read at once, though the worker is stuck", async ({ app, host }) => {
  host.edit("worker-loader.js", replaceAnswer("await new Promise(() => {})"));
  await app.open();
  await app.box.fill("a title, and no puzzle yet");
  await expect(app.alert).toContainText("no puzzle");
  await app.press("Dismiss");
  await expect(app.box).toHaveValue(EXAMPLE);
  await app.box.fill(`a title\n${PUZZLE.replace(/.{9}/g, "$&\n")}`);
  await app.expectBoard(PUZZLE);
});

test("Solve straight after Pick one waits for the puzzle", async ({ app, context }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/bank.txt", (route) => released.then(() => route.continue()));
  await app.open();
  await app.press("Pick one", "Solve");
  await expect(app.status).toContainText("Ready");
  await expect(app.box).toHaveValue(EXAMPLE);
  release();
  await expect(app.status).toContainText(/Medium.*one solution/);
  await expect(app.box).not.toHaveValue(EXAMPLE);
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

// Each strikes inside a solve, as the solver hands over the verdict.
const DISASTERS = {
  "is killed": "close(); self.postMessage = () => {};",
  panics: 'throw new WebAssembly.RuntimeError("unreachable");',
};

for (const [name, disaster] of Object.entries(DISASTERS)) {
  test(`a worker that ${name} mid-solve is replaced`, async ({ app, page }) => {
    const [worker] = await Promise.all([page.waitForEvent("worker"), app.open()]);
    await app.solve();
    await worker.evaluate(`{
      const post = postMessage;
      self.postMessage = (message) => { post(message); ${disaster} };
    }`);
    await app.box.fill(PUZZLE);
    await app.press("Solve");
    await expect(app.alert).toContainText("solver stopped");
    await app.expectBoard(PUZZLE);
    await app.solve();
    await app.expectBoard(SOLUTION);
  });
}

const grantsLocksLate = (script) => `{
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (...asked) =>
    new Promise((resolve) => setTimeout(resolve, 3000)).then(() => request(...asked));
}
${script}`;

// A lock's name is a string, and an answer is bytes.
const diesBeforeItAnswers = (loader) => `${loader}
  const post = postMessage.bind(self);
  self.postMessage = (message) => (typeof message === "string" ? post(message) : close());`;

const picture = fileURLToPath(new URL("../public/icon-192.png", import.meta.url));

for (const [loader, giveJob, words] of [
  ["worker-loader.js", (app) => app.press("Solve"), "solver stopped"],
  ["scanner-loader.js", (app) => app.pick(picture), "picture reader stopped"],
  ["reader-loader.js", (app) => app.pick(input("saved/sheet.xlsx")), "reader for this kind"],
]) {
  test(`${loader} killed in its first job is reported, however late its lock comes`, async ({
    app,
    host,
  }) => {
    host.edit("lock.js", grantsLocksLate);
    host.edit(loader, diesBeforeItAnswers);
    await app.open();
    await giveJob(app);
    await expect(app.alert).toContainText(words);
  });
}

for (const [name, locks] of [
  ["has no locks", "undefined"],
  ["refuses locks", '{ request: () => Promise.reject(new DOMException("", "SecurityError")) }'],
]) {
  test(`a browser that ${name} still solves`, async ({ app, host }) => {
    const replaceLocks = `Object.defineProperty(navigator, "locks", { value: ${locks} });`;
    host.edit("lock.js", (script) => `${replaceLocks}\n${script}`);
    await app.open();
    await app.solve(PUZZLE);
    await app.expectBoard(SOLUTION);
  });
}

test("Solve, edit and Cancel in quick succession show no stale result", async ({ app, page }) => {
  await app.open();
  await app.solve();
  await app.press("Close panel");
  const seen = await page.evaluate(
    async ([first, second]) => {
      const box = document.querySelector("textarea");
      const press = (key, ctrlKey) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
      const paste = (value) => Object.assign(box, { value }).dispatchEvent(new Event("input"));
      const wait = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
      const results = [];
      for (const pause of [0, 1, 3, 10, 30, 100]) {
        for (const interrupt of [
          () => paste(second),
          () => press("Escape"),
          () => press("z", true),
        ]) {
          paste(first);
          press("s");
          await wait(pause);
          interrupt();
          await wait(150);
          results.push(document.querySelector(".following, .progress") !== null);
        }
      }
      paste(first);
      press("s");
      paste(second);
      press("s");
      return results;
    },
    [EXAMPLE, PUZZLE],
  );
  expect(seen).toEqual(Array(18).fill(false));
  await app.expectBoard(SOLUTION);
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
