/** What a post and its frames tell each other. The two ends may be of different releases. */

export type FromHost = { holdToJump: "listening" } | { holdToJump: "play"; input: string };

/** In CSS pixels: the least height at which nothing scrolls, and the one that looks best. */
export type FromFrame = { holdToJump: "heights"; least: number; natural: number };
