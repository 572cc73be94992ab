/** The byte budget. Each count includes the page itself, and all that it asks for however late. */

import { expect, html, landing, PHONE, settled, test } from "./support/fixtures.js";
import { pack } from "./support/pack.js";
import { panels } from "./support/panels.js";
import { serve } from "./support/server.js";

test.use({ hurried: true });

const KB = 1000;

async function bytesToPlay(page, name, body) {
  const site = await serve("dist", { gzip: true });
  if (body) site.pages.set(name, html(body));
  await page.goto(site.url + name, { waitUntil: "networkidle" });
  const widget = await settled(page.locator("hold-to-jump").first());
  await landing(widget, () => widget.getByRole("button", { name: "Hold to jump" }).click());
  site.close();
  expect(site.requests).toContain("hold-to-jump.wasm");
  console.log(`${site.sent} bytes: ${site.requests.join(" ")}`);
  return site.sent;
}

test("a playing embed downloads 150 KB at most, with any games, and any panels but the editors", async ({
  page,
}) => {
  const show = panels.flatMap(({ name, hasOwnRow }) => (hasOwnRow ? [] : name)).join(" ");
  const body = `<hold-to-jump models="mario melee cave-story gravity" show="${show} computer"></hold-to-jump>`;
  expect(await bytesToPlay(page, "post.html", body)).toBeLessThanOrEqual(150 * KB);
});

test("the iframe downloads 150 KB at most", async ({ page }) => {
  expect(await bytesToPlay(page, "embed.html")).toBeLessThanOrEqual(150 * KB);
});

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(name, () => {
    test.use(device);

    test("the essay's first screen downloads 200 KB at most", async ({ page }) => {
      expect(await bytesToPlay(page, "")).toBeLessThanOrEqual(200 * KB);
    });
  });
}

test("fitTrack downloads 150 KB at most, and neither the player nor an editor", async ({
  page,
}) => {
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
  expect(site.requests.slice(2)).toEqual(["hold-to-jump-track.js", "hold-to-jump-track.wasm"]);
  expect(site.sent).toBeLessThanOrEqual(150 * KB);
});

test("a level's embed fetches the player that has levels, and not the other as well", async ({
  page,
}) => {
  const scene = pack({ lanes: ["mario"], level: "tour" });
  const site = await serve("dist", { gzip: true });
  site.pages.set("post.html", html('<hold-to-jump models="mario" level="tour"></hold-to-jump>'));
  for (const name of ["post.html", `embed.html#scene=${scene}`]) {
    site.sent = 0;
    await page.goto(site.url + name, { waitUntil: "networkidle" });
    await expect(page.getByRole("button", { name: "Restart" })).toBeVisible();
    console.log(`${site.sent} bytes: ${name.slice(0, 10)} with a level`);
    expect(site.sent).toBeLessThanOrEqual(200 * KB);
  }
  site.close();
  expect(site.requests).not.toContain("hold-to-jump.wasm");
});
