/** A level as a reader types it. */

export const LEGEND = "# solid   = plank   o coin   ^ spikes   G flag   S start   . air";

export const rowsOf = (text: string): string[] => text.trimEnd().split(/\r\n?|\n/);
