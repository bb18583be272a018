// Playwright drives only its own patched Firefox, so Puppeteer drives the one that is installed.

import puppeteer from "puppeteer-core";

export async function startFirefox({ width, height }) {
  // The window is given its size, since Firefox 140 lacks a command that `setViewport` sends.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.NINEFOLD_FIREFOX,
    args: [`--width=${width}`, `--height=${height}`],
    defaultViewport: null,
  });
  const close = () => browser.close();
  try {
    return { ...controls(await browser.newPage()), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function controls(page) {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: async (locate, ...args) => (await page.evaluateHandle(locate, ...args)).click(),
    type: (keys) => page.keyboard.type(keys),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
  };
}
