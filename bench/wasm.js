// Times the release build's own worker in Chromium, on a file of puzzles: the search, and then
// explaining the first few. Prints the best of some rounds for each, in seconds.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startHost } from "../tests/support/host.js";
import { openWorker, timeInWorker } from "./worker.js";

const text = readFileSync(process.argv[2], "utf8");
const few = text.split("\n").slice(0, Number(process.argv[3])).join("\n");

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });
const worker = await openWorker(browser, host);

async function best(task, lines) {
  const ROUNDS = 5;
  // The first rounds run before the browser has optimised the code.
  const [times, deadline] = [[], performance.now() + 2000];
  while (times.length < ROUNDS || performance.now() < deadline) {
    times.push(await timeInWorker(worker, task, lines));
  }
  return Math.min(...times) / 1000;
}

console.log(await best("count_solutions", text));
console.log(await best("count_steps", few));
await browser.close();
host.stop();
