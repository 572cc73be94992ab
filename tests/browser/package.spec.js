/** The npm package, installed outside the checkout as a user would. */

import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import { expect, html, landing, settled, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const TAG = '<hold-to-jump models="mario designer" show="export"></hold-to-jump>';
const env = { CARGO_TARGET_DIR: resolve("target"), ...process.env };
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

test.use({ hurried: true });
test.describe.configure({ mode: "default", timeout: 900_000 });

let folder;
let packs = 0;
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "hold-to-jump-"));
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A copy of the working tree, so that packing disturbs no other test's dist/. */
function copyOfTree(name, changeScripts) {
  const copy = join(folder, name);
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) {
    cpSync(file, join(copy, file), { verbatimSymlinks: true });
  }
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  manifest.scripts = changeScripts(manifest.scripts);
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  return copy;
}

/** Packs the site that is already built. npm 10 would run `prepare` even with --ignore-scripts. */
function tarball() {
  const copy = copyOfTree(`packed-${++packs}`, () => ({}));
  cpSync("dist", join(copy, "dist"), { recursive: true });
  return join(copy, JSON.parse(run(copy, "npm", "pack", "--json"))[0].filename);
}

/**
 * npm clones this and builds it in earnest, but with the checkout's compiled Rust. Cargo judges a
 * source by its age, so the clone first makes its files look older than what was compiled from them.
 */
function gitUrl() {
  const preprepare = "git ls-files -z | xargs -0 touch -c -t 200001010000";
  const copy = copyOfTree("repository", (scripts) => ({ ...scripts, preprepare }));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  run(copy, "git", "init");
  run(copy, "git", "add", "--all");
  run(copy, "git", ...author, "commit", "--no-gpg-sign", "-m", "Copy");
  return `git+${pathToFileURL(copy)}`;
}

async function expectToPlay(page) {
  const widget = await settled(page.locator("hold-to-jump"));
  const [jump] = await landing(widget, () => widget.getByRole("button", { name: "Play" }).click());
  expect(jump.apex).toBe(43);
  await expect(widget.getByLabel("Code")).toHaveValue(/^extends Node$/m);
}

test("a React page plays it under vite dev, with no settings", async ({ page }) => {
  const app = join(folder, "react");
  const write = (file, text) => writeFileSync(join(app, file), text);
  mkdirSync(app);
  write("package.json", '{ "type": "module" }');
  run(app, "npm", "install", tarball());
  for (const name of ["react", "react-dom", "scheduler"]) {
    cpSync(join("node_modules", name), join(app, "node_modules", name), { recursive: true });
  }
  write("index.html", '<div id="root"></div><script type="module" src="main.jsx"></script>');
  write(
    "main.jsx",
    `import "hold-to-jump";
    import React from "react";
    import { createRoot } from "react-dom/client";
    const landed = () => { document.title = "Landed"; };
    createRoot(root).render(<React.StrictMode>
      <hold-to-jump models="mario designer" show="export" loop={false} onlanded={landed} />
    </React.StrictMode>);`,
  );
  for (const vite of [vite7, vite8]) {
    const options = { root: app, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
    const server = await (await vite.createServer(options)).listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expectToPlay(page);
    await expect(page).toHaveTitle("Landed");
    await page.goto("about:blank");
    await server.close();
  }
});

const SOURCES = { tarball, "git URL": gitUrl };

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, it runs in Node, a plain page and Vite`, async ({ page }) => {
    const app = join(folder, name.replace(" ", "-"));
    const write = (file, text) => writeFileSync(join(app, file), text);
    mkdirSync(app);
    write("package.json", '{ "type": "module" }');
    run(app, "npm", "install", source());

    write(
      "main.ts",
      `import { simulate, type Trace } from "hold-to-jump";
      const trace: Trace = await simulate({ model: "mario", input: "60:J" });
      const jumps: Trace[] | undefined = globalThis.document?.querySelector("hold-to-jump")?.traces();
      // @ts-expect-error: a script is required.
      const wrong = () => simulate({ model: "mario" });`,
    );
    const tsc = [
      resolve("node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
    ];
    run(app, "node", ...tsc, "main.ts");
    const inNode =
      'import("hold-to-jump").then((m) => m.simulate({ model: "mario", input: "60:J" })).then((t) => console.log(String(t.apex)))';
    expect(run(app, "node", "--eval", inNode)).toBe("66\n");

    write("plain.html", html(TAG, "node_modules/hold-to-jump/dist/hold-to-jump.js"));
    write("index.html", `<script type="module">import "hold-to-jump";</script>${TAG}`);
    const warnings = [];
    const note = (warning) => warnings.push(warning);
    const customLogger = { ...vite8.createLogger("warn"), warn: note, warnOnce: note };
    await vite8.build({ root: app, base: "./", customLogger });
    expect(warnings).toEqual([]);
    const server = await serve(app);
    for (const path of ["plain.html", "dist/index.html"]) {
      await page.goto(server.url + path);
      await expectToPlay(page);
    }
    server.close();
    expect(existsSync(join(app, "node_modules/hold-to-jump/dist/custom-elements.json"))).toBe(true);
  });
}
