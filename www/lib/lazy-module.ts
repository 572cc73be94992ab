/** A wasm module that is fetched on first use, once for the whole page. */

import { fetchWasm } from "./fetch-wasm";

/** `start` is the `initSync` of the module's bindings. Call the result before any of its exports. */
export function lazyModule(
  address: string,
  start: (options: { module: WebAssembly.Module }) => unknown,
): () => Promise<void> {
  let loading: Promise<void> | undefined;
  const load = async () => {
    try {
      start({ module: await fetchWasm(address) });
    } catch (error) {
      // The network may be back by the next try.
      loading = undefined;
      throw error;
    }
  };
  return () => {
    loading ??= load();
    return loading;
  };
}
