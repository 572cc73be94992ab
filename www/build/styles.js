/** The site's stylesheet and its one font. */

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";

const FONT = "node_modules/@fontsource/fraunces";
/** The font sets only our own headings, so it needs few of its glyphs. */
const HEADING_LETTERS =
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789.,:?!&’“”()-";

/** @type {Record<string, string[]>} Each ink's light and dark colour. */
export const palette = JSON.parse(await readFile("www/palette.json", "utf8"));

/**
 * Gives a figure the height that it has reserved for each class of width.
 * @param {number[]} widths
 */
function roomRules(widths) {
  const rules = widths.map((width, index) => {
    const rule = `figure hold-to-jump{height:var(--h${index})}`;
    return index === 0 ? rule : `@container (min-width:${width}px){${rule}}`;
  });
  return `@media screen and (scripting:enabled){${rules.join("")}}`;
}

/**
 * @param {string} site
 * @param {number[]} widthClasses
 */
export async function writeStyles(site, widthClasses) {
  const inks = (/** @type {number} */ theme) =>
    `:root{${Object.entries(palette)
      .map(([name, colours]) => `--${name}:${colours[theme]}`)
      .join(";")}}`;
  await build({
    entryPoints: ["site", "playground", "workbench"].map((page) => `www/styles/${page}.css`),
    outdir: site,
    bundle: true,
    minify: true,
    external: ["*.woff2"],
    banner: { css: `${inks(0)}@media screen and (prefers-color-scheme:dark){${inks(1)}}` },
    footer: { css: roomRules(widthClasses) },
  });
  const font = await readFile(`${FONT}/files/fraunces-latin-700-normal.woff2`);
  await writeFile(join(site, "fraunces.woff2"), await subsetFont(font, HEADING_LETTERS));
  await copyFile(`${FONT}/LICENSE`, join(site, "fraunces-licence.txt"));
}
