// Times the engine in turn with that of the last release, natively and as wasm, and the shortest
// path in turn with the easiest. The arguments are the release's program, this version's, the folder
// of the release's app, and any files of puzzles, one a line.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { startHost } from "../tests/support/host.js";
import { comparison } from "./timing.js";
import { openWorker, timeInWorker } from "./worker.js";

const ROUNDS = 11;
/** The most puzzles of a set that are explained. */
const MOST_EXPLAINED = 200;
/** A set is repeated until it takes about this long, because CPU time is counted in ticks. */
const BATCH_MILLIS = 1500;
const BANK = new URL("../crates/engine/src/generate/bank.txt", import.meta.url);

const [release, now, releaseFolder, ...files] = process.argv.slice(2);
const programs = { release, now };
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const batch = join(folder, "puzzles");

/** The CPU time, in ms, that a program takes on the batch with one thread. */
function cpuTime(program, command) {
  const args = [program, ...command.split(" "), "--threads", "1", batch];
  const output = execFileSync("sh", ["-c", '"$@" >/dev/null && times', "sh", ...args]);
  // The second line has the user and system times of the shell's children.
  const times = output
    .toString()
    .split("\n")[1]
    .matchAll(/(\d+)m([\d.]+)s/g);
  return [...times].reduce(
    (sum, [, minutes, seconds]) => sum + (minutes * 60 + +seconds) * 1000,
    0,
  );
}

/** Writes the batch, and returns its text. */
function repeated(puzzles, command) {
  for (let text = `${puzzles.join("\n")}\n`; ; text += text) {
    writeFileSync(batch, text);
    if (cpuTime(release, command) > BATCH_MILLIS / 2) {
      return text;
    }
  }
}

const sets = (files.length > 0 ? files : [BANK]).map((file) => {
  const puzzles = readFileSync(file, "utf8").match(/[\d.]{81}/g);
  return { name: basename(file.toString()), puzzles, few: puzzles.slice(-MOST_EXPLAINED) };
});
const versions = comparison("release", "now");

/** Returns the same batches, as tasks for a worker. */
async function timeNatively() {
  const tasks = [];
  for (const { name, puzzles, few } of sets) {
    for (const [title, some, command, task] of [
      [`${name}: the search`, puzzles, "solve --to line", "count_solutions"],
      [`${name}: explaining`, few, "explain", "count_steps"],
    ]) {
      tasks.push({ title, task, text: repeated(some, command) });
      const time = (side) => cpuTime(programs[side], command);
      versions.report(title, await versions.inTurn(ROUNDS, time));
    }
  }
  return tasks;
}

async function timeAsWasm(tasks) {
  const hosts = {
    release: await startHost({ folder: pathToFileURL(`${releaseFolder}/`) }),
    now: await startHost(),
  };
  const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });
  const workers = {
    release: await openWorker(browser, hosts.release),
    now: await openWorker(browser, hosts.now),
  };
  for (const { title, task, text } of tasks) {
    const time = (side) => timeInWorker(workers[side], task, text);
    versions.report(`${title}, as wasm`, await versions.inTurn(ROUNDS, time));
  }
  await browser.close();
  hosts.release.stop();
  hosts.now.stop();
}

async function timeShortest() {
  const paths = comparison("easiest", "shortest");
  paths.printHeading();
  for (const { name, few } of sets) {
    writeFileSync(batch, few.join("\n"));
    const time = (path) => cpuTime(now, `explain --path ${path}`);
    paths.report(name, await paths.inTurn(1, time));
  }
}

try {
  versions.printHeading();
  // The browser starts afterwards, so that it does not share the processor with the programs.
  await timeAsWasm(await timeNatively());
  console.log();
  await timeShortest();
} finally {
  rmSync(folder, { recursive: true });
}
