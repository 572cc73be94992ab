import { type Clip, CONVERT, refuseVideo } from "./clip";
import { openGif } from "./gif";
import { openMovie } from "./movie";

const LARGEST = { movie: 2e9, gif: 100e6 };

/** Containers that can't be read, each with a place and the bytes that it has there. */
const OTHERS: [string, number, string][] = [
  ["an AVI", 8, "AVI "],
  ["a WMV", 0, "\x30\x26\xb2\x75"],
  ["an FLV", 0, "FLV\x01"],
  ["an Ogg file", 0, "OggS"],
  ["an MPEG file", 0, "\0\0\x01\xba"],
  ["an MPEG file", 0, "\0\0\x01\xb3"],
  ["an MPEG transport stream (TS)", 0, "G@"],
  ["an MPEG transport stream (MTS)", 4, "G@\0"],
  ["a RealMedia file", 0, ".RMF"],
  ["an MXF", 0, "\x06\x0e\x2b\x34"],
  ["a WebP", 8, "WEBP"],
  ["a PNG", 1, "PNG\r"],
];

export async function openClip(file: Blob): Promise<Clip> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  const [other] = OTHERS.find(([, at, mark]) => start.startsWith(mark, at)) ?? [];
  if (other) throw refuseVideo(`it is ${other}, and not an MP4, MOV, WebM or GIF. ${CONVERT}`);
  // Browsers hide their decoders from such a page, so no other browser or format would help.
  if (!isSecureContext) {
    throw refuseVideo(
      "browsers decode video only for pages on HTTPS or localhost, and this is on plain HTTP.",
    );
  }
  const isGif = start.startsWith("GIF8");
  if (file.size > LARGEST[isGif ? "gif" : "movie"]) {
    throw refuseVideo(
      "it is too large. The limit is 2 GB, or 100 MB for a GIF: trim it to the jump.",
    );
  }
  return isGif ? openGif(file) : openMovie(file);
}
