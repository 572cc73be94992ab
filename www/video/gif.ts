/** GIF, by WebCodecs' image decoder. */

import { parseGIF } from "gifuct-js";
import { type Clip, damaged, MOST_FRAMES, refusal, tooLong } from "./clip";

export async function openGif(file: Blob): Promise<Clip> {
  if (typeof ImageDecoder !== "function") {
    throw refusal(
      "this browser can't step through a GIF. Use Chrome or Firefox, or convert it to an MP4.",
    );
  }
  const data = await file.arrayBuffer();
  // The decoder tells a frame's time only by decoding it.
  const { lsd, frames } = parseGIF(data);
  const delays = frames.flatMap((frame) =>
    "image" in frame && frame.image ? (frame.gce?.delay ?? 0) : [],
  );
  if (delays.length === 0) throw damaged("It has no frames.");
  if (delays.length > MOST_FRAMES) throw tooLong();
  let hundredths = 0;
  const times = delays.map((delay) => {
    const time = hundredths / 100;
    // Browsers show a frame that gives no delay for a tenth of a second.
    hundredths += delay || 10;
    return time;
  });
  const decoder = new ImageDecoder({ data, type: "image/gif", transfer: [data] });
  return {
    width: lsd.width,
    height: lsd.height,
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
