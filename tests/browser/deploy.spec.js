/** After a deploy, a browser's cache may hold any mix of two builds. Each must mend itself. */

import { readFileSync } from "node:fs";
import { expect, html, landing, settled, simulate, test } from "./support/fixtures.js";

test.use({ hurried: true });

const BUILD = /BUILD = "(\w+)"/.exec(readFileSync("dist/hold-to-jump-evidence.js", "utf8"))[1];
const TAG = '<hold-to-jump models="mario"></hold-to-jump>';

/** The file as another build has it. Such a script knows none of our modules, unless `keepsWasm`. */
function ofOtherBuild(name, keepsWasm = false) {
  const bytes = readFileSync(`dist/${name}`);
  // An empty custom section leaves a module valid.
  if (name.endsWith(".wasm")) return Buffer.concat([bytes, Buffer.of(0, 2, 1, 120)]);
  const renamed = String(bytes).replaceAll(BUILD, "0123456789");
  return keepsWasm ? renamed : renamed.replace(/\[(-?\d{4,},){4,}-?\d{4,}\]/, "[]");
}

/** Serves the other build's file at its plain address, as a cache would. */
const cache = (page, name, keepsWasm) =>
  page.route(`**/${name}`, async (route) =>
    route.fulfill({ response: await route.fetch(), body: ofOtherBuild(name, keepsWasm) }),
  );

async function expectToPlay(widget) {
  const [jump] = await landing(widget, () => widget.getByRole("button", { name: "Play" }).click());
  expect(jump.apex).toBeGreaterThan(0);
  await expect(widget.locator(".error")).toHaveCount(0);
}

for (const name of ["hold-to-jump.wasm", "hold-to-jump.js"]) {
  test(`with an old ${name} in the cache, a post on another site plays`, async ({
    page,
    site,
    blog,
  }) => {
    await cache(page, name);
    await blog.show(html(TAG + TAG, `${site.url}hold-to-jump.js`));
    const widgets = await page.locator("hold-to-jump").all();
    await widgets[0].evaluate((element) => element.ready);
    for (const widget of widgets) await expectToPlay(await settled(widget));
    expect(site.requests.filter((file) => file === name).length).toBeGreaterThan(1);
    await page.evaluate((tag) => document.body.insertAdjacentHTML("afterbegin", tag), TAG);
    await expectToPlay(await settled(page.locator("hold-to-jump").first()));
  });
}

test("an old script's functions turn to the new one's", async ({ page, open }) => {
  await cache(page, "hold-to-jump.js");
  await open(TAG);
  expect((await simulate(page, { model: "mario", input: "60:J" })).apex).toBe(66);
});

for (const name of ["hold-to-jump-picker.js", "hold-to-jump.js"]) {
  test(`with an old ${name}, what loads on use works, and edits are kept`, async ({
    page,
    open,
  }) => {
    await cache(page, name, true);
    const scene = { lanes: [{ model: "gravity", sliders: ["launch"] }], show: ["picker"] };
    const widget = await open(`<hold-to-jump scene='${JSON.stringify(scene)}'></hold-to-jump>`);
    await widget.getByRole("slider", { name: "launch" }).fill("30");
    await expect(async () => {
      await widget.getByText("Games", { exact: true }).click();
      await expect(widget.getByLabel("Sonic", { exact: true })).toBeVisible({ timeout: 1000 });
    }).toPass();
    await expect(widget.getByRole("slider", { name: "launch" })).toHaveValue("30");
    await expectToPlay(widget);
  });
}

test("a half-finished deploy says so, and plays once it is done", async ({ site, open }) => {
  site.pages.set("hold-to-jump.wasm", ofOtherBuild("hold-to-jump.wasm"));
  const widget = await open(TAG);
  await expect(widget.getByRole("alert")).toContainText("This site is being updated");
  site.pages.delete("hold-to-jump.wasm");
  await widget.getByRole("button", { name: "Try again" }).click();
  await expectToPlay(await settled(widget));
});
