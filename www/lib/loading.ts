/** What a reader sees of a download: that it is under way, or why it failed and a way to try again. */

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

export const WHERE_FILES_GO =
  "It belongs in the assets folder beside hold-to-jump.js, where a deploy should keep the last one's files.";

export const CHECK_CONNECTION = "The download failed. Check your connection, and try again.";

const FAILED_AGAIN = "The download failed again. Check your connection, and reload the page.";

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
  if (!(error instanceof LoadError)) return messageOf(error);
  console.error(`Hold to Jump: ${error.message}`);
  return error.forReaders;
}

/** What each "Try again" button that has been shown would do. */
const retries = new Map<HTMLElement, () => void>();

/** Whatever lets one download through lets the rest through too. */
function retryAll(): void {
  for (const [button, retry] of [...retries]) {
    if (button.isConnected) retry();
    else retries.delete(button);
  }
}

/** A button that calls `retry`, if that could help with `error`. */
export function retryButton(error: unknown, retry: () => void): HTMLElement | false {
  if (!(error instanceof LoadError) || !error.canRetry) return false;
  const button = h("button", { click: retryAll }, "Try again");
  retries.set(button, retry);
  return button;
}

/** Loads a script on first use. `load` is nothing but its `import()`. */
export function lazyScript<Script>(load: () => Promise<Script>): () => Promise<Script> {
  let loading: Promise<Script> | undefined;
  let failures = 0;
  // Only the bundler knows the file's name, and it has written that into `load`.
  const file = /[\w.-]+\.js/.exec(String(load))?.[0] ?? "A script";
  // A browser remembers an address that failed or stalled, so another try needs another address.
  const loadAgain = (): Promise<Script> =>
    Promise.any([load(), import(/* @vite-ignore */ `./${file}?try=${failures}`)]);
  const loadInTime = () =>
    new Promise<Script>((resolve, reject) => {
      const timer = setTimeout(() => reject(stalled(file)), PATIENCE_MS);
      const advice = `${file} could not be loaded. ${WHERE_FILES_GO}`;
      // It may be remembering a file that this one imports, which only a reload forgets.
      const forReaders = failures > 0 ? FAILED_AGAIN : CHECK_CONNECTION;
      (failures > 0 ? loadAgain() : load())
        .then(resolve, () => reject(new LoadError(advice, forReaders)))
        .finally(() => clearTimeout(timer));
    });
  return () => {
    loading ??= loadInTime().catch((error) => {
      loading = undefined;
      failures += 1;
      throw error;
    });
    return loading;
  };
}
