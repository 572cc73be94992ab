/** Real Hugo, Jekyll and WordPress. Each installs our template by the guide's steps, and publishes posts. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { COLUMNS } from "../browser/support/columns.js";
import { serve } from "../browser/support/server.js";

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" });

function write(folder, file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

/** `posts` are `{ name, text, isRaw }`. Each blog returns `addressOf(name)` and `close()`. */
export async function hugo({ folder, template, posts }) {
  write(folder, "layouts/shortcodes/hold-to-jump.html", readFileSync(template));
  write(
    folder,
    "layouts/_default/single.html",
    `<!doctype html><meta name="viewport" content="width=device-width"><title>{{ .Title }}</title>
    <style>body { color-scheme:dark; background:#1f2430; color:#d9dce3; font:18px/1.6 Georgia,serif; margin:0 }</style>
    <main style="${COLUMNS.grid}"><h1>{{ .Title }}</h1>{{ .Content }}</main>`,
  );
  // Raw HTML is allowed only for the second build, which has the posts that need it.
  for (const isRaw of [false, true]) {
    rmSync(join(folder, "content"), { recursive: true, force: true });
    write(
      folder,
      "config.toml",
      `disableKinds = ["home", "taxonomy", "term"]\nmarkup.goldmark.renderer.unsafe = ${isRaw}`,
    );
    for (const { name, text } of posts.filter((post) => Boolean(post.isRaw) === isRaw)) {
      write(folder, `content/${name}.md`, `---\ntitle: On jumping\n---\n${text}\n`);
    }
    run(folder, "hugo", "--minify");
  }
  const server = await serve(join(folder, "public"));
  return { addressOf: (name) => `${server.url}${name}/index.html`, close: server.close };
}

export async function jekyll({ folder, template, posts }) {
  const server = await serve(join(folder, "_site"));
  write(folder, "_includes/hold-to-jump.html", readFileSync(template));
  write(
    folder,
    "assets/main.scss",
    `---\n---\n@import "minima"; .post-content { ${COLUMNS.flex}; padding:0 }`,
  );
  write(
    folder,
    "_config.yml",
    `theme: minima\ntitle: A blog\nbaseurl: ${new URL(server.url).pathname.slice(0, -1)}`,
  );
  for (const { name, text } of posts) {
    const head = `layout: post\ntitle: On jumping\npermalink: /${name}.html`;
    write(folder, `_posts/2020-01-01-${name}.md`, `---\n${head}\n---\n${text}\n`);
  }
  run(folder, "jekyll", "build");
  return { addressOf: (name) => `${server.url}${name}.html`, close: server.close };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

export async function wordpress({ folder, template, posts, page }) {
  const [root, socket] = [join(folder, "site"), join(folder, "db.sock")];
  const database = [
    "--no-defaults",
    `--datadir=${join(folder, "db")}`,
    `--user=${userInfo().username}`,
  ];
  run(folder, "mariadb-install-db", ...database, "--auth-root-authentication-method=normal");
  const url = `http://127.0.0.1:${await freePort()}`;
  run(folder, "cp", "-rL", process.env.WORDPRESS ?? "/usr/share/wordpress", root);
  const settings = {
    DB_NAME: "test",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${socket}`,
    WP_HOME: url,
    WP_SITEURL: url,
    FS_METHOD: "direct",
    DISABLE_WP_CRON: true,
  };
  const defines = Object.entries(settings).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  write(
    root,
    "wp-config.php",
    `<?php ${defines.join("\n")} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
  );
  cpSync("tests/hosts/offline.php", join(root, "wp-content/mu-plugins/offline.php"));
  write(folder, "posts.json", JSON.stringify(posts));

  const servers = [
    spawn("mariadbd", [...database, `--socket=${socket}`, "--skip-networking"], {
      stdio: "ignore",
    }),
    spawn("php", ["-S", new URL(url).host, "-t", root], { stdio: "ignore" }),
  ];
  const close = () => Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
  try {
    await expect(() =>
      run(folder, "mariadb-admin", "--no-defaults", "-uroot", `--socket=${socket}`, "-s", "ping"),
    ).toPass();
    run(".", "php", "tests/hosts/publish.php", root, join(folder, "posts.json"));
    await page.goto(`${url}/wp-login.php`);
    await page.request.post(`${url}/wp-login.php`, { form: { log: "admin", pwd: "password" } });
    await page.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
    const zip = {
      name: "hold-to-jump.zip",
      mimeType: "application/zip",
      buffer: readFileSync(template),
    };
    await page.locator("#pluginzip").setInputFiles(zip);
    await page.getByRole("button", { name: "Install Now" }).click();
    await page.getByRole("link", { name: "Activate Plugin" }).click();
    await expect(page.getByText("Plugin activated.")).toBeVisible();
    await page.context().clearCookies();
  } catch (error) {
    await close();
    throw error;
  }
  return { addressOf: (name) => `${url}/?name=${name}`, close };
}
