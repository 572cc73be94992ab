/** Bundles the TypeScript, with wasm-bindgen's glue inside, so that an embed is two requests. */

import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: css.outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** Each of these is a file of its own, which a plain embed never fetches. */
const ON_DEMAND = {
  "hold-to-jump-design": "www/design/index.ts",
  "hold-to-jump-draw": "www/playground/draw/index.ts",
  "hold-to-jump-evidence": "www/evidence/index.ts",
  "hold-to-jump-export": "www/export/index.ts",
  "hold-to-jump-maps": "www/maps/index.ts",
  "hold-to-jump-reach": "www/reach/index.ts",
  "hold-to-jump-picker": "www/picker/index.ts",
  "hold-to-jump-measure": "www/measure/index.ts",
  "hold-to-jump-route": "www/route/index.ts",
  "hold-to-jump-track": "www/track/index.ts",
  "hold-to-jump-video": "www/video/index.ts",
};

/** `www/NAME/worker.ts` is served as `hold-to-jump-NAME-worker.js`. */
const WORKERS = Object.fromEntries(
  readdirSync("www")
    // The file of that name there starts the others.
    .filter((name) => name !== "shared")
    .map((name) => /** @type {const} */ ([`hold-to-jump-${name}-worker`, `www/${name}/worker.ts`]))
    .filter(([, file]) => existsSync(file)),
);

/** @type {import("esbuild").Plugin} Points each `import()` at the bundle of what it names. */
const onDemand = {
  name: "on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return null;
      const source = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      const [name] =
        Object.entries(ON_DEMAND).find(([, file]) => resolve(file) === source.path) ?? [];
      if (!name) throw new Error(`${path} is imported on demand, but is not in ON_DEMAND.`);
      return { path: `./${name}.js`, external: true };
    });
  },
};

/**
 * @param {string} site
 * @param {string} buildName Each script that loads on use exports it, to be checked by its loader.
 */
export async function bundleScripts(site, buildName) {
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    outdir: site,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    plugins: [cssAsText, onDemand],
  };
  const entryPoints = {
    "hold-to-jump": "www/element/index.ts",
    "hold-to-jump-frames": "www/embed/frames.ts",
    ...WORKERS,
    essay: "www/essay/page.ts",
    embed: "www/embed/index.ts",
    guide: "www/guide/index.ts",
    playground: "www/playground/index.ts",
    workbench: "www/workbench/index.ts",
  };
  const footer = { js: `export const BUILD = "${buildName}";` };
  await Promise.all([
    build({ ...options, entryPoints }),
    build({ ...options, entryPoints: ON_DEMAND, footer }),
  ]);
}
