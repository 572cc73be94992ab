/** Files what Trunk made of each wasm crate: the module under its public name, the glue by the source. */

import { copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";

/** package.json maps `#bindings/` to this folder. */
export const BINDINGS = "target/bindings";

/**
 * The crate `jump-track-wasm` is served as `hold-to-jump-track.wasm`.
 * @param {string} crate
 */
function publicName(crate) {
  if (crate === "jump-player-wasm") return "hold-to-jump.wasm";
  // This one only runs here, as the site is built.
  if (crate === "jump-essay-wasm") return undefined;
  return `hold-to-${crate.slice(0, -"-wasm".length)}.wasm`;
}

/** @param {string} site */
export async function fileModules(site) {
  await mkdir(BINDINGS, { recursive: true });
  const modules = (await readdir(site)).filter((name) => name.endsWith("_bg.wasm"));
  for (const module of modules) {
    const crate = module.slice(0, -"_bg.wasm".length);
    const served = publicName(crate);
    if (served) await copyFile(join(site, module), join(site, served));
    for (const name of [module, `${crate}.js`, `${crate}.d.ts`]) {
      await copyFile(join(site, name), join(BINDINGS, name));
      await rm(join(site, name));
    }
  }
}
