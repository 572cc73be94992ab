/** A level as a reader types it. */

/** One more row than a level can have is enough for it to be refused. */
const MOST_ROWS_READ = 1025;

/** Space at the end of a row, or of the text, is not part of the level. */
export function rowsOf(text: string): string[] {
  const rows = text.trimEnd().split(/\r\n?|\n/, MOST_ROWS_READ);
  return rows.map((row) => row.trimEnd());
}
