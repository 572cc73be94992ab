/** Trunk runs this once it has built the wasm, to finish the site in its staging folder. */

import { stampBuild, writeData } from "./data.js";
import { fileModules } from "./modules.js";
import { writePackageFiles } from "./package.js";
import { bundleScripts } from "./scripts.js";
import { writeStyles } from "./styles.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is a Trunk hook. Run `cargo xtask build` instead.");

await fileModules(site);
// These run the models as they are imported, so they have to wait for the bindings.
const { gallery, widthClasses } = await import("./engine.js");
const { recipes } = await import("../guide/source.js");
const { linkTools, writeEssay } = await import("./essay.js");
const { writeHosting } = await import("./hosting.js");
const { writePlayground } = await import("./playground.js");

await writeData("gallery", 'import("./jump-essay-wasm.js").Group[]', gallery());
await writeData("recipes", "Record<string, string>", recipes);
await Promise.all([
  bundleScripts(site, await stampBuild(site)).then(() => writeHosting(site)),
  writeStyles(site, [...widthClasses()]),
  writeEssay(site),
  writePlayground(site).then(() => linkTools(site)),
  writePackageFiles(site),
]);
