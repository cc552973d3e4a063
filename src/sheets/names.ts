import { printable } from '../printable.js';

const LONGEST_SHOWN = 80;
const MOST_LISTED = 5;

/** Text from a file as it reads in a message: quoted, escaped and of modest length. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  return printable(JSON.stringify(shown));
}

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MOST_LISTED).map(quote).join(', ');
  return names.length > MOST_LISTED ? `${listed} and ${names.length - MOST_LISTED} more` : listed;
}

/** The message for a name that the sheet lacks, with the nearest that it has. */
export function unknownName(kind: string, name: string, known: Iterable<string>): string {
  const nearest = Array.from(known, (other) => ({ other, distance: editDistance(name, other) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_LISTED)
    .map(({ other }) => other);
  const hint = nearest.length ? `Nearest: ${listNames(nearest)}.` : `It has no ${kind}s.`;
  return `The sheet has no ${kind} named ${quote(name)}. ${hint}`;
}

/** Levenshtein distance, ignoring case. Only the ends are compared, which bounds the cost. */
function editDistance(first: string, second: string): number {
  const a = first.slice(-LONGEST_SHOWN).toLowerCase();
  const b = second.slice(-LONGEST_SHOWN).toLowerCase();
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]!++;
    for (let j = 0; j < b.length; j++) {
      const replaced = diagonal + (a[i] === b[j] ? 0 : 1);
      diagonal = row[j + 1]!;
      row[j + 1] = Math.min(replaced, diagonal + 1, row[j]! + 1);
    }
  }
  return row[b.length]!;
}

/**
 * Keys items by name. A repeated name gets `#2`, `#3` and so on, with a warning: a flipbook shows
 * images by name, so two that shared one could not both be shown.
 */
export function byUniqueName<T>(
  kind: string,
  items: readonly T[],
  nameOf: (item: T) => string,
  warnings: string[],
  advice?: string,
): Map<string, T> {
  const written = new Set(items.map(nameOf));
  const lastCopy = new Map<string, number>();
  const named = new Map<string, T>();
  const renamed: string[] = [];
  for (const item of items) {
    let name = nameOf(item);
    if (named.has(name)) {
      let copy = (lastCopy.get(name) ?? 1) + 1;
      while (written.has(`${name}#${copy}`)) copy++;
      lastCopy.set(name, copy);
      renamed.push((name = `${name}#${copy}`));
    }
    named.set(name, item);
  }
  if (renamed.length) {
    const warning = `Some ${kind}s share a name. The later ones are called ${listNames(renamed)}.`;
    warnings.push(advice ? `${warning} ${advice}` : warning);
  }
  return named;
}
