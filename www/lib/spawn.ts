/** Starts a worker from our script, whatever the page's origin, or finds that none can start. */

/** A worker says this once it is listening. */
export const READY = "ready";
/** After this many milliseconds, doing the work in place is better than waiting. */
const PATIENCE = 8000;

/** What `prepare` makes of the worker, which lives until `signal` aborts. */
export async function spawn<Prepared>(
  script: URL,
  signal: AbortSignal,
  prepare: (worker: Worker) => Promise<Prepared>,
): Promise<Prepared | undefined> {
  if (typeof Worker !== "function" || signal.aborted) return undefined;
  // A worker's own script must be of the page's origin, but it may import one from anywhere.
  const loader = script.origin === globalThis.origin ? undefined : loaderFor(script);
  let worker: Worker | undefined;
  try {
    // A sandboxed frame can start a blob as a classic worker, but not as a module.
    worker = loader ? new Worker(loader) : new Worker(script, { type: "module" });
    return await whenReady(worker, signal, prepare);
  } catch (cause) {
    worker?.terminate();
    if (!signal.aborted) advise(script, cause);
    return undefined;
  } finally {
    if (loader) URL.revokeObjectURL(loader);
  }
}

function loaderFor(script: URL): string {
  const source = `import(${JSON.stringify(script.href)}).catch(reportError);`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function whenReady<Prepared>(
  worker: Worker,
  signal: AbortSignal,
  prepare: (worker: Worker) => Promise<Prepared>,
): Promise<Prepared> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("It took too long.")), PATIENCE);
    signal.addEventListener("abort", () => {
      worker.terminate();
      reject(signal.reason);
    });
    worker.addEventListener("error", (event) => {
      // It is dealt with here, so it is not an error of the host page's.
      event.preventDefault();
      reject(event.message ?? "It was blocked, or is missing.");
    });
    worker.addEventListener("message", ({ data }) => {
      if (data === READY) prepare(worker).then(resolve, reject);
    });
  });
}

function advise(script: URL, cause: unknown): void {
  console.info(
    `Hold to Jump could not start ${script} as a worker, so its work shares the page's thread. ` +
      "A content security policy can allow it with " +
      `"worker-src blob: ${script.origin}".`,
    cause,
  );
}
