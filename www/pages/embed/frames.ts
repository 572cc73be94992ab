/** hold-to-jump-frames.js: for a post with our iframes. It sizes them, and passes on the post's cues. */

import { listenForCues } from "../../element/cues";
import type { FromFrame, FromHost } from "./messages";

const PAGE = "embed.html";
const address = new URL(PAGE, import.meta.url).href;

const isOurs = (element: unknown): element is HTMLIFrameElement =>
  element instanceof HTMLIFrameElement && element.src.startsWith(address);
const frames = () => [...document.querySelectorAll("iframe")].filter(isOurs);

/** A sandboxed frame has no origin to address, and nothing here is private. */
const tell = (frame: HTMLIFrameElement, message: FromHost) =>
  frame.contentWindow?.postMessage(message, "*");

/** The frames that have answered, and the last cue for each that has not. */
const loaded = new WeakSet<HTMLIFrameElement>();
const waitingCues = new WeakMap<HTMLIFrameElement, string>();

function greet(frame: unknown): void {
  if (isOurs(frame)) tell(frame, { holdToJump: "listening" });
}

function play(frame: HTMLIFrameElement, input: string): void {
  if (loaded.has(frame)) tell(frame, { holdToJump: "play", input });
  else waitingCues.set(frame, input);
}

addEventListener("message", ({ data, source }: MessageEvent<FromFrame | undefined>) => {
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.holdToJump !== "heights") return;
  // A height in its style has reserved its room, so it only grows from that.
  if (frame.style.height) frame.style.minHeight = `${data.least}px`;
  else frame.height = String(data.natural);
  loaded.add(frame);
  const input = waitingCues.get(frame);
  waitingCues.delete(frame);
  if (input !== undefined) play(frame, input);
});
document.addEventListener("load", ({ target }) => greet(target), true);
frames().forEach(greet);

listenForCues((figure, input) => {
  if (isOurs(figure)) play(figure, input);
});
