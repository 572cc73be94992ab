/** What a reader sees of a download: that it is under way, or why it failed and a way to try again. */

import { BUILD } from "#bindings/build.js";
import { h, messageOf } from "./dom";

/** A failed download. Its message is for programmers and the site's owner. */
export class LoadError extends Error {
  override readonly name = "LoadError";
  /** The cause, and what to do, for a reader. */
  readonly forReaders: string;
  readonly canRetry: boolean;

  constructor(advice: string, forReaders: string, canRetry = true) {
    super(advice);
    this.forReaders = forReaders;
    this.canRetry = canRetry;
  }
}

/** Each bundle has its own copy of the class, so `instanceof` would not do. */
const isLoadError = (error: unknown): error is LoadError => (error as Error)?.name === "LoadError";

/** A file that is of another build than this script, even when it is fetched afresh. */
export function outdated(file: string | URL): LoadError {
  const advice = `${file} and the script that loads it are of different releases. Upload both again.`;
  const error = new LoadError(advice, "This site is being updated. Reload the page in a moment.");
  return Object.assign(error, { isOutdated: true });
}

export const isOutdated = (error: unknown): boolean => isLoadError(error) && "isOutdated" in error;

export const CHECK_CONNECTION = "The download failed. Check your connection, and try again.";

/** A download that brings nothing for this many milliseconds has stalled. */
export const PATIENCE_MS = 20_000;

export const stalled = (file: string | URL): LoadError =>
  new LoadError(
    `The download of ${file} has stalled.`,
    "The download has stalled. Check your connection, and try again.",
  );

export const loadingSign = (): HTMLElement =>
  h("div", { class: "loading", role: "status" }, "Loading…");

/** What to tell a reader of any error. Advice for the site's owner goes to the console. */
export function forReaders(error: unknown): string {
  if (!isLoadError(error)) return messageOf(error);
  console.error(`Hold to Jump: ${error.message}`);
  return error.forReaders;
}

/** The window hears this when a reader tries any download again, as what mended one mends the rest. */
const RETRY = "hold-to-jump:retry";

/** A button that calls `retry`, if that could help with `error`. */
export function retryButton(error: unknown, retry: () => void): HTMLElement | false {
  if (!isLoadError(error) || !error.canRetry) return false;
  const button = h("button", { click: () => dispatchEvent(new Event(RETRY)) }, "Try again");
  const hear = () => (button.isConnected ? retry() : removeEventListener(RETRY, hear));
  addEventListener(RETRY, hear);
  return button;
}

/** Loads `hold-to-jump-NAME.js` on first use. `load` is its `import()`, which bundlers must see. */
export function lazyScript<Script>(
  name: string,
  load: () => Promise<Script>,
): () => Promise<Script> {
  const file = `hold-to-jump-${name}.js`;
  let loading: Promise<Script> | undefined;
  let hasFailed = false;
  // A browser may remember a failed import, or an old file, so the address changes.
  const loadAfresh = (): Promise<Script> =>
    import(/* @vite-ignore */ `${new URL(file, import.meta.url)}?at=${Date.now()}`);
  const isOurs = (script: Script) => (script as { BUILD?: string }).BUILD === BUILD;
  const fail = () => {
    hasFailed = true;
    const advice = `${file} could not be loaded. It belongs beside hold-to-jump.js.`;
    throw new LoadError(advice, CHECK_CONNECTION);
  };
  const loadOurs = async () => {
    // The first address may still be stalled, so it is not waited for.
    let script = await (hasFailed ? Promise.any([load(), loadAfresh()]) : load()).catch(fail);
    if (!isOurs(script)) script = await loadAfresh().catch(fail);
    if (isOurs(script)) return script;
    throw outdated(file);
  };
  const loadInTime = () =>
    new Promise<Script>((resolve, reject) => {
      const timer = setTimeout(() => {
        hasFailed = true;
        reject(stalled(file));
      }, PATIENCE_MS);
      loadOurs()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  return () => {
    loading ??= loadInTime().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
