/** A scene as a GIF, PNG or SVG. Rust draws SVGs, and the browser turns those into pixels. */

import { Export, initSync } from "#bindings/jump-pictures-wasm.js";
import { lazyModule } from "../element/lazy-module";
import type { Scene } from "../element/types";
import palette from "../palette.json";

const load = lazyModule(new URL("./hold-to-jump-pictures.wasm", import.meta.url), initSync);

/** A still can afford to be sharp on dense screens. */
const PNG_SCALE = 2;

export interface ImageRequest {
  scene: Scene;
  format: string;
  theme: string;
  /** In CSS pixels. */
  width: number;
  link: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export async function makeImage(request: ImageRequest): Promise<{ file: Blob; alt: string }> {
  const { scene, format, width, link, signal, onProgress } = request;
  // Only an SVG can follow its viewer's theme.
  const theme = request.theme === "auto" && format !== "svg" ? "light" : request.theme;
  await load();
  const source = new Export(scene, width, palette, theme);
  try {
    const alt = `Video game jumps, a dot for each frame. ${source.description}`;
    const still = source.still(alt, link);
    if (format === "svg") return { alt, file: svgFile(still) };

    const scale = format === "png" ? PNG_SCALE : 1;
    const canvas = new OffscreenCanvas(width * scale, source.height * scale);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("This browser has no canvas to draw the picture on.");
    if (format === "png") {
      await rasterise(still, context);
      return { alt, file: await canvas.convertToBlob() };
    }

    const count = source.rewind();
    const gif = source.gif(canvas.width, canvas.height);
    for (let done = 1; done <= count && !signal.aborted; done++) {
      await rasterise(source.advance(), context);
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      gif.add(new Uint8Array(data.buffer), done === count);
      onProgress(done / count);
    }
    return {
      alt,
      file: new Blob([gif.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" }),
    };
  } finally {
    source.free();
  }
}

function svgFile(svg: string): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

async function rasterise(svg: string, context: OffscreenCanvasRenderingContext2D): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
}
