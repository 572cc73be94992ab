/** The reader's presets in this browser's storage. What can't be read is set aside, and never lost. */

import type { Params } from "../element/types";

/** Holds `{ version: 1, presets: [{ name, params }] }`. Every later release must read it. */
const KEY = "hold-to-jump.presets";
/** A preset has fewer closing braces than this, so a cut one ends within so many of a whole one. */
const MOST_BRACES = 300;

export interface Preset {
  name: string;
  params: Params;
}

export interface Stored {
  presets: Preset[];
  /** Whether this reading found damage, and set it aside. */
  wasDamaged: boolean;
}

/** Throws if storage is forbidden, or holds what a save must not write over. */
export function readPresets(): Stored {
  const text = localStorage.getItem(KEY);
  if (text === null) return { presets: [], wasDamaged: false };
  const whole = parse(text);
  const { version, presets: entries } = whole ?? parseCutShort(text) ?? {};
  if (typeof version === "number" && version > 1) {
    throw new Error(
      "Your presets were saved by a newer Hold to Jump, so this page leaves them alone. Keep the link instead.",
    );
  }
  const presets = Array.isArray(entries) ? entries.filter(isPreset) : [];
  const wasDamaged = !whole || !Array.isArray(entries) || presets.length < entries.length;
  if (wasDamaged) {
    setAside(text);
    write(presets);
  }
  return { presets, wasDamaged };
}

/** Saves `params` as `name`, or with none deletes it. Returns what was there. */
export function writePreset(name: string, params: Params | undefined): Params | undefined {
  const { presets } = readPresets();
  const index = presets.findIndex((preset) => preset.name === name);
  const entry = params ? [{ name, params }] : [];
  write(index < 0 ? [...presets, ...entry] : presets.toSpliced(index, 1, ...entry));
  return presets[index]?.params;
}

function write(presets: Preset[]): void {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, presets }));
}

function setAside(text: string): void {
  let count = 1;
  const key = () => `${KEY}.damaged-${count}`;
  while (![null, text].includes(localStorage.getItem(key()))) count += 1;
  localStorage.setItem(key(), text);
  console.info(`Hold to Jump found damaged presets. Their text is in localStorage["${key()}"].`);
}

function parse(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The text up to its last whole preset, with the list closed there. */
function parseCutShort(text: string): Record<string, unknown> | undefined {
  let end = text.lastIndexOf("}");
  for (let tries = 0; end > 0 && tries < MOST_BRACES; tries += 1) {
    const value = parse(`${text.slice(0, end + 1)}]}`);
    if (value) return value;
    end = text.lastIndexOf("}", end - 1);
  }
  return undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPreset(value: unknown): value is Preset {
  return isRecord(value) && typeof value.name === "string" && isRecord(value.params);
}
