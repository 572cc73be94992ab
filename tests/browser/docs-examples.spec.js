/** Runs the manual's examples, and follows its links. */

import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { marked } from "marked";
import { film } from "./support/film.js";
import { expect, test } from "./support/fixtures.js";

const pages = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

/** A page's Markdown tokens of one type, such as `code` or `link`. */
function tokensOf(file, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, "utf8")), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

const examplesIn = (language) =>
  pages.flatMap((file) =>
    tokensOf(file, "code")
      .filter(({ lang }) => lang === language)
      .map(({ text }, index) => ({ name: `${file}, ${language} example ${index + 1}`, text })),
  );

/** The comment after each `console.log` says what it prints. */
const promisedBy = (code) =>
  [...code.matchAll(/^console\.log\(.*; \/\/ (.*)$/gm)].map(([, printed]) => printed);

async function printedInNode(code) {
  const options = { cwd: "dist", env: { ...process.env, FORCE_COLOR: "0" } };
  const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", code], options);
  return (await run).stdout.trimEnd().split(/\r?\n/);
}

/** Serves the `jump.webm` that an example may fetch: a square, thrown from (60, 290). */
async function serveVideo(page, site) {
  site.pages.set("blank.html", "<title>Blank</title>");
  await page.goto(`${site.url}blank.html`);
  const times = Array.from({ length: 12 }, (_, frame) => frame / 30);
  const draw = (context, frame) => {
    context.fillStyle = "#8bd";
    context.fillRect(0, 0, 400, 320);
    context.fillStyle = "#d22";
    context.fillRect(50 + 7 * frame, 280 - 20 * frame + frame * frame, 20, 20);
  };
  const clip = await film(page, draw, { width: 400, height: 320, times });
  site.pages.set("jump.webm", Buffer.from(await clip.evaluate((bytes) => [...bytes])));
}

for (const { name, text } of examplesIn("js")) {
  if (text.includes("trackVideo")) {
    test(`${name} prints what it says, in a page`, async ({ page, site }) => {
      await serveVideo(page, site);
      const printed = [];
      page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
      site.pages.set("example.js", text);
      await page.evaluate(() => import("./example.js"));
      await expect.poll(() => printed).toEqual(promisedBy(text));
    });
  } else {
    test(`${name} prints what it says, in Node`, async () => {
      expect(await printedInNode(text)).toEqual(promisedBy(text));
    });
  }
}

const figures = [
  ...examplesIn("html").filter(({ text }) => text.startsWith("<hold-to-jump")),
  ...examplesIn("json")
    .filter(({ text }) => text.includes('"lanes"'))
    .map(({ name, text }) => ({ name, text: `<hold-to-jump scene='${text}'></hold-to-jump>` })),
];

for (const { name, text } of figures) {
  test(`${name} is a figure that plays`, async ({ open }) => {
    const figure = await open(text);
    await figure.evaluate((element) => element.ready);
    await expect(figure.locator("canvas").first()).toBeVisible();
    await expect(figure.locator("[part=error]")).toBeHidden();
  });
}

/** As GitHub makes a heading's anchor. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test("every link in the docs leads to a file, and to a heading that it has", () => {
  for (const file of ["README.md", "CONTRIBUTING.md", ...pages]) {
    for (const { href } of [...tokensOf(file, "link"), ...tokensOf(file, "image")]) {
      if (URL.canParse(href)) continue;
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(file), path) : file;
      const claim = `${file} links to ${href}`;
      expect.soft(existsSync(target), claim).toBe(true);
      if (anchor && existsSync(target))
        expect.soft(tokensOf(target, "heading").map(anchorOf), claim).toContain(anchor);
    }
  }
});
