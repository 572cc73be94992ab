/** Writes each page from the template, index.html, and a still picture of each figure. */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { stills } from "../essay/figure.js";
import { slotsOf } from "../essay/index.js";
import { headerLinks, menu } from "../essay/navigation.js";
import { fileOf, PAGES, TOOLS } from "../essay/site.js";

const inline = await build({
  entryPoints: ["www/shared/arrival.ts"],
  bundle: true,
  minify: true,
  target: "es2017",
  write: false,
});
const arrival = `<script>${inline.outputFiles[0]?.text}</script>`;

/**
 * Puts each slot's text in place of the comment that names it.
 * @param {string} template
 * @param {Record<string, string>} slots
 */
const fill = (template, slots) =>
  template.replace(/<!-- (\w+) -->/g, (comment, name) => slots[name] ?? comment);

/** @param {string} site */
export async function writeEssay(site) {
  // Link previews need a whole address, which only whoever deploys the site knows.
  const address = (process.env.SITE_URL ?? "").replace(/([^/])$/, "$1/");
  const template = (await readFile(join(site, "index.html"), "utf8")).replace(
    'content="preview.png"',
    () => `content="${address}preview.png"`,
  );
  for (const page of PAGES)
    await writeFile(join(site, fileOf(page)), fill(template, { arrival, ...slotsOf(page) }));
  await mkdir(join(site, "figures"), { recursive: true });
  for (const [name, svg] of stills) await writeFile(join(site, name), svg);
}

/** Gives the playground and the workbench the links and the menu that every page has. */
export async function linkTools(/** @type {string} */ site) {
  for (const tool of TOOLS) {
    const file = join(site, fileOf(tool));
    const slots = { arrival, links: headerLinks(tool), menu: menu(tool) };
    await writeFile(file, fill(await readFile(file, "utf8"), slots));
  }
}
