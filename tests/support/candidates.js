// Runs in the page.

/** Each cell's candidates, as they are drawn and as they are named to a screen reader. */
export function candidates() {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const named = cells.map(
    (cell) => cell.getAttribute("aria-label").split("candidates")[1]?.match(/\d/g) ?? [],
  );
  const drawn = cells.map(() => []);
  for (const text of document.querySelectorAll(".candidates text")) {
    for (const [index, digit] of [...text.textContent].entries()) {
      const { x, y, width, height } = text.getExtentOfChar(index);
      const [across, down] = [x + width / 2, y + height / 2].map((at) => Math.floor(at * 0.03));
      const isInPlace = Number(digit) === (down % 3) * 3 + (across % 3) + 1;
      drawn[Math.floor(down / 3) * 9 + Math.floor(across / 3)].push(isInPlace ? digit : "astray");
    }
  }
  return { drawn, named };
}
