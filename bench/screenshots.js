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

const ninefold = process.argv[2];
const run = (args) =>
  execFileSync(ninefold, args.split(" "), { encoding: "utf8" }).trim().split("\n");
const puzzles = run(`generate --count ${COUNT} --seed 5`);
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
for (const [index, puzzle] of puzzles.entries()) {
  const look = {
    ...THEMES[index % THEMES.length],
    font: `"${fonts[index % fonts.length]}"`,
    weight: [400, 700, 300][index % 3],
    cell: 30 + ((index * 13) % 55),
    size: 0.52 + (index % 5) * 0.07,
    marks: index % 9 < 3,
  };
  files.push(join(folder, `${index}.png`));
  writeFileSync(files.at(-1), await drawPuzzle(page, puzzle, look));
}
await browser.close();

const { stdout } = spawnSync(ninefold, ["scan", "--json", ...files], { encoding: "utf8" });
const readings = stdout.split("\n").filter(Boolean).map(JSON.parse);
const misses = [...readings.keys()].filter((index) => readings[index].puzzle !== puzzles[index]);
console.log(
  `Screenshots read exactly: ${readings.length - misses.length} of ${files.length}, in ${fonts.length} fonts`,
);
if (misses.length) {
  console.log(`The misses are kept in ${folder}: ${misses.join(", ")}`);
} else {
  rmSync(folder, { recursive: true });
}
