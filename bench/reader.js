// Times the command line's reader on large collections, in turn with that of the last release.
// `cargo xtask bench --only reader` runs this with the two programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { comparison, printRow } from "./timing.js";

const ROUNDS = 11;
const COUNT = 1_000_000;

const [release, now] = process.argv.slice(2);
const bank = readFileSync(
  new URL("../crates/engine/src/generate/bank.txt", import.meta.url),
  "utf8",
).match(/[\d.]{81}/g);
const puzzles = Array.from({ length: COUNT }, (_, index) => bank[index % bank.length]);
const each = (write) => puzzles.map(write).join("");
const COLLECTIONS = {
  "plain lines": () => each((puzzle) => `${puzzle}\n`),
  "grids of nine lines, with no gaps": () => each((puzzle) => puzzle.replace(/.{9}/g, "$&\n")),
  CSV: () => `id,puzzle\n${each((puzzle, index) => `${index},${puzzle}\n`)}`,
  "one line of JSON": () => JSON.stringify(puzzles),
  XML: () => `<games>${each((puzzle) => `<game data="${puzzle}"/>`)}</games>`,
  "a page's table": () => `<table>${each((puzzle) => `<tr><td>${puzzle}`)}</table>`,
};

/** Only Linux tells how much memory a process has held. */
function peakMegabytes(child) {
  try {
    return readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
  } catch {
    return undefined;
  }
}

async function run(program, args) {
  const started = performance.now();
  const child = spawn(program, [...args, "--to", "line"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  let megabytes;
  const watch = setInterval(() => {
    megabytes = peakMegabytes(child) ?? megabytes;
  }, 50);
  const [status] = await once(child, "exit");
  clearInterval(watch);
  if (status !== 0) {
    throw new Error(`${program} ${args.join(" ")} ended with status ${status}`);
  }
  return { time: performance.now() - started, megabytes };
}

const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const file = join(folder, "puzzles");
try {
  const { inTurn, printHeading, report } = comparison("release", "now");
  printHeading();
  writeFileSync(file, COLLECTIONS["plain lines"]());
  for (const command of ["convert", "solve", "solve --threads 1"]) {
    const args = [...command.split(" "), file];
    const pairs = await inTurn(ROUNDS, (side) => run({ release, now }[side], args));
    report(`A million plain lines: ${command}`, pairs, ({ time }) => time);
  }
  console.log();
  printRow("Converting a million puzzles", "seconds", "MB");
  for (const [name, write] of Object.entries(COLLECTIONS)) {
    writeFileSync(file, write());
    const { time, megabytes } = await run(now, ["convert", file]);
    printRow(`  ${name}`, (time / 1000).toFixed(1), megabytes?.toFixed(0) ?? "unknown");
  }
} finally {
  rmSync(folder, { recursive: true });
}
