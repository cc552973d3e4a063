// A JavaScript engine tunes each `holder[key]` in the source to the objects and the key that pass
// through it. One that sees a single kind moves a number in place; one that sees many looks the
// key up and boxes the number, at ten times the cost. So the runtime has many such expressions,
// its sites, and this file deals them out. No result depends on the deal.

/** The object that has a property: the target, or one nested in it. */
export type Holder = Record<string, unknown>;

/** These are shared by all that came too late for one of their own. Site 0 means none. */
export const SHARED_SITE = 1;
const SHARED_KIND = 0;
const FIRST_OWN_SITE = 2;
export const KIND_COUNT = 128;

/** The key that each site reads and writes. Fields, because each read of an array is checked. */
// prettier-ignore
export const siteKeys = {
  site2: '', site3: '', site4: '', site5: '', site6: '', site7: '', site8: '', site9: '',
  site10: '', site11: '', site12: '', site13: '', site14: '', site15: '', site16: '', site17: '',
  site18: '', site19: '', site20: '', site21: '', site22: '', site23: '', site24: '', site25: '',
  site26: '', site27: '', site28: '', site29: '', site30: '', site31: '', site32: '', site33: '',
  site34: '', site35: '', site36: '', site37: '', site38: '', site39: '', site40: '', site41: '',
  site42: '', site43: '', site44: '', site45: '', site46: '', site47: '', site48: '', site49: '',
  site50: '', site51: '', site52: '', site53: '', site54: '', site55: '', site56: '', site57: '',
  site58: '', site59: '', site60: '', site61: '', site62: '', site63: '',
};
const siteNames = Object.keys(siteKeys) as (keyof typeof siteKeys)[];
let sitesDealt = 0;

/** For each kind of object, its sites by key. */
const sitesOfKinds: Map<string, number>[] = [new Map()];
const kindsByPrototype = new WeakMap<object, Map<string, number>>();

/** The last question and its answer: tweens tend to start in runs of one kind. */
const last = { prototype: {}, firstKey: '', kind: SHARED_KIND };

/** A number for the holder's likely shape. */
export function kindOf(holder: object): number {
  const prototype = (Object.getPrototypeOf(holder) as object | null) ?? Object;
  // Object literals all share a prototype. Their first key is a cheap hint of their shape.
  let firstKey = '';
  if (prototype === Object.prototype) for (firstKey in holder) break;
  if (prototype === last.prototype && firstKey === last.firstKey) return last.kind;

  let kinds = kindsByPrototype.get(prototype);
  if (!kinds) kindsByPrototype.set(prototype, (kinds = new Map()));
  if (!kinds.has(firstKey) && sitesOfKinds.length < KIND_COUNT) {
    kinds.set(firstKey, sitesOfKinds.push(new Map()) - 1);
  }
  last.prototype = prototype;
  last.firstKey = firstKey;
  return (last.kind = kinds.get(firstKey) ?? SHARED_KIND);
}

export function siteOf(kind: number, key: string): number {
  const sites = sitesOfKinds[kind]!;
  const site = sites.get(key);
  if (site !== undefined) return site;
  const name = siteNames[sitesDealt];
  // One long array must not use up every site, and its elements gain little from one.
  if (kind === SHARED_KIND || name === undefined || /^\d/.test(key)) return SHARED_SITE;
  siteKeys[name] = key;
  const dealt = FIRST_OWN_SITE + sitesDealt++;
  sites.set(key, dealt);
  return dealt;
}
