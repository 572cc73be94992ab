/** GIF, by WebCodecs' image decoder. */

import { type Clip, damaged, MOST_FRAMES, refuseVideo, tooLong } from "./clip";

export async function openGif(file: Blob): Promise<Clip> {
  if (typeof ImageDecoder !== "function") {
    throw refuseVideo(
      "this browser can't step through a GIF. Use an up-to-date Chrome or Firefox, or convert it to an MP4.",
    );
  }
  const data = await file.arrayBuffer();
  const delays = delaysOf(new Uint8Array(data));
  if (delays.length === 0) throw damaged("It has no frames.");
  const header = new DataView(data.slice(0, 10));
  let hundredths = 0;
  const times = delays.map((delay) => {
    const time = hundredths / 100;
    // Browsers show a frame that gives no delay for a tenth of a second.
    hundredths += delay || 10;
    return time;
  });
  const decoder = new ImageDecoder({ data, type: "image/gif", transfer: [data] });
  return {
    width: header.getUint16(6, true),
    height: header.getUint16(8, true),
    times,
    async *frames(first, last) {
      for (let index = first; index <= last; index++) {
        const { image } = await decoder
          .decode({ frameIndex: index })
          .catch((cause) => Promise.reject(damaged(cause)));
        try {
          yield {
            index,
            draw: (context) =>
              context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height),
          };
        } finally {
          image.close();
        }
      }
    },
    close: () => decoder.close(),
  };
}

const [EXTENSION, IMAGE, TIMING, END] = [0x21, 0x2c, 0xf9, 0x3b];

/**
 * Each frame's delay, in hundredths of a second, which the decoder tells only by decoding it.
 * This steps over the pixels, and stops at the limit.
 */
function delaysOf(bytes: Uint8Array): number[] {
  const byte = (at: number) => bytes[at] ?? 0;
  const paletteSize = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const delays: number[] = [];
  let [at, delay] = [13 + paletteSize(byte(10)), 0];
  while (byte(at) === EXTENSION || byte(at) === IMAGE) {
    const isImage = byte(at) === IMAGE;
    if (!isImage && byte(at + 1) === TIMING) delay = byte(at + 4) + 256 * byte(at + 5);
    at += isImage ? 11 + paletteSize(byte(at + 9)) : 2;
    while (byte(at) > 0) at += byte(at) + 1;
    if (++at > bytes.length) throw damaged("It ends within a block.");
    if (!isImage) continue;
    if (delays.push(delay) > MOST_FRAMES) throw tooLong();
    delay = 0;
  }
  if (at < bytes.length && byte(at) !== END && byte(at) !== 0) throw damaged("A block is unknown.");
  return delays;
}
