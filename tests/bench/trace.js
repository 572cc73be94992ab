/** What the browser's main threads did, as Chromium's own trace tells it. */

/** Every event that is recorded while `work` runs. */
export async function traced(client, work) {
  const events = [];
  client.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  const includedCategories = ["toplevel", "blink.user_timing", "devtools.timeline"];
  const traceConfig = { includedCategories, traceBufferSizeInKb: 600_000 };
  await client.send("Tracing.start", { traceConfig });
  await work();
  const ended = new Promise((resolve) => client.once("Tracing.tracingComplete", resolve));
  await client.send("Tracing.end");
  await ended;
  return events.sort((a, b) => a.ts - b.ts);
}

export const named = (events, wanted) => events.filter(({ name }) => name === wanted);

/** The events on the thread that made `mark`, between two times after it, in milliseconds. */
export function after(events, mark, from = 0, to = Number.POSITIVE_INFINITY) {
  return events.filter(({ pid, tid, ts }) => {
    const since = (ts - mark.ts) / 1000;
    return pid === mark.pid && tid === mark.tid && since > from && since < to;
  });
}

export const tasksIn = (events) => named(events, "ThreadControllerImpl::RunTask");

/** The tasks, in groups that each start with one that runs an animation frame. */
export function byFrame(events) {
  const [frames, groups] = [named(events, "FireAnimationFrame"), []];
  for (const task of tasksIn(events)) {
    if (frames.some(({ ts }) => ts >= task.ts && ts < task.ts + task.dur)) groups.push([]);
    groups.at(-1)?.push(task);
  }
  return groups;
}

/** In milliseconds. `clock` is "tdur" for the thread's CPU time, or "dur" for the time that passed. */
export const timeIn = (events, clock = "tdur") =>
  events.reduce((sum, event) => sum + (event[clock] ?? 0), 0) / 1000;
