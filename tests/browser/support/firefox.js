/** Playwright can't drive a stock Firefox, so Puppeteer does. */

import puppeteer from "puppeteer-core";

/** @returns {Promise<import("./engines.js").Engine>} */
export async function launchFirefox(viewport) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: viewport,
    timeout: 80_000,
  });
  const tab = await browser.newPage();
  const frame = () => tab.frames().at(-1);
  return {
    goto: (url) => tab.goto(url),
    evaluate: (run, given) => frame().evaluate(run, given),
    keyDown: (key) => tab.keyboard.down(key),
    keyUp: (key) => tab.keyboard.up(key),
    click: (xpath, offset) => frame().click(`xpath/${xpath}`, { offset }),
    close: () => browser.close(),
  };
}
