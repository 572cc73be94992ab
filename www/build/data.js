/** Modules of plain data, which the build works out and the pages import. */

import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fingerprint } from "../element/fingerprint.js";
import { BINDINGS } from "./modules.js";

/**
 * @param {string} name
 * @param {string} type
 * @param {object} value
 */
export async function writeData(name, type, value) {
  await writeFile(join(BINDINGS, `${name}.js`), `export default ${JSON.stringify(value)};`);
  await writeFile(
    join(BINDINGS, `${name}.d.ts`),
    `declare const data: ${type}; export default data;`,
  );
}

/**
 * Writes what lets a script tell its own files from another build's, and returns this build's name.
 * @param {string} site
 */
export async function stampBuild(site) {
  const modules = (await readdir(site)).filter((name) => name.endsWith(".wasm")).sort();
  const fingerprints = [];
  for (const name of modules) {
    fingerprints.push(fingerprint(new Uint8Array(await readFile(join(site, name))).buffer));
  }
  const sources = (await readdir("www", { recursive: true })).filter((name) =>
    name.endsWith(".ts"),
  );
  const hash = createHash("sha256").update(String(fingerprints));
  for (const name of sources.sort()) hash.update(await readFile(join("www", name)));
  const name = hash.digest("hex").slice(0, 10);
  const code = `export const BUILD = "${name}", FINGERPRINTS = [${fingerprints}];`;
  await writeFile(join(BINDINGS, "build.js"), code);
  await writeFile(
    join(BINDINGS, "build.d.ts"),
    "export const BUILD: string, FINGERPRINTS: number[];",
  );
  return name;
}
