/** What other people's sites need of ours: the iframe's page, headers, and the blogs' templates. */

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";

const TEMPLATES = [
  "hosts/hugo/hold-to-jump.html",
  "hosts/jekyll/hold-to-jump.html",
  "hosts/wordpress/hold-to-jump.php",
];

/** @param {string} site */
export async function writeHosting(site) {
  const rewrite = async (
    /** @type {string} */ name,
    /** @type {string[]} */ [old = "", text = ""],
  ) => {
    const file = join(site, name);
    await writeFile(
      file,
      (await readFile(file, "utf8")).replace(old, () => text),
    );
  };
  // Inline, they cost the iframe no requests, and its wasm can set off a round trip sooner.
  const css = await readFile("www/embed/embed.css", "utf8");
  const style = (await transform(css, { loader: "css", minify: true })).code;
  const script = await readFile(join(site, "embed.js"), "utf8");
  await rewrite("embed.html", [
    "<!-- inline -->",
    `<style>${style}</style><script type="module">${script}</script>`,
  ]);
  // Hosts read this file only at their root, so its rule names our folder.
  const folder = new URL(process.env.SITE_URL || "https://example.org").pathname.replace(/\/$/, "");
  await rewrite("_headers", ["\n/*\n", `\n${folder}/*\n`]);
  // As text, no host will run them, or add a script of its own to them.
  for (const file of TEMPLATES) await cp(file, join(site, `${file}.txt`));
}
