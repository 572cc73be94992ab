/** The models' limits and their parameters' help. Few readers ask, so they are fetched on use. */

import type { Notes } from "#bindings/jump-essay-wasm.js";

export async function loadNotes(): Promise<Notes> {
  const module = await import("#bindings/notes.js").catch((cause: unknown) => {
    const advice = "hold-to-jump-notes.js could not be loaded. It belongs beside hold-to-jump.js.";
    throw new Error(advice, { cause });
  });
  return module.default;
}
