/** Runs the picture worker. Each picture has its own, so ending it cancels the work and frees all. */

import { proxy, wrap } from "comlink";
import wasm from "#bindings/jump-pictures-wasm_bg.wasm";
import { fetchWasm } from "../../lib/fetch-wasm";
import type { ImageRequest, MadeImage, Progress } from "./image-request";
import type { Draw } from "./worker";
import script from "./worker?worker";

/** A failure that may pass. */
export class DownloadError extends Error {
  constructor(url: string, cause?: unknown) {
    super("The picture maker could not be downloaded. Check your connection, then try again.");
    console.error(`Could not load ${url}.`, cause ?? "");
  }
}

let compiling: Promise<WebAssembly.Module> | undefined;

function compile(): Promise<WebAssembly.Module> {
  compiling ??= fetchWasm(wasm).catch((cause) => {
    compiling = undefined;
    throw new DownloadError(wasm, cause);
  });
  return compiling;
}

/** `onProgress` is first called once the downloads are done. It rejects at once when aborted. */
export async function makeImage(
  request: ImageRequest,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<MadeImage> {
  const worker = new Worker(script, { type: "module" });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new DownloadError(script)));
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  try {
    const module = await Promise.race([compile(), stopped]);
    return await Promise.race([wrap<Draw>(worker)(module, request, proxy(onProgress)), stopped]);
  } finally {
    worker.terminate();
  }
}
