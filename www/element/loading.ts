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

/** Each bundle has its own copy of the class, so `instanceof` would not do. */
const isLoadError = (error: unknown): error is LoadError => (error as Error)?.name === "LoadError";

export const CHECK_CONNECTION = "The download failed. Check your connection, and try again.";

export const loadingSign = (): HTMLElement =>
  h("div", { class: "loading", role: "status" }, "Loading…");

/** What to tell a reader of any error. Advice for the site's owner goes to the console. */
export function forReaders(error: unknown): string {
  if (!isLoadError(error)) return messageOf(error);
  console.error(`Hold to Jump: ${error.message}`);
  return error.forReaders;
}

/** A button that calls `retry`, if that could help with `error`. */
export function retryButton(error: unknown, retry: () => void): HTMLElement | false {
  return isLoadError(error) && error.canRetry && h("button", { click: retry }, "Try again");
}

/** Loads `hold-to-jump-NAME.js` on first use. `load` is its `import()`, which bundlers must see. */
export function lazyScript<Script>(
  name: string,
  load: () => Promise<Script>,
): () => Promise<Script> {
  const file = `hold-to-jump-${name}.js`;
  let loading: Promise<Script> | undefined;
  let failures = 0;
  // A browser may remember a failed import for as long as the page is open, so the address changes.
  const loadAgain = (cause: unknown): Promise<Script> => {
    const address = Object.assign(new URL(file, import.meta.url), { search: `try=${failures}` });
    return failures > 0 ? import(/* @vite-ignore */ address.href) : Promise.reject(cause);
  };
  const fail = () => {
    [loading, failures] = [undefined, failures + 1];
    const advice = `${file} could not be loaded. It belongs beside hold-to-jump.js.`;
    throw new LoadError(advice, CHECK_CONNECTION);
  };
  return () => {
    loading ??= load().catch(loadAgain).catch(fail);
    return loading;
  };
}
