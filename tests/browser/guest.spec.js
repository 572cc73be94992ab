/** The widget on someone else's site: `blog` and `site` are two origins. */

import { built } from "./support/built.js";
import {
  browserFrames,
  expect,
  landing,
  pixels,
  settled,
  test,
  traces,
} from "./support/fixtures.js";
import { pack } from "./support/pack.js";

const script = (site, query = "") =>
  `<script type="module" src="${site.url}hold-to-jump.js${query}"></script>`;
const widgetTag = (more = 'models="mario"') =>
  `<hold-to-jump ${more}><a href="/">Play it</a></hold-to-jump>`;
const first = (page) => page.locator("hold-to-jump").first();

/** How high each jumps when Play is pressed at the usual hold. */
const PLAYED_APEX = { mario: 43, sonic: 85, castlevania: 36 };

async function expectItPlays(widget) {
  await settled(widget);
  const [jump] = await landing(widget, () => widget.getByRole("button", { name: "Play" }).click());
  expect(jump.apex).toBe(PLAYED_APEX[jump.model]);
  await expect(widget.getByRole("link")).toBeHidden();
}

for (const [fault, headers] of Object.entries({
  "without CORS": { "access-control-allow-origin": "" },
  "as text/plain": { "content-type": "text/plain" },
})) {
  test(`a module served ${fault} leaves the link`, async ({ page, site, blog }) => {
    site.headers = () => headers;
    await blog.show(script(site) + widgetTag());
    expect(await page.evaluate(() => customElements.get("hold-to-jump"))).toBeUndefined();
    await expect(page.getByRole("link")).toBeVisible();
  });
}

test("the shipped headers allow every origin", async ({ page, site }) => {
  const headers = await (await page.request.get(`${site.url}_headers`)).text();
  expect(headers).toMatch(/^\/\*\s+Access-Control-Allow-Origin: \*$/m);
});

test("wasm served as application/octet-stream still plays", async ({ page, site, blog }) => {
  site.headers = (name) => name.endsWith(".wasm") && { "content-type": "application/octet-stream" };
  await blog.show(script(site) + widgetTag());
  await expectItPlays(first(page));
});

for (const [policy, advice] of [
  ["script-src ORIGIN", /add 'wasm-unsafe-eval' to script-src, or embed the iframe/],
  [
    "default-src 'self'; script-src ORIGIN 'wasm-unsafe-eval'",
    /list http:.* in the page's connect-src/,
  ],
]) {
  test(`under "${policy}" it keeps the link and tells the owner the fix`, async ({
    page,
    site,
    blog,
  }) => {
    blog.headers = () => ({
      "content-security-policy": policy.replace("ORIGIN", new URL(site.url).origin),
    });
    const logged = page.waitForEvent("console", (line) => advice.test(line.text()));
    await blog.show(script(site) + widgetTag());
    await logged;
    await expect(page.getByRole("alert")).toContainText(/download failed|settings don’t let/);
    await expect(page.getByRole("link")).toBeVisible();
  });
}

test("it plays, styled, under the strictest policy that the docs give", async ({
  page,
  site,
  blog,
}) => {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; require-trusted-types-for 'script'`;
  blog.headers = () => ({ "content-security-policy": policy });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await blog.show(script(site) + widgetTag('models="mario" show="code numbers picker height"'));
  await expectItPlays(first(page));
  await expect(first(page).locator(".frame")).toHaveCSS("border-radius", "14px");
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("a sandboxed iframe plays, with no gamepads, on a page that forbids scripts", async ({
  page,
  site,
  blog,
}) => {
  blog.headers = () => ({ "content-security-policy": "script-src 'none'" });
  const src = `${site.url}embed.html#scene=${pack({ lanes: ["sonic"] })}`;
  await blog.show(
    `<iframe sandbox="allow-scripts" allow="gamepad 'none'" src="${src}" width=700 height=640></iframe>`,
  );
  const widget = await settled(page.frameLocator("iframe").locator("hold-to-jump"));
  expect(await widget.evaluate(() => window.origin)).toBe("null");
  await widget.getByText("or hold for").click();
  const [jump] = await landing(widget, () => page.keyboard.down("Space"));
  expect(jump.apex).toBe(100);
});

for (const [width, height] of [
  [900, 700],
  [640, 360],
  [280, 420],
]) {
  test(`the embed page keeps its stage and buttons in a ${width} by ${height} frame`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}embed.html#scene=${pack({ lanes: ["mario", "sonic"] })}`);
    const widget = await settled(first(page));
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size[0]).toBe(width);
    await expect(page.getByText("More below")).toBeVisible({ visible: size[1] > height });
    for (const part of [".lanes", ".jump", ".hold"])
      await expect(widget.locator(part)).toBeInViewport({ ratio: 1 });
  });
}

