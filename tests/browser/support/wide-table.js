/** A track of 20 MB at 200,000 rows, with the height in the last of 44 columns. */
export function wideTable(rows) {
  const row = (n) => `${n},${"1,".repeat(42)}${-((n / 1000) ** 2).toFixed(2)}`;
  return `t,${"other,".repeat(42)}y\n${Array.from({ length: rows }, (_, n) => row(n)).join("\n")}`;
}
