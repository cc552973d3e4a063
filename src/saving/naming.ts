import type { Naming } from './encoder.js';
import type { Moment } from './moment.js';
import { TRACKED } from './parts.js';
import { Listing } from './tracking/listing.js';
import type { TrackedState } from './tracking/state.js';

/** What is done about the things that a file cannot hold. */
export interface Fallbacks {
  unnamed(target: object): unknown;
  unsavable(what: string): unknown;
}

/** An object goes by the name that it was given among the targets, or else by its tracked path. */
export function namingFor(
  moment: Moment,
  given: ReadonlyMap<object, string>,
  fallbacks: Fallbacks,
): Naming {
  const tracked = moment.parts.get(TRACKED) as TrackedState | undefined;
  const listing = tracked && new Listing(tracked);
  const trackedTargets = new Set<object>();
  const owners = new Map<string, object>();
  if (listing) for (const [object, name] of given) owners.set(name, object);

  /** A name that two objects would share is no name. */
  function trackedName(object: object): string | undefined {
    const name = listing?.nameOf(object);
    if (name === undefined) return undefined;
    if (!owners.has(name)) owners.set(name, object);
    return owners.get(name) === object ? name : undefined;
  }

  return {
    givenName: (value) => given.get(value),
    trackedName,
    target(target) {
      const name = given.get(target);
      if (name !== undefined) return name;
      trackedTargets.add(target);
      return trackedName(target) ?? fallbacks.unnamed(target);
    },
    isTarget: (value) => given.has(value) || trackedTargets.has(value),
    unsavable: fallbacks.unsavable,
  };
}
