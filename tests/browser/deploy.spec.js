/** After a deploy, a browser may still run the last build's script. It must never meet this build's files. */

import { readdirSync, readFileSync } from "node:fs";
import { expect, html, landing, settled, test } from "./support/fixtures.js";

test.use({ hurried: true });

const ASSETS = readdirSync("dist/assets").filter((name) => name !== "files.txt");
const HASH = /-[0-9a-f]{8}(?=\.(js|wasm|webm)\b)/g;

/** Serves a cached script from an earlier build, with the files that the deploy has kept for it. */
function keepEarlierBuild(site) {
  const earlier = (text) => text.replace(HASH, "$&-earlier");
  site.pages.set("hold-to-jump.js", earlier(readFileSync("dist/hold-to-jump.js", "utf8")));
  for (const name of ASSETS) {
    const bytes = readFileSync(`dist/assets/${name}`);
    site.pages.set(
      earlier(`assets/${name}`),
      name.endsWith(".js") ? earlier(String(bytes)) : bytes,
    );
  }
}

test("only the scripts that other sites name keep their names, and the rest are listed", () => {
  const stable = readdirSync("dist").filter((name) => /\.(js|wasm)$/.test(name));
  expect(stable).toEqual(["hold-to-jump-frames.js", "hold-to-jump.js"]);
  expect(ASSETS.filter((name) => !name.match(HASH))).toEqual([]);
  expect(readFileSync("dist/assets/files.txt", "utf8").trim().split("\n")).toEqual(ASSETS.sort());
});

test("a cached script plays a post, and loads its editors, from its own build's files", async ({
  page,
  site,
  blog,
}) => {
  keepEarlierBuild(site);
  const tag = '<hold-to-jump models="mario designer" show="export"></hold-to-jump>';
  await blog.show(html(tag, `${site.url}hold-to-jump.js`));
  const widget = await settled(page.locator("hold-to-jump"));
  const [jump] = await landing(widget, () => widget.getByRole("button", { name: "Play" }).click());
  expect(jump.apex).toBe(43);
  await expect(widget.getByLabel("Code")).toHaveValue(/^extends Node$/m);
  expect(site.requests.filter((name) => !name.includes("-earlier."))).toEqual(["hold-to-jump.js"]);
});
