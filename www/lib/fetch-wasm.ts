/** Fetches and compiles a wasm module, with a message for each way that can fail. */

import { CHECK_CONNECTION, LoadError, PATIENCE_MS, stalled, WHERE_FILES_GO } from "./loading";

/** A module with nothing in it. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

const CANNOT_RUN = "This site’s settings don’t let the game run here.";

export async function fetchWasm(address: string): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has WebAssembly turned off, and Hold to Jump needs it.");
  }
  // Vite 7's dev server moves a package's scripts to a folder of its own, but not its wasm.
  const url = new URL(address.replace("/.vite/deps/", "/hold-to-jump/dist/assets/"));
  return compile(await download(url), url);
}

async function download(url: URL): Promise<ArrayBuffer> {
  if (url.protocol === "file:") {
    const files = globalThis.process?.getBuiltinModule?.("node:fs");
    if (files) return new Response(files.readFileSync(url)).arrayBuffer();
    throw new Error("Browsers don't load WebAssembly from file: pages. Serve the page over HTTP.");
  }
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), PATIENCE_MS);
  };
  waitAgain();
  try {
    return await fetchBytes(url, stall.signal, waitAgain);
  } catch (error) {
    throw stall.signal.aborted ? stalled(url) : error;
  } finally {
    clearTimeout(timer);
  }
}

async function fetchBytes(url: URL, signal: AbortSignal, progress: () => void) {
  const response = await fetch(url, { signal }).catch(() => {
    const advice =
      `Could not fetch ${url}. If the network is up, the site's owner must allow it: send ` +
      `Access-Control-Allow-Origin with the file, and list ${url.origin} in the page's ` +
      "connect-src if it has a content security policy.";
    throw new LoadError(advice, CHECK_CONNECTION);
  });
  if (response.ok) {
    const watched = new TransformStream({
      transform(chunk, stream) {
        progress();
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(watched)).arrayBuffer().catch(() => {
      const forReaders = "The download was cut off. Check your connection, and try again.";
      throw new LoadError(`The download of ${url} was cut off.`, forReaders);
    });
  }
  const answer = `the server answered ${response.status}`;
  throw new LoadError(
    `Could not fetch ${url}: ${answer}. ${WHERE_FILES_GO}`,
    `The download failed: ${answer}. Try again in a moment.`,
  );
}

async function compile(bytes: ArrayBuffer, url: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    if (canCompile()) {
      const advice = `${url} is damaged, or is not a WebAssembly file. Upload it again.`;
      throw new LoadError(advice, "The download was damaged. Try again in a moment.");
    }
    const advice =
      "This page's content security policy forbids WebAssembly. The site's owner can add " +
      "'wasm-unsafe-eval' to script-src, or embed the iframe instead.";
    throw new LoadError(advice, CANNOT_RUN, false);
  }
}

/** Whether even a trivial module compiles. */
function canCompile(): boolean {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}
