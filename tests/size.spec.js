// What a first visit downloads, gzipped.

import { gzipSync } from "node:zlib";
import { expect, test } from "./support/app.js";

// About a tenth above the real sizes, to catch an accident such as a large table or the engine in
// the page. Raise them when a feature needs the room.
const MOST_KB_BEFORE_THE_BOARD = 1035;
const MOST_KB_BEFORE_A_SOLVE = 1460;

test("the download stays within its limits", async ({ app, context, host }) => {
  const names = new Set();
  context.on("request", (request) => {
    names.add(new URL(request.url()).pathname.split("/").at(-1) || "index.html");
  });
  await app.open();
  await app.solve();
  const kilobytes = (list) =>
    list.reduce((sum, name) => sum + gzipSync(host.files.get(name), { level: 9 }).length, 0) / 1000;
  const all = [...names];
  expect(all).toContain("worker_bg.wasm");
  expect(all.filter((name) => /lessons|scanner|reader/.test(name))).toEqual([]);
  const beforeTheBoard = all.filter((name) => !name.startsWith("worker"));
  expect(kilobytes(beforeTheBoard)).toBeLessThan(MOST_KB_BEFORE_THE_BOARD);
  expect(kilobytes(all)).toBeLessThan(MOST_KB_BEFORE_A_SOLVE);
});

test("the scanner is under 670 KB", ({ host }) => {
  const files = [...host.files].filter(([name]) => name.startsWith("scanner"));
  expect(files).toHaveLength(3);
  expect(files.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0)).toBeLessThan(670_000);
});