test("host styles stay out, ours stay in, and theming gets through", async ({
  page,
  site,
  blog,
}) => {
  await blog.show(`${script(site)}<button class="jump">Host</button>${widgetTag()}`);
  const widget = await settled(first(page));
  const [picture, box] = [await pixels(widget), await widget.boundingBox()];
  await expect(page.getByText("Host")).toHaveCSS("font-weight", "400");
  await page.addStyleTag({
    content: `hold-to-jump { font: italic 40px/3 cursive; color: red; letter-spacing: 9px; text-align: right;
      direction: rtl; white-space: pre; text-transform: uppercase; --paper: red; --text: red }
      canvas, hold-to-jump div { display: none !important }`,
  });
  await page.evaluate(() => document.body.classList.add("restyled"));
  await settled(widget);
  expect([await pixels(widget), await widget.boundingBox()]).toEqual([picture, box]);

  await page.addStyleTag({
    content: ".night { --htj-orange: lime } hold-to-jump::part(jump) { border-radius: 1px }",
  });
  await page.evaluate(() => document.body.classList.add("night"));
  await expect.poll(() => pixels(widget)).not.toBe(picture);
  await expect(widget.locator(".jump")).toHaveCSS("border-radius", "1px");
});

test("ready, landed and error events are sent, and one bad widget spoils no other", async ({
  page,
  site,
  blog,
}) => {
  const log = `<script>log = []; for (const type of ["ready", "landed", "error"]) document.addEventListener(type,
    (e) => log.push([e.target.id, type, e.detail?.message ?? e.detail?.traces[0].apex ?? null]), true)</script>`;
  await blog.show(
    log + script(site) + widgetTag('id=bad models="link"') + widgetTag('id=good models="mario"'),
  );
  await expectItPlays(page.locator("#good"));
  expect((await page.evaluate(() => window.log)).sort()).toEqual([
    ["bad", "error", expect.stringContaining('"link" is unknown')],
    ["good", "landed", 43],
    ["good", "ready", null],
  ]);
});

test("twenty widgets and two scripts share one download, made when one comes near", async ({
  page,
  site,
  blog,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(site.url, "")));
  const downloads = () => requests.filter((name) => name.endsWith(".wasm"));
  await blog.show(
    `${script(site)}${script(site, "?again")}<div style="height:5000px"></div>${widgetTag().repeat(20)}`,
  );
  await page.evaluate(() => customElements.whenDefined("hold-to-jump"));
  await browserFrames(page, 10);
  expect(downloads()).toEqual([]);
  for (const widget of await page.locator("hold-to-jump").all()) {
    await widget.evaluate((element) => element.scrollIntoView());
    await expect(widget.locator(".frame")).toBeVisible();
  }
  expect(downloads()).toEqual([built("player.wasm")]);
});

test("it survives being moved, changed, removed and put back", async ({ page, site, blog }) => {
  await blog.show(`${script(site)}${widgetTag()}<aside style="display:flex"></aside>`);
  const widget = first(page);
  await expectItPlays(widget);
  await widget.evaluate((element) => document.querySelector("aside").append(element));
  expect(await traces(widget)).toHaveLength(1);
  expect((await widget.boundingBox()).width).toBeGreaterThan(600);
  await widget.evaluate((element) => {
    element.setAttribute("models", "sonic celeste");
    element.setAttribute("show", "apex");
    // Taking it away from inside its own event is the hardest case.
    const bounce = () => {
      element.remove();
      setTimeout(() => document.body.append(element));
    };
    element.addEventListener("landed", bounce, { once: true });
  });
  await widget.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("body > hold-to-jump")).toBeVisible();
  await expectItPlays(widget);
  expect((await traces(widget)).map(({ model }) => model)).toEqual(["sonic", "celeste"]);
});

test("every panel fits a 280 px column", async ({ page, site, blog }) => {
  const show = "height speed gravity apex timeline numbers code move playback picker";
  await blog.show(`${script(site)}<div style="width:280px">${widgetTag(`show="${show}"`)}</div>`);
  const widget = await settled(first(page));
  const strays = await widget.evaluate((element) => {
    const { right } = element.getBoundingClientRect();
    const parts = [...element.shadowRoot.querySelectorAll(".frame *")];
    return parts
      .filter((part) => part.getBoundingClientRect().right > right)
      .map((part) => part.outerHTML);
  });
  expect(strays).toEqual([]);
  await expectItPlays(widget);
});

test("a lost closing tag hides none of the post, and curly quotes are named", async ({
  page,
  site,
  blog,
}) => {
  await blog.show(`${script(site)}<hold-to-jump models=“mario sonic”></hold-to-jump>
    <hold-to-jump><p>Fallback</p><p>More fallback</p></hold-to-jump>
    <hold-to-jump><a href="/">Link</a><h2>Next</h2><p>The rest of the post</p>`);
  for (const widget of await page.locator("hold-to-jump").all()) await settled(widget);
  await expect(page.getByRole("alert")).toContainText("models: its quotes have turned curly");
  await expect(page.locator(".frame")).toHaveCount(2);
  await expect(page.getByText("More fallback")).toBeHidden();
  await expect(page.getByText("The rest of the post")).toBeVisible();
});
