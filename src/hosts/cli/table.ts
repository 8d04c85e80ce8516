export const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;

export function printTable(rows: Record<string, Record<string, string | number>>): void {
  const cells = Object.entries(rows).map(([name, row]) => [name, ...Object.values(row).map(String)]);
  const table = [['', ...Object.keys(Object.values(rows)[0] ?? {})], ...cells];
  const width = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  for (const row of table)
    console.log(row.map((cell, at) => (at === 0 ? cell.padEnd(width(at)) : cell.padStart(width(at) + 2))).join(''));
  console.log();
}
