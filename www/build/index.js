/** Trunk runs this once it has built the wasm, to finish the site in its staging folder. */

import { fileModules } from "./modules.js";
import { writePackageFiles } from "./package.js";
import { bundleScripts, writeData } from "./scripts.js";
import { writeStyles } from "./styles.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is a Trunk hook. Run `cargo xtask build` instead.");

await fileModules(site);
// These run the models as they are imported, so they have to wait for the bindings.
const { gallery, notes, widthClasses } = await import("./engine.js");
await writeData("notes", "Notes", notes());
await writeData("gallery", "Group[]", gallery());
const { linkTools, writeEssay } = await import("./essay.js");
const { writePlayground } = await import("./playground.js");
await Promise.all([
  bundleScripts(site),
  writeStyles(site, [...widthClasses()]),
  writeEssay(site),
  writePlayground(site).then(() => linkTools(site)),
  writePackageFiles(site),
]);
