// WebKitGTK on a screen of its own, driven through WebDriver. It has no headless mode.

import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { startTethered } from "./tether.js";

const LOOPBACK = "127.0.0.1";
/** Room on the screen for the browser's own toolbar. */
const MARGIN = 200;
/** With GTK's usual spacing, the toolbar keeps the window wider than a phone. */
const NARROW_TOOLBAR = "box, button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }";

/** Opens a window whose page has the given size. `close` ends all that this started. */
export async function startWebKit({ width, height }) {
  const home = mkdtempSync(join(tmpdir(), "ninefold-webkit-"));
  const programs = [];
  const start = (...command) => {
    programs.unshift(startTethered(...command));
    return programs[0];
  };
  const close = async () => {
    for (const program of programs) {
      await program.stop();
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    mkdirSync(join(home, "gtk-3.0"));
    writeFileSync(join(home, "gtk-3.0", "gtk.css"), NARROW_TOOLBAR);
    const display = await startScreen(start, width + MARGIN, height + MARGIN);
    const driver = await startSession(start, display, home);
    await fitPage(driver, width, height);
    return { ...controls(driver), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startScreen(start, width, height) {
  // Xvfb picks a free display, and prints its number once it is ready.
  const args = `-displayfd 1 -nolisten tcp -noreset -screen 0 ${width}x${height}x24`;
  const screen = start("Xvfb", args.split(" "));
  const [number] = await Promise.race([once(screen.stdout, "data"), screen.failure]);
  return `:${number.trim()}`;
}

async function startSession(start, display, home) {
  const port = await findFreePort(LOOPBACK);
  const program = process.env.NINEFOLD_WEBKIT || "WebKitWebDriver";
  const server = start(program, [`--host=${LOOPBACK}`, `--port=${port}`], {
    DISPLAY: display,
    // Otherwise a Wayland desktop gets the window.
    GDK_BACKEND: "x11",
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  });
  const url = `http://${LOOPBACK}:${port}`;
  const cancel = server.failure.catch(() => {});
  await Promise.race([server.failure, waitForServer(url, 30_000, cancel)]);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities());
  await driver.getSession();
  return driver;
}

async function fitPage(driver, width, height) {
  const window = driver.manage().window();
  const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
  await window.setRect({ width, height: height + toolbar });
  const size = () => driver.executeScript(() => `${innerWidth}×${innerHeight}`);
  const wanted = `${width}×${height}`;
  const fits = async () => (await size()) === wanted;
  await driver.wait(fits, 10_000).catch(async (cause) => {
    throw new Error(`The page is ${await size()}, not ${wanted}`, { cause });
  });
}

function controls(driver) {
  const evaluate = (script, ...args) => driver.executeScript(script, ...args);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate,
    /** `locate` runs in the page, and returns the element. */
    click: async (locate, ...args) => (await evaluate(locate, ...args)).click(),
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    chooseFile: (selector, path) => driver.findElement({ css: selector }).sendKeys(path),
    screenshot: async (path) => writeFileSync(path, await driver.takeScreenshot(), "base64"),
  };
}
