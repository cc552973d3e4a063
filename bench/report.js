export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export const figure = (value) =>
  value.toLocaleString('en-US', { maximumFractionDigits: value < 1 ? 2 : value < 100 ? 1 : 0 });

/** Prints a Markdown table, ready for the docs. */
export function printTable(title, head, rows) {
  const widths = head.map((_, at) =>
    Math.max(3, ...[head, ...rows].map((row) => `${row[at]}`.length)),
  );
  const line = (row) => `| ${row.map((cell, at) => `${cell}`.padEnd(widths[at])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n\n${[head, rule, ...rows].map(line).join('\n')}`);
}
