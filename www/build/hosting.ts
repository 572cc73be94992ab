/** What other people's sites need of ours: headers, and the blogs' templates. */

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const TEMPLATES = [
  "hosts/hugo/hold-to-jump.html",
  "hosts/jekyll/hold-to-jump.html",
  "hosts/wordpress/hold-to-jump.php",
];

export async function writeHosting(site: string): Promise<void> {
  // Hosts read this file only at their root, so its rule names our folder.
  const folder = new URL(process.env.SITE_URL || "https://example.org").pathname.replace(/\/$/, "");
  const headers = await readFile("www/_headers", "utf8");
  await writeFile(
    join(site, "_headers"),
    headers.replace("\n/*\n", () => `\n${folder}/*\n`),
  );
  // As text, no host will run them, or add a script of its own to them.
  for (const file of TEMPLATES) await cp(file, join(site, `${file}.txt`));
}
