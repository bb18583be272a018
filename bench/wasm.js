// Times the release build's own worker in Chromium, on a file of puzzles: the search, and then
// explaining the first few. Prints the best of some rounds for each, in seconds.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { App } from "../tests/support/app.js";
import { startHost } from "../tests/support/host.js";

const text = readFileSync(process.argv[2], "utf8");
const few = text.split("\n").slice(0, Number(process.argv[3])).join("\n");

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });
const app = new App(await browser.newPage({ serviceWorkers: "block" }), host.url);
const [worker] = await Promise.all([app.page.waitForEvent("worker"), app.open()]);
await app.solve();

function time([task, lines]) {
  const ROUNDS = 5;
  // The first rounds run before the browser has optimised the code.
  const [times, deadline] = [[], performance.now() + 2000];
  while (times.length < ROUNDS || performance.now() < deadline) {
    const started = performance.now();
    wasm_bindgen[task](lines);
    times.push((performance.now() - started) / 1000);
  }
  return Math.min(...times);
}

console.log(await worker.evaluate(time, ["count_solutions", text]));
console.log(await worker.evaluate(time, ["count_steps", few]));
await browser.close();
host.stop();
