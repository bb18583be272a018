// The last release's command and today's, given the same arguments.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { EXAMPLE, expect, input, PUZZLE, SOLUTION, samples, test } from "../support/app.js";

const program = (path) => (args, stdin) => {
  const { status, stdout } = spawnSync(path, args, { input: stdin, encoding: "utf8" });
  return { status, stdout };
};
const before = program(process.env.NINEFOLD_RELEASED_CLI);
const now = program(process.env.NINEFOLD_CLI);
const lines = ({ stdout }) => stdout.trimEnd().split("\n");
const records = (output) => (output.stdout ? lines(output).map((line) => JSON.parse(line)) : []);

const PLAYED = `:0000:x:75+4${EXAMPLE.slice(3)}:114::`;
const NO_SOLUTION = PUZZLE.replace("4.", "46");
const SEVERAL = PUZZLE.replace("4", ".");
const REPEATS = PUZZLE.replace("4.", "44");
const PUZZLES = [EXAMPLE, PUZZLE, PLAYED, SOLUTION, NO_SOLUTION, SEVERAL, REPEATS, "1234"];

/** Each field at any depth, with its type, as in `.steps[].level: string`. */
function fields(value, path = "") {
  if (Array.isArray(value)) {
    return value.flatMap((item) => fields(item, `${path}[]`));
  }
  if (value === null || typeof value !== "object") {
    return [`${path}: ${value === null ? "null" : typeof value}`];
  }
  return Object.entries(value).flatMap(([name, item]) => fields(item, `${path}.${name}`));
}

function expectFieldsKept(old, today) {
  const kept = new Set(fields(today));
  expect(old).not.toEqual([]);
  expect([...new Set(fields(old))].filter((field) => !kept.has(field))).toEqual([]);
}

/** The fields whose values are promised too. */
const FIXED = ["puzzle", "givens", "removed", "verdict", "solutions", "solution", "mistakes"];
const pick = (record, names) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));

test("every command, flag and value is still offered", () => {
  const commands = before(["--help"]).stdout.match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  expect(commands).toContain("solve");
  const offered = ({ stdout }) => [
    ...(stdout.match(/(?<=\s)--?[a-z][a-z-]*/g) ?? []),
    ...(stdout.match(/(?<=\[possible\s+values:)[^\]]*/g) ?? []).join().split(/[,\s]+/),
  ];
  for (const command of [[], ...commands.filter((name) => name !== "help").map((name) => [name])]) {
    const [old, today] = [before, now].map((run) => offered(run([...command, "-h"])));
    expect([...today, ""], `${command}`).toEqual(expect.arrayContaining(old));
  }
});

for (const line of [
  "solve",
  "solve --method mrv-lcv --budget 100",
  "explain",
  "explain --unabridged --without fish,xy-wing --with 3d-medusa",
  "hint",
  "hint --all --technique hidden-single",
  "rate",
  "convert",
]) {
  test(`${line} keeps its fields and its status`, () => {
    const args = [...line.split(" "), "--json"];
    const [old, today] = [before, now].map((run) => PUZZLES.map((puzzle) => run(args, puzzle)));
    expect(today.map(({ status }) => status)).toEqual(old.map(({ status }) => status));
    expectFieldsKept(old.flatMap(records), today.flatMap(records));
    expect(today.flatMap(records)).toMatchObject(
      old.flatMap(records).map((one) => pick(one, FIXED)),
    );
  });
}

test("the searches count the same nodes, in JSON and in CSV", () => {
  const counts = ["puzzle", "method", "nodes", "backtracks", "out_of_budget"];
  const [old, today] = [before, now].map((run) => records(run(["compare", EXAMPLE, "--json"])));
  expectFieldsKept(old, today);
  const searches = old.filter(({ method }) => method !== "human");
  expect(today.map((one) => pick(one, counts))).toEqual(
    expect.arrayContaining(searches.map((one) => pick(one, counts))),
  );
  const [oldHead, head] = [before, now].map((run) => lines(run(["compare", EXAMPLE, "--csv"]))[0]);
  expect(head.slice(0, oldHead.length)).toBe(oldHead);
});

test("every technique keeps its id, and generate its fields", () => {
  const ids = (run) => records(run(["techniques", "--json"])).map(({ id }) => id);
  expect(ids(now)).toEqual(expect.arrayContaining(ids(before)));
  for (const line of [
    "techniques",
    "generate --level hard --technique x-wing --count 2 --seed 1",
  ]) {
    const [old, today] = [before, now].map((run) => records(run([...line.split(" "), "--json"])));
    expectFieldsKept(old, today);
  }
});

test("each sample reads the same, and each form is written the same", () => {
  const read = (run, file) => run(["convert", input(file), "--to", "hodoku"]);
  const files = new Set(samples("expected.tsv").map(([name]) => name));
  const readable = [...files].filter((file) => read(before, file).status === 0);
  expect(readable.length).toBeGreaterThan(30);
  for (const file of readable) {
    expect(read(now, file), file).toEqual(read(before, file));
  }
  for (const form of ["line", "grid", "hash", "marks", "sukaku", "hodoku", "json", "link"]) {
    for (const command of ["convert", "solve"]) {
      const args = [command, "--to", form];
      expect(now(args, PLAYED), args.join(" ")).toEqual(before(args, PLAYED));
    }
  }
});

test("the release's paths are still verified", () => {
  const paths = before(["explain", "--json"], `${EXAMPLE}\n${PUZZLE}\n${PLAYED}`).stdout;
  const [old, today] = [before, now].map((run) => records(run(["verify", "--json"], paths)));
  expect(old.map(({ valid }) => valid)).toEqual([true, true, true]);
  expect(today).toMatchObject(old);
});

test("the short forms write the same file", () => {
  const [board, output, config] = ["board", "output", "config"].map((name) =>
    test.info().outputPath(`${name}.txt`),
  );
  writeFileSync(board, EXAMPLE.replace(/.{9}/g, "$&\n"));
  writeFileSync(config, [board, output, "LCV"].join("\n"));
  for (const args of [[board, output], [board, output, "MRV"], [config]]) {
    const [old, today] = [before, now].map((run) => {
      writeFileSync(output, "");
      return [run(args).status, readFileSync(output, "utf8")];
    });
    expect(old[1]).toMatch(/^754/);
    expect(today).toEqual(old);
  }
});
