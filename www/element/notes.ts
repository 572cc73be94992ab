/** Every model, with its limits and its parameters' help. Few readers ask, so they are fetched on use. */

import { lazyScript } from "./loading";
import type { ModelInfo } from "./types";

const load = lazyScript("notes", () => import("#bindings/notes.js"));

export async function loadNotes(): Promise<ModelInfo[]> {
  return (await load()).default;
}
