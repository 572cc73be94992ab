/** MP4, MOV and WebM, by Mediabunny and WebCodecs. */

import {
  BlobSource,
  EncodedPacketSink,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  QTFF,
  UnsupportedInputFormatError,
  type VideoSample,
  VideoSampleSink,
  WEBM,
} from "mediabunny";
import { type Clip, CONVERT, damaged, type Frame, MOST_FRAMES, refuseVideo, tooLong } from "./clip";
import { asEdited, readEdits } from "./edits";

const CODECS: Record<string, string> = { avc: "H.264", hevc: "HEVC (H.265)" };
/** Decoders round timestamps to microseconds. */
const ROUNDING = 1e-5;

export async function openMovie(file: Blob): Promise<Clip> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const track = await input.getPrimaryVideoTrack().catch((cause) => {
      if (!(cause instanceof UnsupportedInputFormatError)) throw damaged(cause);
      throw refuseVideo(`it is not an MP4, MOV, WebM or GIF. ${CONVERT}`);
    });
    if (!track) throw refuseVideo("it has no pictures, or is cut off before they are listed.");
    await checkCodec(track);
    const isMp4 = [MP4, QTFF].includes((await input.getFormat()) as typeof MP4);
    const edits = isMp4 ? await readEdits(file, track.id) : undefined;
    const shown = asEdited(await timestamps(track), edits);
    if (shown.length === 0) throw refuseVideo("it has no frames, and may be cut off.");
    const [stamps, start] = [shown.map(({ stamp }) => stamp), shown[0]?.time ?? 0];
    return {
      width: await track.getDisplayWidth(),
      height: await track.getDisplayHeight(),
      times: shown.map(({ time }) => time - start),
      frames: (first, last) => frames(track, stamps, first, last),
      close: () => input.dispose(),
    };
  } catch (error) {
    input.dispose();
    throw error;
  }
}

async function checkCodec(track: InputVideoTrack): Promise<void> {
  if (typeof VideoDecoder !== "function") {
    throw refuseVideo(
      "this browser can't step through a video, as it has no WebCodecs. Use Chrome, Safari, or Firefox on a computer.",
    );
  }
  if (await track.canDecode()) return;
  const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
  const advice = codec === "avc" ? "Try Chrome, or convert it to VP9 in a WebM." : CONVERT;
  const phone = codec === "hevc" ? " On an iPhone, set Camera, Formats to Most Compatible." : "";
  throw refuseVideo(
    `this browser can't decode ${CODECS[codec] ?? codec.toUpperCase()}. ${advice}${phone}`,
  );
}

/** In the order that frames are shown, which is not that in which they are stored. */
async function timestamps(track: InputVideoTrack): Promise<number[]> {
  const stamps: number[] = [];
  try {
    const packets = new EncodedPacketSink(track).packets(undefined, undefined, {
      metadataOnly: true,
    });
    for await (const { timestamp } of packets) {
      if (stamps.push(timestamp) > MOST_FRAMES) break;
    }
  } catch (cause) {
    throw damaged(cause);
  }
  if (stamps.length > MOST_FRAMES) throw tooLong();
  return stamps.sort((a, b) => a - b);
}

async function* frames(
  track: InputVideoTrack,
  stamps: number[],
  first: number,
  last: number,
): ReturnType<Clip["frames"]> {
  const wanted = stamps.slice(first, last + 1).map((stamp) => stamp + ROUNDING);
  let index = first;
  try {
    for await (const sample of new VideoSampleSink(track).samplesAtTimestamps(wanted)) {
      if (!sample) throw new Error(`Frame ${index} did not decode.`);
      try {
        yield frameOf(sample, index++);
      } finally {
        sample.close();
      }
    }
  } catch (cause) {
    throw damaged(cause);
  }
}

function frameOf(sample: VideoSample, index: number): Frame {
  const { rotation, flip, visibleRect, displayWidth: width, displayHeight: height } = sample;
  const isAsShown =
    !rotation && !flip && visibleRect.width === width && visibleRect.height === height;
  const copyTo = (rgba: Uint8Array) => sample.copyTo(rgba, { format: "RGBA" });
  return {
    index,
    // A browser that ignores the format counts the bytes as they are stored.
    copyTo:
      isAsShown && sample.allocationSize({ format: "RGBA" }) === 4 * width * height
        ? copyTo
        : undefined,
    draw: (context) => sample.draw(context, 0, 0, context.canvas.width, context.canvas.height),
  };
}
