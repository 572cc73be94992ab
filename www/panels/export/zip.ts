import { strToU8, zipSync } from "fflate";
import type { SourceFile } from "#bindings/jump-export-wasm.js";

/** An archive that unpacks to one folder. */
export function zip(folder: string, files: SourceFile[]): Blob {
  const entries = files.map(({ name, text }) => [`${folder}/${name}`, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" });
}
