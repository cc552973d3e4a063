// Version 1 paired a motion's properties in the order written, and made a wait of each empty object
// among them. A move no longer tells of empty objects, and its order may have changed since. A file
// has only a digest of the result, so the arrangement that gives that digest is searched for.

import { Layout } from './layout.js';
import type { Entry } from './parts.js';
import type { Written } from './written.js';

/** For each sort of variation: how many objects of properties are laid out before it is given up. */
const MAX_WORK = 10_000;

const EMPTY: Entry = ['', {}];

/** One object of properties in one motion. */
interface Site {
  readonly entries: readonly Entry[];
  /** The entries as they are being tried. */
  tried: readonly Entry[];
}

type Vary = (entries: readonly Entry[]) => Iterable<readonly Entry[]>;

function* withOneEmpty(entries: readonly Entry[]): Iterable<readonly Entry[]> {
  for (let at = entries.length; at >= 0; at--)
    yield [...entries.slice(0, at), EMPTY, ...entries.slice(at)];
}

/** The given order comes first. */
function* inEveryOrder(entries: readonly Entry[]): Iterable<readonly Entry[]> {
  if (entries.length < 2) return yield entries;
  for (const [at, first] of entries.entries())
    for (const rest of inEveryOrder(entries.filter((_, other) => other !== at)))
      yield [first, ...rest];
}

function* inOtherOrders(entries: readonly Entry[]): Iterable<readonly Entry[]> {
  let isGiven = true;
  for (const order of inEveryOrder(entries)) {
    if (!isGiven) yield order;
    isGiven = false;
  }
}

function* inEveryWay(entries: readonly Entry[]): Iterable<readonly Entry[]> {
  for (const order of inEveryOrder(entries)) {
    yield order;
    for (const once of withOneEmpty(order)) yield* [once, ...withOneEmpty(once)];
  }
}

/** Yields whenever `count` of the sites from `first` on have been given another variation. */
function* varied(sites: readonly Site[], vary: Vary, count: number, first = 0): Iterable<void> {
  if (count === 0) return yield;
  for (let at = first; at + count <= sites.length; at++) {
    const site = sites[at]!;
    for (site.tried of vary(site.entries)) yield* varied(sites, vary, count - 1, at + 1);
    site.tried = site.entries;
  }
}

/** The layout in which the action has this shape. Those with the fewest changes are tried first. */
export function findLayout(action: Written, shape: unknown): Layout | undefined {
  const byMotion = new Map<Written, Map<string, Site>>();
  const sites: Site[] = [];
  const newLayout = (): Layout =>
    new Layout((motion, path, entries) => {
      if (entries.length === 0) return entries;
      const own = byMotion.get(motion) ?? byMotion.set(motion, new Map()).get(motion)!;
      const name = JSON.stringify([path, entries.map(([key]) => key)]);
      if (!own.has(name)) own.set(name, sites[sites.push({ entries, tried: entries }) - 1]!);
      return own.get(name)!.tried;
    });

  const asWritten = newLayout();
  if (asWritten.stepOf(action).shape === shape) return asWritten;
  const search = (vary: Vary, among: readonly Site[]): Layout | undefined => {
    for (const site of sites) site.tried = site.entries;
    let work = 0;
    for (let count = 1; count <= among.length; count++) {
      for (const tries = varied(among, vary, count)[Symbol.iterator](); !tries.next().done;) {
        const layout = newLayout();
        if (layout.stepOf(action).shape === shape) return layout;
        if ((work += sites.length) > MAX_WORK) return undefined;
      }
    }
    return undefined;
  };
  const ofSeveral = sites.filter(({ entries }) => entries.length > 1);
  return (
    search(withOneEmpty, sites) ?? search(inOtherOrders, ofSeveral) ?? search(inEveryWay, sites)
  );
}
