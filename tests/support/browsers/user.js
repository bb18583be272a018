// Works the app by its roles and names, in a browser from `firefox.js` or `webkit.js`.

import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { find } from "./find.js";

/** For so long after a click the app may shield the spot, as `src/platform/taps.rs` says. */
const DOUBLE_CLICK = 500;

export class User {
  constructor(browser) {
    this.browser = browser;
  }

  async click(target) {
    await pause(DOUBLE_CLICK);
    // A busy page lifts the shield late.
    const isShielded = () => this.browser.evaluate(() => !!document.querySelector(".shield"));
    await expect.poll(isShielded).toBe(false);
    const read = (property) => this.browser.evaluate(find, { ...target, property });
    const message = `${JSON.stringify(target)} is on show and enabled`;
    await expect.poll(() => read("isConnected"), message).toBe(true);
    await expect.poll(() => read("disabled"), message).toBeFalsy();
    await expect.poll(() => read("ariaDisabled"), message).not.toBe("true");
    await this.browser.click(find, target);
  }

  press(name) {
    return this.click({ role: "button", name });
  }

  async fillBox(text) {
    await this.click({ role: "textbox", name: "Puzzle" });
    await this.browser.evaluate(() => document.activeElement.select());
    await this.browser.type(text);
  }

  /** The key `d` makes it the player's own digit, and not a clue. */
  async enter(index, digit) {
    await this.click({ role: "gridcell", index });
    await this.browser.type(`d${digit}`);
  }

  board = () =>
    this.browser.evaluate(() =>
      [...document.querySelectorAll("[role=gridcell]")].map((c) => c.dataset.value || ".").join(""),
    );

  status = () => this.#text({ role: "status" });

  steps = () => this.#text({ role: "region", name: "Steps" });

  async #text(target) {
    return (await this.browser.evaluate(find, { ...target, property: "textContent" })) ?? "";
  }
}
