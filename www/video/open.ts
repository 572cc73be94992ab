import { type Clip, refusal } from "./clip";
import { openGif } from "./gif";
import { openMovie } from "./movie";

const LARGEST = { movie: 2e9, gif: 100e6 };

export async function openClip(file: Blob): Promise<Clip> {
  const isGif = (await file.slice(0, 4).text()) === "GIF8";
  if (file.size > LARGEST[isGif ? "gif" : "movie"]) {
    throw refusal("it is too large. The limit is 2 GB, or 100 MB for a GIF: trim it to the jump.");
  }
  return isGif ? openGif(file) : openMovie(file);
}
