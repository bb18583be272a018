// How many generated screenshots `ninefold scan` reads exactly. The argument is the binary.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { drawPuzzle } from "../tests/support/pictures.js";

const COUNT = 200;
// None of these fonts is trained on. One that is not installed would silently become another.
const DEBIAN_PACKAGES = {
  Inter: "fonts-inter",
  Lato: "fonts-lato",
  Carlito: "fonts-crosextra-carlito",
  Caladea: "fonts-crosextra-caladea",
  Cantarell: "fonts-cantarell",
  Comfortaa: "fonts-comfortaa",
  "Fira Code": "fonts-firacode",
};
const THEMES = [
  {},
  { page: "#f4f6fa", ink: "#344861", thin: "#bec6d4", thick: "#344861", highlight: "#e2ebf3" },
  {
    page: "#121212",
    paper: "#121212",
    ink: "#eee",
    thin: "#444",
    thick: "#aaa",
    highlight: "#26324a",
  },
  {
    page: "#000",
    paper: "#2b2d35",
    ink: "#8fb4ff",
    thin: "#15161a",
    thick: "#000",
    highlight: "#3b3f4d",
  },
  {
    page: "#e9dcc0",
    paper: "#fdf6e3",
    ink: "#7a3b12",
    thin: "#d8c8a0",
    thick: "#8a6d3b",
    highlight: "#ffe08a",
  },
  {
    page: "#0b5345",
    paper: "#117a65",
    ink: "#fff",
    thin: "#73c6b6",
    thick: "#fff",
    highlight: "#0e6655",
  },
  { ink: "#c2185b", thin: "#e0e0e0", thick: "#9e9e9e", highlight: "#fce4ec", frame: false },
  {
    page: "#dde",
    paper: "#fff",
    ink: "#1565c0",
    thin: "#dde",
    thick: "#dde",
    highlight: "#bbdefb",
  },
];

/** The ways in which apps set a player's digits apart. */
const STYLES = [
  { entryStyle: "color: #2e86de" },
  { entryStyle: "color: #43a047; font-weight: 400", clueStyle: "font-weight: 700" },
  { entryStyle: "font-weight: 400", clueStyle: "font-weight: 700" },
  { entryStyle: "", clueStyle: "box-shadow: inset 0 0 0 99px #8884" },
  { entryStyle: "color: color-mix(in srgb, currentColor 55%, transparent)" },
];

const ninefold = process.argv[2];
const run = (args, lines = []) =>
  execFileSync(ninefold, args.split(" "), { encoding: "utf8", input: lines.join("\n") })
    .trim()
    .split("\n");
// Swapping two rows takes away the symmetry, which helps to tell the clues.
const puzzles = run(`generate --count ${COUNT} --seed 5`).map((puzzle, index) =>
  index < COUNT / 2 ? puzzle : puzzle.replace(/^(.{9})(.{9})/, "$2$1"),
);
const solutions = run("solve --to line", puzzles);

/** Every third game is fresh. The others have up to 40 digits entered, some with a mistake. */
const games = puzzles.map((givens, index) => {
  const empty = [...givens].flatMap((digit, cell) => (digit === "." ? [cell] : []));
  const scattered = empty.sort((a, b) => ((a * 37 + index) % 83) - ((b * 37 + index) % 83));
  const entered = scattered.slice(0, index % 3 ? 1 + ((index * 11) % 40) : 0);
  const entry = (digit, cell) =>
    cell === entered[0] && index % 4 === 1 ? (Number(digit) % 9) + 1 : digit;
  const entries = [...solutions[index]].map((digit, cell) =>
    entered.includes(cell) ? entry(digit, cell) : ".",
  );
  // Each cell keeps the solution's digit among its marks.
  const marks = [...solutions[index]].map((answer, cell) =>
    [..."123456789"].filter((digit) => digit === answer || (cell * 7 + digit * digit) % 5 < 2),
  );
  const puzzle = [...givens].map((clue, cell) => (clue === "." ? entries[cell] : clue)).join("");
  return { givens, puzzle, entries, marks: index % 9 < 4 ? marks : [] };
});

/** The candidates that the marks leave out and no digit rules out, as `removed` lists them. */
function eliminations({ puzzle, marks }) {
  const house = [(at) => Math.floor(at / 9), (at) => at % 9];
  house.push((at) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3));
  const isSeen = (digit, cell) =>
    [...puzzle].some((other, at) => other === digit && house.some((of) => of(at) === of(cell)));
  return marks.flatMap((shown, cell) =>
    [..."123456789"]
      .filter((digit) => puzzle[cell] === "." && !shown.includes(digit) && !isSeen(digit, cell))
      .map((digit) => `r${house[0](cell) + 1}c${house[1](cell) + 1}=${digit}`),
  );
}

const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });
const page = await browser.newPage();

const isInstalled = (font) => {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  const width = (fallback) =>
    Object.assign(context, { font: `40px "${font}", ${fallback}` }).measureText("Wil 47").width;
  return width("serif") === width("monospace");
};
const fonts = [];
for (const [font, debianPackage] of Object.entries(DEBIAN_PACKAGES)) {
  if (await page.evaluate(isInstalled, font)) {
    fonts.push(font);
  } else {
    console.log(
      `Leaving out ${font}, which is not installed. On Debian it is in ${debianPackage}.`,
    );
  }
}
if (fonts.length === 0) {
  console.log("No screenshots were read: install at least one of those fonts.");
  await browser.close();
  process.exit();
}

const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const files = [];
for (const [index, { givens, entries, marks }] of games.entries()) {
  const look = {
    ...THEMES[index % THEMES.length],
    font: `"${fonts[index % fonts.length]}"`,
    ...STYLES[index % STYLES.length],
    weight: [400, 700, 300, 400][Math.floor(index / 3) % 4],
    cell: 22 + ((index * 13) % 63),
    size: 0.42 + (index % 11) * 0.038,
    entries,
    marks,
  };
  files.push(join(folder, `${index}.png`));
  writeFileSync(files.at(-1), await drawPuzzle(page, givens, look));
}
await browser.close();

const { stdout } = spawnSync(ninefold, ["scan", "--json", ...files], { encoding: "utf8" });
const readings = stdout.split("\n").filter(Boolean).map(JSON.parse);
const sorted = (candidates) => candidates.filter(Boolean).sort().join(" ");
const checks = {
  "every digit": (game, read) => read.puzzle === game.puzzle,
  "the clues": (game, read) => read.givens === game.givens,
  "the eliminations": (game, read) =>
    sorted(read.removed.split(" ")) === sorted(eliminations(game)),
};
let hasMisses = false;
console.log(`Of ${files.length} screenshots in ${fonts.length} fonts, read exactly:`);
for (const [name, isRight] of Object.entries(checks)) {
  const misses = [...games.keys()].filter((index) => !isRight(games[index], readings[index]));
  hasMisses ||= misses.length > 0;
  console.log(`  ${name}: ${files.length - misses.length}`, misses.length ? `(not ${misses})` : "");
}
if (hasMisses) {
  console.log(`The pictures are kept in ${folder}`);
} else {
  rmSync(folder, { recursive: true });
}
