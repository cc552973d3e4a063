// How a row of a plain lane is laid out, and what fits in one.

// A row's numbers: the time at which progress is 0, how long it takes to reach 1, and then a start
// and a goal for each property.
export const ORIGIN = 0;
export const SPAN = 1;
export const VALUES = 2;

// A row's two codes: its timing, and the site of each property, the first lowest. They are packed
// because the loop is bound by its count of instructions.
export const TIMING = 0;
export const SITES = 1;
export const SITE_BITS = 6;

/** The most properties in one row: as many sites as fit in a code. */
export const MAX_ROW_WIDTH = 5;

/** With the bound on an easing's result, this keeps what a lane computes finite. */
export const LANE_LIMIT = 1e200;

export const fitsLane = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) < LANE_LIMIT;

/** The code for the sites of a row's properties. */
export const packSites = (sites: readonly number[]): number =>
  sites.reduceRight((later, site) => (later << SITE_BITS) | site, 0);

export const siteAt = (sites: number, index: number): number => (sites >> (index * SITE_BITS)) & 63;

/** Cuts a list of properties into as few rows as hold them. */
export function groupsOf<Item>(
  items: readonly Item[],
  canShareRow: (a: Item, b: Item) => boolean,
): (readonly Item[])[] {
  const groups = [];
  for (let first = 0, end = 1; first < items.length; end++) {
    const hasRoom = end < items.length && end - first < MAX_ROW_WIDTH;
    if (hasRoom && canShareRow(items[first]!, items[end]!)) continue;
    if (end - first === items.length) return [items];
    groups.push(items.slice(first, end));
    first = end;
  }
  return groups;
}
