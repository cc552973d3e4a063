import { describe, didYouMean, fail } from '../../errors.js';

const MOST_LISTED = 8;

/** Throws "`lack` named `name`", with a guess or a list. `lack` reads as "the rig has no clip". */
export function failUnknown(lack: string, name: unknown, names: Iterable<string>): never {
  const known = [...names];
  const more = known.length > MOST_LISTED ? ` and ${known.length - MOST_LISTED} more` : '';
  const list = known.slice(0, MOST_LISTED).map(describe).join(', ') + more;
  const guess = typeof name === 'string' && didYouMean(name, known);
  fail(`${lack} named ${describe(name)}.${guess || ` It has ${list || 'none'}.`}`);
}

/** Throws if `options` has a name that is not `known`, which would otherwise do nothing in silence. */
export function checkOptionNames(what: string, options: object, known: readonly string[]): void {
  for (const name of Object.keys(options)) {
    if (!known.includes(name)) failUnknown(`${what} has no option`, name, known);
  }
}

/** A name as three.js rewrites it: `foot.l` becomes `footl`. */
export const threeSpelling = (name: string): string =>
  name.replace(/\s/g, '_').replace(/[[\].:/]/g, '');
