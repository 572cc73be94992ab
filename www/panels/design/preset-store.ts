/** The reader's presets: a record for each, laid over the one list that the first release kept. */

import type { Params } from "../../element/types";
import { type Lifetime, RecordStore, releasedText } from "../../lib/record-store";

export interface Preset {
  name: string;
  params: Params;
}

/** By name. A record whose `params` are null hides a preset in the first release's list. */
const records = new RecordStore<{ params: Params | null }>(
  "preset",
  ({ params }) => params === null || isRecord(params),
);

export function readPresets(): { presets: Preset[]; hasUnreadable: boolean } {
  const released = readReleased();
  const own = records.entries().sort(([one], [other]) => one.localeCompare(other));
  const byName = new Map<string, Params | null>([
    ...released.presets.map(({ name, params }) => [name, params] as const),
    ...own.map(([name, { params }]) => [name, params] as const),
  ]);
  return {
    presets: [...byName].flatMap(([name, params]) => (params ? [{ name, params }] : [])),
    hasUnreadable: !released.isWhole || own.length < records.ids().length,
  };
}

/** Saves `params` as `name`, or with none deletes it. Returns how long that will last. */
export function writePreset(name: string, params: Params | undefined): Lifetime {
  if (params || readReleased().presets.some((preset) => preset.name === name))
    return records.set(name, { params: params ?? null });
  records.delete(name);
  return "browser";
}

/** Calls `watcher` when another tab saves or deletes a preset. */
export const watchPresets = (watcher: () => void): void => records.watch(watcher);

/** The text is `{ version: 1, presets: [{ name, params }] }`. It is only ever read. */
function readReleased(): { presets: Preset[]; isWhole: boolean } {
  const text = releasedText("presets");
  if (text === undefined) return { presets: [], isWhole: true };
  try {
    const { version, presets: entries } = JSON.parse(text);
    const presets = version === 1 ? entries.filter(isPreset) : [];
    return { presets, isWhole: presets.length === entries.length };
  } catch {
    return { presets: [], isWhole: false };
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPreset(value: unknown): value is Preset {
  return isRecord(value) && typeof value.name === "string" && isRecord(value.params);
}
