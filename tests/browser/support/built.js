import { readdirSync } from "node:fs";

/** The path in the site of a file that is named by its content, given its name without the hash. */
export function built(name) {
  const file = readdirSync("dist/assets").find((it) => it.replace(/-[0-9a-f]{8}\./, ".") === name);
  if (!file) throw new Error(`The build made no ${name}.`);
  return `assets/${file}`;
}
