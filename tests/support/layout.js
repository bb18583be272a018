import { expect } from "@playwright/test";

/** Each part lies wholly in the window, and nothing covers it. */
export async function expectSeen(...parts) {
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => part.evaluate(whatCovers), `${part}`).toEqual([]);
  }
}

/** Runs in the page. It looks at three heights in each box and each line of text. */
function whatCovers(part) {
  const range = document.createRange();
  range.selectNodeContents(part);
  const lines = [...range.getClientRects()].filter(({ width, height }) => width && height);
  return [...part.getClientRects(), ...lines]
    .flatMap(({ x, y, width, height }) =>
      [0.2, 0.5, 0.8].map((depth) => document.elementFromPoint(x + width / 2, y + height * depth)),
    )
    .filter((top) => !part.contains(top) && !top?.matches(".layers > svg *"))
    .map((top) => top?.outerHTML.slice(0, 80) ?? "the edge of the window");
}

/** Runs in the page. Describes scrolling, overlaps, cut labels, and targets that are too small. */
export function faultsOfLayout({ mayScroll }) {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth || (!mayScroll && root.scrollHeight > innerHeight)) {
    faults.push(`the page scrolls: ${root.scrollWidth}×${root.scrollHeight}`);
  }
  const top = document.querySelector("dialog[open]") ?? document.body;
  const nameOf = (part) => part.ariaLabel || part.textContent.slice(0, 30);
  const all = top.querySelectorAll(
    ".button, select, textarea, .search, [role=grid], h1, .game > *, .review-item, .technique-card",
  );
  const parts = [...all].filter((part) => part.checkVisibility({ visibilityProperty: true }));

  /** What its scrolling panels leave in view. */
  const inView = (part) => {
    let { left, right, top, bottom } = part.getBoundingClientRect();
    for (let around = part.parentElement; around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflowY !== "visible") {
        const panel = around.getBoundingClientRect();
        [top, bottom] = [Math.max(top, panel.top), Math.min(bottom, panel.bottom)];
        const isSwiped =
          part.matches(".actions > *") &&
          part.parentElement.scrollWidth > part.parentElement.clientWidth;
        if (
          !part.matches("h1") &&
          !isSwiped &&
          (left < panel.left - 1 || right > panel.right + 1)
        ) {
          faults.push(`${nameOf(part)} is wider than its panel`);
        }
      }
    }
    return { left, right, top, bottom };
  };
  const boxes = parts.map(inView);
  for (const [index, part] of parts.entries()) {
    const a = boxes[index];
    for (const [other, b] of boxes.slice(0, index).entries()) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1.5 && down > 1.5) {
        faults.push(`${nameOf(part)} overlaps ${nameOf(parts[other])}`);
      }
    }
    if (part.matches(".button") && part.scrollWidth > part.clientWidth + 1) {
      faults.push(`${nameOf(part)} is cut off`);
    }
    const { width, height } = part.getBoundingClientRect();
    const isSmall = height < 43.5 || (width < 43.5 && !part.matches(".digit"));
    if (isSmall && !part.matches("h1, .game > *") && matchMedia("(pointer: coarse)").matches) {
      faults.push(`${nameOf(part)} is too small to touch`);
    }
    // An iPhone zooms in on these.
    if (
      part.matches("select, textarea, input") &&
      parseFloat(getComputedStyle(part).fontSize) < 16
    ) {
      faults.push(`${nameOf(part)} has text under 16 px`);
    }
  }
  return faults;
}
