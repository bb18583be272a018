// Times the release build in Chromium with 4,000 saved games, in turn with next to none.

import { chromium } from "@playwright/test";
import { App, EXAMPLE, PHONE } from "../tests/support/app.js";
import { startHost } from "../tests/support/host.js";
import { format1, store } from "../tests/support/storage.js";
import { comparison, median } from "./timing.js";

const ROUNDS = 12;
const MOVES = 60;

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_BROWSER });
const { inTurn, printHeading, report } = comparison("3 games", "4,000 games");

const untilUsable = ({ page }) =>
  page.evaluate(() => performance.getEntriesByName("board-usable")[0].startTime);

/** The script, style and layout time of each of some presses. */
function timePresses(button, count) {
  return button.evaluate(async (button, count) => {
    const times = [];
    while (times.length < count) {
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      button.click();
      for (let turn = 0; turn < 50; turn++) {
        await Promise.resolve();
      }
      document.body.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    return times;
  }, count);
}

const rounds = await inTurn(ROUNDS, async (side) => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const app = new App(await context.newPage(), host.url);
  await store(app, format1(side === "3 games" ? 0 : 4000));
  await app.open(`#p=${EXAMPLE}`);
  const migration = await untilUsable(app);
  await app.page.reload();
  await app.cell(1, 3).click();
  const start = await untilUsable(app);
  await app.page.waitForTimeout(1000);
  // The same digit again takes it away, so each press is a move.
  const move = median(await timePresses(app.button("4"), MOVES));
  const [list] = await timePresses(app.button("My puzzles"), 1);
  await app.page.getByText(side === "3 games" ? side : "4,003 games").waitFor();
  await context.close();
  return { migration, start, move, list };
});

printHeading();
report("A move", rounds, ({ move }) => move);
report("Opening My puzzles", rounds, ({ list }) => list);
report("A visit, until the board is usable", rounds, ({ start }) => start);
report("… the one that migrates format 1", rounds, ({ migration }) => migration);

await browser.close();
host.stop();
