/** What the page asks of the picture worker, and what it gets back. */

import type { Snapshot } from "#bindings/jump-player-wasm.js";
import type { Scene } from "../../element/types";

export type Format = "png" | "gif" | "svg" | "card";

export interface ImageRequest {
  scene: Scene;
  /** The play to show. With none, the scene plays its input. */
  snapshot?: Snapshot;
  format: Format;
  theme: string;
  /** With the theme `page`, its colours as `#rrggbb`. */
  look?: { paper: string; text: string };
  /** In CSS pixels. */
  width: number;
  /** Where a click on an SVG leads. */
  link: string;
  /** A file of more bytes than this is refused. */
  largest?: number;
}

export interface Progress {
  /** From 0 to 1. */
  share: number;
  /** Unknown until enough has been drawn to judge by. */
  secondsLeft?: number;
}

export interface MadeImage {
  file: Blob;
  alt: string;
  /** The titles of the panels that it can't show. */
  leftOut: string[];
}
