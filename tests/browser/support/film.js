/** Makes videos in the page, from a function that draws each frame. */

const MEDIABUNNY = "node_modules/mediabunny/dist/bundles/mediabunny.min.mjs";

/**
 * Returns a handle to the file's bytes. `draw(context, frame, data)` runs in the page, and `times`
 * are the frames' timestamps. With a `rotation`, it is stored on its side, as a phone's is.
 */
export async function film(page, draw, options) {
  await page.route("**/mediabunny.mjs", (route) =>
    route.fulfill({ path: MEDIABUNNY, contentType: "text/javascript" }),
  );
  const drawing = await page.evaluateHandle(`(${draw})`);
  return drawing.evaluateHandle(
    async (draw, { width, height, times, format = "WebM", rotation = 0, bitrate = 2e6, data }) => {
      const library = await import("./mediabunny.mjs");
      const canvas =
        rotation % 180 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
      const context = canvas.getContext("2d");
      context.translate(canvas.width / 2, canvas.height / 2);
      context.rotate((-rotation * Math.PI) / 180);
      context.translate(-width / 2, -height / 2);

      const output = new library.Output({
        format: new library[`${format}OutputFormat`](),
        target: new library.BufferTarget(),
      });
      const source = new library.CanvasSource(canvas, {
        codec: "vp9",
        bitrate,
        keyFrameInterval: 0.5,
      });
      output.addVideoTrack(source, { rotation });
      await output.start();
      for (const [frame, time] of times.entries()) {
        await draw(context, frame, data);
        await source.add(time, (times[frame + 1] ?? time + 0.03) - time);
      }
      await output.finalize();
      return new Uint8Array(output.target.buffer);
    },
    options,
  );
}

/**
 * Runs in the page. Gives an MP4's only track an edit list of `[start, duration, rate]`, in seconds.
 * The old list of tracks is marked as free and a new one is added, so that no picture moves.
 */
export function withEdits(bytes, edits) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const numberAt = (at) => new DataView(bytes.buffer).getUint32(at);
  const startOf = (type) => text.indexOf(type, text.indexOf("moov")) - 4;
  const whole = (type) => bytes.slice(startOf(type), startOf(type) + numberAt(startOf(type)));
  const words = (...numbers) =>
    numbers.flatMap((it) => [24, 16, 8, 0].map((by) => (it >> by) & 255));
  const box = (type, ...parts) => {
    const contents = parts.flatMap((part) => [...part]);
    return [...words(8 + contents.length), ...new TextEncoder().encode(type), ...contents];
  };
  const ticks = (seconds, header) => Math.round(seconds * numberAt(startOf(header) + 20));
  const entries = edits.map(([start, duration, rate]) =>
    words(ticks(duration, "mvhd"), start < 0 ? -1 : ticks(start, "mdhd"), rate * 65536),
  );
  const list = box("edts", box("elst", words(0, edits.length), ...entries));
  const movie = box("moov", whole("mvhd"), box("trak", whole("tkhd"), list, whole("mdia")));
  const file = new Uint8Array([...bytes, ...movie]);
  file.set(new TextEncoder().encode("free"), text.indexOf("moov"));
  return file;
}
