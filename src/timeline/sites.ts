// A JavaScript engine tunes each `holder[key] = value` statement to the objects and the key that
// pass through it. One that sees a single kind writes a number in place; one that sees many
// looks the key up and boxes the number, at ten times the cost. So the lane has many such
// statements, its store sites, and this file deals them out. No result depends on the deal.

/** The site of all that came too late for one of their own. 0 means no site. */
const SHARED_SITE = 1;
const SITE_COUNT = 64;

/** The key that each site writes. */
export const siteKeys: string[] = ['', ''];

const sitesByPrototype = new WeakMap<object, Map<string, number[]>>();

/** The last question and its answer: tweens tend to start in runs of one kind. */
const last = { prototype: {}, firstKey: '', keys: [] as readonly string[], packed: 0 };

function sitesOfKind(prototype: object, firstKey: string): number[] {
  let kinds = sitesByPrototype.get(prototype);
  if (!kinds) sitesByPrototype.set(prototype, (kinds = new Map()));
  let sites = kinds.get(firstKey);
  if (!sites) {
    sites = [];
    if (siteKeys.length < SITE_COUNT) kinds.set(firstKey, sites);
  }
  return sites;
}

/** The sites for one or two keys of `holder`, a byte each, the first key's lowest. */
export function sitesFor(holder: object, keys: readonly string[]): number {
  const prototype = (Object.getPrototypeOf(holder) as object | null) ?? Object;
  // Object literals all share a prototype. Their first key is a cheap hint of their shape.
  let firstKey = '';
  if (prototype === Object.prototype) for (firstKey in holder) break;
  if (keys === last.keys && prototype === last.prototype && firstKey === last.firstKey)
    return last.packed;

  const sites = sitesOfKind(prototype, firstKey);
  let packed = 0;
  for (let k = keys.length; k--;) {
    let site = SHARED_SITE;
    for (const known of sites) if (siteKeys[known] === keys[k]) site = known;
    if (site === SHARED_SITE && siteKeys.length < SITE_COUNT) {
      sites.push((site = siteKeys.push(keys[k]!) - 1));
    }
    packed = (packed << 8) | site;
  }
  last.prototype = prototype;
  last.firstKey = firstKey;
  last.keys = keys;
  return (last.packed = packed);
}
