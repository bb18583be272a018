// Runs the engine in the worker of a built app.

import { App } from "../tests/support/app.js";

/** Opens the app in a new page, and returns its worker once that has solved a puzzle. */
export async function openWorker(browser, host) {
  const app = new App(await browser.newPage({ serviceWorkers: "block" }), host.url);
  const [worker] = await Promise.all([app.page.waitForEvent("worker"), app.open()]);
  await app.solve();
  return worker;
}

/** The milliseconds that one of the worker's functions takes on some puzzles, one a line. */
export function timeInWorker(worker, task, lines) {
  const time = ([task, lines]) => {
    const started = performance.now();
    wasm_bindgen[task](lines);
    return performance.now() - started;
  };
  return worker.evaluate(time, [task, lines]);
}
