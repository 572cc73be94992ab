/** What the source imports as `#bindings/`: each wasm module with its glue, and data from the build. */

import { copyFile, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** package.json maps `#bindings/` to this folder. */
const BINDINGS = "target/bindings";

/** Moves what Trunk made of each wasm crate out of the site. The bundler puts back what is used. */
export async function takeBindings(site: string): Promise<void> {
  await mkdir(BINDINGS, { recursive: true });
  for (const name of await readdir(site)) {
    if (!/^jump-.*-wasm[._]/.test(name)) continue;
    await copyFile(join(site, name), join(BINDINGS, name));
    await rm(join(site, name));
  }
}

export async function writeData(name: string, type: string, value: object): Promise<void> {
  await writeFile(join(BINDINGS, `${name}.js`), `export default ${JSON.stringify(value)};`);
  await writeFile(
    join(BINDINGS, `${name}.d.ts`),
    `declare const data: ${type}; export default data;`,
  );
}
