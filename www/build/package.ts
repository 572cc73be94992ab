/** What the npm package needs beyond the module: its types, and a custom elements manifest. */

import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { manifest } from "./manifest";

const TYPES = "target/types";

export async function writePackageFiles(site: string): Promise<void> {
  await writeTypes(join(site, "hold-to-jump.d.ts"));
  await writeFile(join(site, "custom-elements.json"), JSON.stringify(manifest(), null, 2));
}

/** Bundles the module's declarations into one file, with those that were generated from Rust. */
async function writeTypes(file: string): Promise<void> {
  await rm(TYPES, { recursive: true, force: true });
  // Type errors are for `cargo xtask check` to report.
  const options = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  const tsc = ["node_modules/typescript/bin/tsc", ...options, "--rootDir", ".", "--outDir", TYPES];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  await build({
    input: join(TYPES, "www/api/index.d.ts"),
    // Given declarations, the plugin never calls TypeScript. So package.json can override its wish
    // for TypeScript 6: its releases that allow 7 need a later Node than ours.
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    checks: { bundlerTimings: false },
    experimental: { attachDebugInfo: "none" },
    output: { file },
  });
}
