// From one real build to the next.

import { EXAMPLE, expect, PUZZLE, test } from "./support/app.js";
import { NEXT } from "./support/host.js";

const stampOf = (host) =>
  host.files
    .get("index.html")
    .toString()
    .match(/build" content="(\w+)/)[1];
const wasmOf = (host) => [...host.files].filter(([name]) => /^(ninefold|worker).*wasm/.test(name));

/** Starts to watch a tab. The result checks that all it has loaded since is of one build. */
function watchBuild({ page }) {
  let loaded = [];
  page.on("response", (response) => {
    if (response.request().isNavigationRequest()) {
      loaded = [];
    } else if (response.url().endsWith(".wasm") && response.ok()) {
      loaded.push(response);
    }
  });
  return async ({ stamp, wasm }) => {
    await expect(page.locator("meta[name=ninefold-build]")).toHaveAttribute("content", stamp);
    const names = loaded.map((response) => response.url().split("/").at(-1));
    expect([...new Set(names)].sort()).toEqual(wasm.map(([name]) => name).sort());
    for (const [name, bytes] of wasm) {
      const body = await loaded[names.lastIndexOf(name)].body();
      expect(body.equals(bytes), name).toBe(true);
    }
  };
}

/** Makes the tab load its solver again, as after a cancelled solve. */
async function replaceSolver(app) {
  const [solver] = app.page.workers();
  const lock = await solver.evaluate("lock");
  await Promise.all([solver.waitForEvent("close"), solver.evaluate(() => setTimeout(close))]);
  // The page knows of the death once it has had the worker's lock.
  await app.page.evaluate((lock) => navigator.locks.request(lock, () => {}), lock);
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("an update never mixes builds, and keeps each tab's work", async ({ app, host, page }) => {
    const old = { stamp: stampOf(host), wasm: wasmOf(host) };
    const other = await app.newTab();
    const [expectBuild, expectOthersBuild] = [app, other].map(watchBuild);
    await app.open();
    await app.untilOfflineReady();
    await app.enter(1, 3, "4");
    const played = await app.board();
    await other.open(`#p=${PUZZLE}`);
    await other.solve();
    await other.press("Next step", "Next step");

    host.publish(NEXT);
    const next = { stamp: stampOf(host), wasm: wasmOf(host) };
    expect(old.wasm.some(([, a]) => next.wasm.some(([, b]) => a.equals(b)))).toBe(false);
    const download = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing.state;
      });
    const mend = host.edit("worker.js", (text) => text.slice(0, 100));
    expect(await download()).toBe("redundant");
    mend();
    host.cutsOff = "worker_bg.wasm";
    expect(await download()).toBe("redundant");
    await page.reload();
    await app.expectBoard(played);
    await app.solve();
    await app.press("Close panel");
    await expect(app.button("Update")).toHaveCount(0);
    await expectBuild(old);

    host.cutsOff = undefined;
    await expect(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(app.notices).toContainText("new version", { timeout: 3000 });
    }).toPass();
    await replaceSolver(other);
    await other.solve();
    await other.press("Next step", "Next step");
    await expectOthersBuild(old);

    const reloads = [app, other].map((tab) => tab.page.waitForEvent("load"));
    await Promise.all([...reloads, app.press("Update")]);
    await expect(other.steps).toContainText("Step 2 of");
    await app.expectBoard(played);
    await app.solve();
    await expectBuild(next);
    await expectOthersBuild(next);
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});

test("with no service worker, an old tab never starts the new solver", async ({ app, host }) => {
  await app.open();
  await app.solve();
  host.publish(NEXT);
  await replaceSolver(app);
  await app.press("Solve");
  await expect(app.alert).toContainText("reload the page");
  await app.page.reload();
  await app.expectBoard(EXAMPLE);
  await app.solve();
});
