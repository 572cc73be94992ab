/** How a job tells of its progress, and shares the thread if it has no worker. */

/** `share` runs from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface Task {
  /** Await this every few milliseconds. In place, it lets the page run, and throws once cancelled. */
  progress(share: number): Promise<void>;
}

/** A wasm object that works a little at a time, and returns the share that is done. */
interface Stepper {
  advance(): number;
  free(): void;
}

/** How many milliseconds a job works between reports. */
const SLICE = 25;

/** Takes `stepper` to its end. If the task is cancelled, it is freed. */
export async function stepThrough<S extends Stepper>(task: Task, stepper: S): Promise<S> {
  try {
    for (let share = 0; share < 1; share = stepper.advance()) await task.progress(share);
    return stepper;
  } catch (error) {
    stepper.free();
    throw error;
  }
}

/** Whether a run was rejected because its worker was stopped. */
export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function taskInWorker(report: OnProgress): Task {
  return sliced(async (share) => void report(share));
}

export function taskInPlace(report: OnProgress, signal: AbortSignal): Task {
  return sliced(async (share) => {
    report(share);
    await nextTurn();
    signal.throwIfAborted();
  });
}

function sliced(between: (share: number) => Promise<void>): Task {
  let began = Date.now();
  return {
    async progress(share) {
      if (Date.now() - began < SLICE) return;
      await between(share);
      began = Date.now();
    },
  };
}

/** A timer would do, but a hidden tab slows timers to one a second. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
