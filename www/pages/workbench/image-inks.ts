/** The colours that a picture is drawn in. */

import palette from "../../lib/palette.json";
import type { ImageRequest } from "./image-request";

type Inks = { palette: Record<string, string[]>; theme: string };

const channels = (colour: string) =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

const brightness = (colour: string) => channels(colour).reduce((sum, channel) => sum + channel);

export function inksFor({ theme, look, format }: ImageRequest): Inks {
  // Only an SVG can follow its viewer's theme.
  if (!look) return { palette, theme: theme === "auto" && format !== "svg" ? "light" : theme };
  const [paper, text] = [channels(look.paper), channels(look.text)];
  const withText = (share: number) => {
    const mixed = text.map((channel, index) => share * channel + (1 - share) * (paper[index] ?? 0));
    const colour = `#${mixed.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
    return [colour, colour];
  };
  // These are the shares that the element uses.
  const own = { paper: withText(0), text: withText(1), muted: withText(0.8), grid: withText(0.14) };
  const isDark = brightness(look.paper) < brightness(look.text);
  return { palette: { ...palette, ...own }, theme: isDark ? "dark" : "light" };
}
