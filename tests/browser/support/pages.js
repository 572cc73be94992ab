import { readdirSync, readFileSync } from "node:fs";
import { settled } from "./fixtures.js";

/** Every page that the build wrote from the essay's template. */
export const PAGES = readdirSync("dist").filter(
  (name) =>
    name.endsWith(".html") && readFileSync(`dist/${name}`, "utf8").includes('class="essay"'),
);

/** Opens one of them, and returns its first widget. */
export async function visit(page, site, name) {
  await page.goto(site.url + name);
  return settled(page.locator("hold-to-jump").first());
}
