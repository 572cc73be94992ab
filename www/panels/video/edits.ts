/**
 * An MP4's or MOV's edit list, which says what parts of a track are shown, and how fast.
 * Mediabunny applies only the start of the first part.
 */

import { damaged, MOST_FRAMES, tooLong } from "./clip";

/** In seconds. */
export interface Edit {
  /** The timestamp that it starts at, as Mediabunny gives it. A pause has none. */
  from?: number;
  /** How long it is shown for. */
  duration: number;
  rate: number;
}

/** A frame's timestamp in the track, and the time at which it is shown. */
export interface Shown {
  stamp: number;
  time: number;
}

/** An edit's duration may have been rounded up by this many seconds. */
const ROUNDING = 1e-3;

/** `stamps` are in order. */
export function asEdited(stamps: number[], edits?: Edit[]): Shown[] {
  const shown: Shown[] = [];
  let clock = 0;
  for (const { from, duration, rate } of edits ?? [{ from: 0, duration: Infinity, rate: 1 }]) {
    if (from !== undefined && rate > 0) {
      for (let index = firstFrom(stamps, from - 1e-5); index < stamps.length; index++) {
        const stamp = stamps[index] as number;
        const after = (stamp - from) / rate;
        if (after > duration - ROUNDING) break;
        if (shown.push({ stamp, time: clock + after }) > MOST_FRAMES) throw tooLong();
      }
    }
    clock += duration;
  }
  return shown;
}

function firstFrom(stamps: number[], time: number): number {
  let [low, high] = [0, stamps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stamps[middle] as number) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The edits of the track with this id, if it has any. */
export async function readEdits(file: Blob, id: number): Promise<Edit[] | undefined> {
  try {
    const movie = await find(file, "moov");
    if (!movie) return undefined;
    for await (const track of boxes(movie, "trak")) {
      if ((await headerNumber(track, "tkhd")) !== id) continue;
      const list = await find(track, "edts", "elst");
      if (!list) return undefined;
      const edits = parseList(
        await view(list),
        await headerNumber(movie, "mvhd"),
        await headerNumber(track, "mdia", "mdhd"),
      );
      // A file in fragments is written before its length is known.
      const last = edits.at(-1);
      if (last && (last.duration === 0 || (await find(movie, "mvex")))) last.duration = Infinity;
      return edits.some(({ from }) => from !== undefined) ? edits : undefined;
    }
    return undefined;
  } catch (cause) {
    throw damaged(cause);
  }
}

function parseList(list: DataView, movieScale: number, trackScale: number): Edit[] {
  const width = list.getUint8(0) === 1 ? 8 : 4;
  const edits: Edit[] = [];
  for (let index = 0, at = 8; index < list.getUint32(4); index++, at += 2 * width + 4) {
    const duration = width === 8 ? Number(list.getBigUint64(at)) : list.getUint32(at);
    const start = width === 8 ? Number(list.getBigInt64(at + 8)) : list.getInt32(at + 4);
    const from = start === -1 ? undefined : start / trackScale;
    edits.push({
      from,
      duration: duration / movieScale,
      rate: list.getInt32(at + 2 * width) / 65536,
    });
  }
  // Mediabunny moves the first part to follow the pauses before it, unless its rate is changed.
  const index = edits.findIndex(({ from }) => from !== undefined);
  const pause = edits.slice(0, index).reduce((sum, { duration }) => sum + duration, 0);
  const { from: start = 0, rate } = edits[index] ?? {};
  const shift = rate === 1 ? Math.round(pause * trackScale) / trackScale - start : 0;
  return edits.map((edit) =>
    edit.from === undefined ? edit : { ...edit, from: edit.from + shift },
  );
}

const view = async (box: Blob) => new DataView(await box.arrayBuffer());

/** The number after a header's two dates: a track's id, or else ticks a second. */
async function headerNumber(parent: Blob, ...path: string[]): Promise<number> {
  const header = await view((await find(parent, ...path)) ?? new Blob());
  return header.getUint32(header.getUint8(0) === 1 ? 20 : 12);
}

async function find(parent: Blob, ...[type = "", ...rest]: string[]): Promise<Blob | undefined> {
  for await (const box of boxes(parent, type)) return rest.length > 0 ? find(box, ...rest) : box;
  return undefined;
}

/** The contents of each box of a type. Only the boxes' headers are read. */
async function* boxes(parent: Blob, type: string): AsyncGenerator<Blob> {
  for (let at = 0; at + 8 <= parent.size; ) {
    const header = await view(parent.slice(at, at + 16));
    const isLong = header.getUint32(0) === 1;
    const size = isLong ? Number(header.getBigUint64(8)) : header.getUint32(0) || parent.size - at;
    if (size < 8) return;
    if (String.fromCharCode(...new Uint8Array(header.buffer, 4, 4)) === type) {
      yield parent.slice(at + (isLong ? 16 : 8), at + size);
    }
    at += size;
  }
}
