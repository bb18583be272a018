// Pictures of puzzles, drawn by the browser.

export const PLAIN = {
  font: "sans-serif",
  weight: 400,
  cell: 48,
  size: 0.62,
  page: "#fff",
  paper: "#fff",
  ink: "#111",
  thin: "#999",
  thick: "#111",
  highlight: "#fff",
  /** The player's digits, as 81 characters, and the CSS that sets each kind of digit apart. */
  entries: "",
  entryStyle: "color: #1f5fd0",
  clueStyle: "",
  inPencil: false,
  /** For each cell, its pencil marks, such as "147". */
  marks: [],
  frame: true,
  transform: "none",
};

/** The digits 1 to 9 as a pencil's path, in a box of 10 by 14. */
const STROKES = [
  "M2 5L7 1L6 13",
  "M2 4C3 0 9 0 8 4S3 10 2 13L9 12",
  "M2 2C8 -1 10 5 4 6C11 6 9 15 2 12",
  "M5 1L1 9L9 8M7 4L6 13",
  "M9 1L3 2L2 6C10 4 10 15 2 12",
  "M7 1C1 4 1 13 5 13S10 6 3 9",
  "M1 2L9 1L4 13M3 7L9 7",
  "M7 2C1 -1 1 5 5 7S8 14 4 13S3 8 8 3",
  "M8 2C1 -1 0 8 5 6L8 2L6 13",
];

function pencilled(digit, index) {
  return `<svg viewBox="0 0 10 14" height="72%" style="rotate: ${((index * 7) % 17) - 6}deg; overflow: visible">
    <path d="${STROKES[digit - 1]}" fill="none" stroke="#777" stroke-width="0.7" stroke-linecap="round"/></svg>`;
}

/** A PNG of the puzzle on a page with other things on it. */
export async function drawPuzzle(page, cells, look = {}) {
  const { font, weight, cell, size, ink, thin, thick, ...rest } = { ...PLAIN, ...look };
  const line = (at) =>
    at % 3 ? `1px solid ${thin}` : at || rest.frame ? `2px solid ${thick}` : "0";
  const marks = (index) =>
    [..."123456789"].map((digit) => `<i>${rest.marks[index]?.includes(digit) ? digit : ""}</i>`);
  const square = (digit, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    const paper = row === 3 || column === 5 ? rest.highlight : rest.paper;
    const entry = rest.entries[index] ?? ".";
    const [content, style] =
      digit !== "."
        ? [digit, rest.clueStyle]
        : entry !== "."
          ? [rest.inPencil ? pencilled(entry, index) : entry, rest.entryStyle]
          : [`<u>${marks(index).join("")}</u>`, ""];
    return `<div style="border-top: ${line(row)}; border-left: ${line(column)}; background: ${paper}; ${style}">${content}</div>`;
  };
  await page.setViewportSize({ width: cell * 13, height: cell * 14 });
  await page.setContent(`<style>
    body { margin: 0; padding: ${cell}px ${cell * 1.7}px; background: ${rest.page}; color: ${ink}; font: ${weight} ${cell * size}px/1 ${font}; }
    main { display: grid; grid-template: repeat(9, ${cell}px) / repeat(9, ${cell}px); width: fit-content; margin: ${cell / 2}px 0;
      border-right: ${line(0)}; border-bottom: ${line(0)}; transform: ${rest.transform}; }
    div, u { display: grid; place-items: center; }
    u { grid-template: repeat(3, 1fr) / repeat(3, 1fr); width: 100%; height: 100%; font-size: ${cell * 0.24}px; text-decoration: none; }
    i { font-style: normal; }
    </style>Sudoku 2817<main>${[...cells].map(square).join("")}</main>1 2 3 4 5 6 7 8 9`);
  return page.screenshot();
}

/** A PNG of several pictures, side by side. */
export async function drawTogether(page, pictures) {
  const images = pictures.map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await page.setContent(`<body style="margin: 0; width: max-content">${images.join("")}`);
  return page.locator("body").screenshot();
}
