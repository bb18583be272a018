import { readFileSync } from "node:fs";

export const released = (name) =>
  readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8").trim();

/** The released state of format 1, with so many more games, each with different notes. */
export function format1(count) {
  const saved = JSON.parse(released("saved-1.json"));
  const [played] = saved.recent;
  for (let index = 0; index < count; index++) {
    const digits = [...index.toString(9).padStart(4, "0")].map((digit) => Number(digit) + 1);
    const notes = digits.map((digit, column) => `r3c${column + 5}=${digit}`).join(" ");
    saved.recent.push({ ...played, notes });
  }
  return JSON.stringify(saved);
}

/** Makes this text all that the storage holds, under the key of format 1, while no app runs. */
export async function store({ page, url }, text) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate((text) => {
    localStorage.clear();
    localStorage.setItem("ninefold", text);
  }, text);
}

export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}
