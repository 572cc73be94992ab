/**
 * The one way to do long work. A folder's `jobs.ts` makes its jobs, its `worker.ts` serves them,
 * and the page runs them through `defineWorker`. Where no worker can start they run in place.
 */

import { expose, proxy, type Remote, wrap } from "comlink";
import { lazyModule } from "./lazy-module";
import { isRefusal, refusal } from "./refusal";
import { READY, spawn } from "./spawn";
import { type OnProgress, type Task, taskInPlace, taskInWorker } from "./task";

/** A job's arguments and result must survive `structuredClone`. Jobs made together may share state. */
type Jobs = Record<string, (task: Task, ...inputs: never[]) => unknown>;
type Inputs<Job> = Job extends (task: Task, ...inputs: infer Rest) => unknown ? Rest : never;
/** The `initSync` of a wasm module's bindings. */
type Init = (options: { module: WebAssembly.Module }) => unknown;

export interface JobWorker<J extends Jobs> {
  run<Name extends keyof J & string>(
    name: Name,
    inputs: Inputs<J[Name]>,
    onProgress?: OnProgress,
  ): Promise<Awaited<ReturnType<J[Name]>>>;
  /** Ends the worker and its state. Every run, under way or later, rejects as cancelled. */
  stop(): void;
}

/** What a page asks of its worker. */
interface Service {
  start(module: WebAssembly.Module): void;
  run(name: string, onProgress: OnProgress, ...inputs: unknown[]): Promise<unknown>;
}

type Runner = (name: string, inputs: unknown[], onProgress: OnProgress) => unknown;

/** All that a `worker.ts` need call. */
export function serve(init: Init, makeJobs: () => Jobs): void {
  let jobs: Jobs = {};
  const service: Service = {
    start(module) {
      init({ module });
      jobs = makeJobs();
    },
    async run(name, onProgress, ...inputs) {
      try {
        return await jobs[name]?.(taskInWorker(onProgress), ...(inputs as never[]));
      } catch (error) {
        // Of an `Error`, only the message would reach the page. A plain object arrives whole.
        throw isRefusal(error) ? { ...error } : error;
      }
    },
  };
  expose(service);
  addEventListener("messageerror", () => reportError(new Error("A message could not be read.")));
  postMessage(READY);
}

/** The page fetches the wasm, and hands it to the worker, which so needs to know no address. */
export function defineWorker<J extends Jobs>(parts: {
  script: string;
  wasm: string;
  init: Init;
  jobs: () => J;
}) {
  let module: WebAssembly.Module;
  /** Fetches the wasm module, and starts it on the page. */
  const load = lazyModule(parts.wasm, (options) => {
    module = options.module;
    parts.init(options);
  });

  /** `inPlace` is for work that is known to be quicker than starting a worker. */
  function start({ inPlace = false } = {}): JobWorker<J> {
    const life = new AbortController();
    const { signal } = life;
    const choose = async (): Promise<Runner> => {
      await load();
      const remote = inPlace ? undefined : await connect(new URL(parts.script), module, life);
      if (remote) {
        return (name, inputs, report) => remote.run(name, proxy(report), ...inputs).catch(rethrow);
      }
      const jobs: Jobs = parts.jobs();
      return (name, inputs, report) =>
        jobs[name]?.(taskInPlace(report, signal), ...(inputs as never[]));
    };
    let runner: Promise<Runner> | undefined;
    const run = async (name: string, inputs: unknown[], onProgress?: OnProgress) => {
      runner ??= choose();
      const runJob = await runner;
      signal.throwIfAborted();
      return runJob(name, inputs, (share) => {
        if (!signal.aborted) onProgress?.(share);
      });
    };
    return {
      run: (...request) => unlessAborted(run(...request), signal) as Promise<never>,
      stop: () => life.abort(),
    };
  }
  return { load, start };
}

/** A worker with `module` running in it, if one can be had. It ends with `life`, and its crash ends that. */
function connect(
  script: URL,
  module: WebAssembly.Module,
  life: AbortController,
): Promise<Remote<Service> | undefined> {
  return spawn(script, life.signal, async (worker) => {
    // Keep this one wrapper: comlink closes the service as soon as none is left uncollected.
    const remote = wrap<Service>(worker);
    await remote.start(module);
    worker.addEventListener("error", () =>
      life.abort(new Error("The work stopped before it was done. Try again.")),
    );
    return remote;
  });
}

/** Makes an `Error` again of a refusal that a worker sent as its parts. */
function rethrow(error: unknown): never {
  throw isRefusal(error) ? refusal(error.field, error.problem, error) : error;
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
