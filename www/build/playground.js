/** Fills in playground.html with a portrait of each model's creature. */

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkScene, models, portrait } from "./engine.js";

/** @param {string} site */
export async function writePlayground(site) {
  const portraits = models().map(({ id }) => {
    const scene = { lanes: [id] };
    const data = `data-model="${id}" data-ink="${checkScene(scene).lanes[0]?.ink}"`;
    return `<span class="portrait" aria-hidden="true" ${data}>${portrait(scene).trim()}</span>`;
  });
  const page = join(site, "playground.html");
  const text = await readFile(page, "utf8");
  await writeFile(
    page,
    text.replace("<!-- portraits -->", () => portraits.join("")),
  );
}
