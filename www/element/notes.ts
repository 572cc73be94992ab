/** The models' limits and their parameters' help. Few readers ask, so they are fetched on use. */

import type { Notes } from "#bindings/jump-essay-wasm.js";

import { lazyScript } from "./loading";

const load = lazyScript("notes", () => import("#bindings/notes.js"));

export async function loadNotes(): Promise<Notes> {
  return (await load()).default;
}
