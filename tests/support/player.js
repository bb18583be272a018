/** Enters singles with the keyboard until none is left. Eliminations count if they are on show. */
export async function playSingles({ page, cells }) {
  let single = await cells.evaluateAll(findSingle);
  while (single) {
    await cells.nth(single.index).focus();
    await page.keyboard.press(single.digit);
    single = await cells.evaluateAll(findSingle);
  }
}

/** Runs in the page. */
function findSingle(cells) {
  const indices = [...cells.keys()];
  const housesOf = (index) => [
    `r${Math.floor(index / 9)}`,
    `c${index % 9}`,
    `b${Math.floor(index / 27)}${Math.floor((index % 9) / 3)}`,
  ];
  const inHouse = (house) => indices.filter((index) => housesOf(index).includes(house));
  const candidates = cells.map((cell, index) => {
    const seen = housesOf(index)
      .flatMap(inHouse)
      .map((other) => cells[other].dataset.value);
    const marks = cell.ariaLabel.split("candidates")[1]?.match(/\d/g) ?? [..."123456789"];
    return cell.dataset.value ? [] : marks.filter((digit) => !seen.includes(digit));
  });
  const isOnlyPlace = (house, digit) =>
    inHouse(house).filter((other) => candidates[other].includes(digit)).length === 1;
  const all = indices.flatMap((index) => candidates[index].map((digit) => ({ index, digit })));
  return all.find(
    ({ index, digit }) =>
      candidates[index].length === 1 || housesOf(index).some((it) => isOnlyPlace(it, digit)),
  );
}

/** Opens a saved game that has a slip, a leap, a hint, a long pause and an XY-Wing found. */
export async function openEventfulGame(app) {
  const clues = "...1.93..3...861..5.....6..4..2..95...........96..8..4..1.....2..471...6..28.3...";
  // The 8 in r5c8 is entered, and erased again.
  const singles =
    "e858 e858 e658 e645 e286 e674 e553 e343 e954 e576 e359 e456 e146 e736 e168 e151".split(" ");
  const moves = ["e755", "e132:?hidden-single/e132", ...singles, "e199:@20", "e222:@445"];
  const digits = moves
    .filter((move) => move !== "e858")
    .map((move) => move.slice(1, 4))
    .join("");
  const history = { present: `${clues}e${digits}`, past: `${moves.join(" ")} ` };
  const board = { game: "1", trail: { back: [], forward: [] }, place: null, mode: "digits" };
  await app.page.goto(`${app.url}icon.svg`);
  await app.page.evaluate((items) => Object.assign(localStorage, items), {
    "ninefold:game:1": JSON.stringify({ history }),
    "ninefold:board": JSON.stringify(board),
  });
  await app.open();
}
