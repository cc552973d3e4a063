// Ways through a file's text that never hold all its parts at once, since it may be huge.

export function countOf(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** Such as "line 3, column 14". */
export function placeAt(text: string, index: number): string {
  const before = text.slice(0, index);
  return `line ${countOf(before, '\n') + 1}, column ${index - before.lastIndexOf('\n')}`;
}

export function* linesOf(text: string): Generator<string> {
  let start = 0;
  for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1)
    yield text.slice(start, end);
  yield text.slice(start);
}
