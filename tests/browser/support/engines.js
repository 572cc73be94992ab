/** Fixtures for a browser engine that Playwright can't drive, beside the Chromium that it can. */

import { readFileSync } from "node:fs";
import { test as base, expect, html } from "./fixtures.js";

/**
 * @typedef {object} Engine A browser with one tab.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(run: Function, given?: unknown) => Promise<any>} evaluate In the iframe, if the page has one.
 * @property {(key: string) => Promise<void>} keyDown
 * @property {(key: string) => Promise<void>} keyUp
 * @property {(xpath: string, offset: { x: number, y: number }) => Promise<void>} click From the top left.
 * @property {() => Promise<void>} close
 */

const ERROR_LOG = `<script>
  uncaught = [];
  addEventListener("error", (event) => uncaught.push(event.message));
  addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
</script>`;

/** WebDriver does not report uncaught errors, so each page keeps a list of its own. */
export const loggingErrors = (page) => page.replace("</title>", `</title>${ERROR_LOG}`);

/** @param {(viewport: { width: number, height: number }) => Promise<Engine>} launch */
export function testIn(launch) {
  return base.extend({
    engine: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      async ({}, use, { project }) => {
        const engine = await launch(project.use.viewport);
        await use(engine);
        await engine.close();
      },
      { scope: "worker", timeout: 90_000 },
    ],

    /** Each test serves the site on a port of its own, so they share no storage. */
    tab: async ({ engine, site }, use) => {
      for (const name of ["index.html", "embed.html", "workbench.html"]) {
        site.pages.set(name, loggingErrors(readFileSync(`dist/${name}`, "utf8")));
      }
      await use(engine);
      const uncaught = await engine.evaluate(() => window.uncaught);
      await engine.goto("about:blank");
      expect(uncaught).toEqual([]);
    },

    /** Runs a function in both browsers, checks that they agree, and returns the result. */
    inBoth: async ({ tab, page, site }, use) => {
      site.pages.set("blank.html", loggingErrors(html("")));
      await Promise.all([tab, page].map((each) => each.goto(`${site.url}blank.html`)));
      await use(async (run, given) => {
        const result = await tab.evaluate(run, given);
        expect(result).toEqual(await page.evaluate(run, given));
        return result;
      });
    },
  });
}
