/** An alarm for accidents, such as an editor bundled into every embed. Raise it for a good reason. */

import { built } from "./support/built.js";
import { expect, html, landing, settled, test } from "./support/fixtures.js";
import { panels } from "./support/panels.js";
import { serve } from "./support/server.js";

test.use({ hurried: true });

const ALARM = 420_000;

const show = panels.flatMap(({ name, hasOwnRow }) => (hasOwnRow ? [] : name)).join(" ");
const POST = html(`<hold-to-jump models="mario melee designer" show="${show}"></hold-to-jump>`);

for (const name of ["post.html", "embed.html"]) {
  test(`an embed that plays downloads one player, and 420 KB at most: ${name}`, async ({
    page,
  }) => {
    const site = await serve("dist", { gzip: true });
    site.pages.set("post.html", POST);
    await page.goto(site.url + name, { waitUntil: "networkidle" });
    const widget = await settled(page.locator("hold-to-jump"));
    await landing(widget, () => widget.getByRole("button", { name: "Hold to jump" }).click());
    site.close();
    console.log(`${site.sent} bytes: ${site.requests.join(" ")}`);
    expect(site.requests.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    expect(site.sent).toBeLessThanOrEqual(ALARM);
  });
}

test("a snippet waits for only two scripts before it fetches the player", async ({ page }) => {
  const site = await serve("dist");
  site.pages.set("post.html", POST);
  await page.goto(`${site.url}post.html`);
  await settled(page.locator("hold-to-jump"));
  site.close();
  expect(site.requests.filter((file) => /\.(js|wasm)$/.test(file)).slice(0, 3)).toEqual([
    "hold-to-jump.js",
    built("element.js"),
    built("player.wasm"),
  ]);
});

test("fitTrack downloads neither the player nor an editor", async ({ page }) => {
  const site = await serve("dist", { gzip: true });
  site.pages.set("post.html", html('<link rel="icon" href="data:,">'));
  await page.goto(`${site.url}post.html`);
  const { rows } = await page.evaluate(async () => {
    const { fitTrack } = await import("./hold-to-jump.js");
    return fitTrack(new TextEncoder().encode("t,y\n0,0\n1,3\n2,4\n3,3"));
  });
  site.close();
  console.log(`${site.sent} bytes: ${site.requests.join(" ")}`);
  expect(rows).toBe(4);
  expect(site.requests.filter((name) => /wasm|measure|design/.test(name))).toEqual([
    built("track.wasm"),
  ]);
});
