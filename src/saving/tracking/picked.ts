// The properties that `track` is told to pick. They may be accessors, as an engine's sprite has.

import { checkString, didYouMean, fail, isObject, reject } from '../../errors.js';
import { type Copy, dataKindOf, sameItems } from '../../runtime/copies.js';

type Holder = Record<string, unknown>;

const AXES = ['x', 'y', 'z', 'w'];

/** The object that has the last key of a path such as `scale.x`. */
function holderOf(object: object, path: string): { holder: Holder; key: string } | undefined {
  let holder: unknown = object;
  for (let key = path; isObject(holder);) {
    const dot = key.indexOf('.');
    if (dot < 0 || key in holder) return { holder, key };
    holder = holder[key.slice(0, dot)];
    key = key.slice(dot + 1);
  }
  return undefined;
}

/** Checks the keys, and takes an engine's point or vector as its axes. */
export function picksFor(object: object, keys: readonly string[]): string[] {
  if (!Array.isArray(keys)) reject('track(): keys', 'an array of property names', keys);
  const picks = keys.flatMap((path: string) => {
    if (checkString('track(): a key', path).split('.').includes('__proto__'))
      fail(`track(): "${path}" cannot be tracked.`);
    const { holder, key } = holderOf(object, path) ?? { holder: {} as Holder, key: path };
    if (!(key in holder)) {
      const hint = didYouMean(key, Object.keys(holder));
      fail(`track(): "${path}" is not a property of the object.${hint}`);
    }
    const value = holder[key];
    if (!isObject(value) || dataKindOf(value)) return [path];
    const axes = AXES.filter((axis) => typeof value[axis] === 'number');
    return axes.length < 2 ? [path] : axes.map((axis) => `${path}.${axis}`);
  });
  return [...new Set(picks)];
}

/** It is `earlier` if that says the same. */
export function copyPicked(object: object, picks: readonly string[], earlier?: Copy): Copy {
  const values = picks.map((path) => {
    const found = holderOf(object, path);
    return found?.holder[found.key];
  });
  const isSame = earlier?.keys === picks && sameItems(earlier.values, values);
  return isSame ? earlier : { kind: 'object', keys: picks, values };
}

export function putBackPicked(object: object, { keys, values }: Copy): void {
  keys.forEach((path, index) => {
    const found = holderOf(object, path);
    if (found && !Object.is(found.holder[found.key], values[index]))
      Reflect.set(found.holder, found.key, values[index]);
  });
}

/** The objects inside a picked one that have picked properties, such as a sprite's `scale`, by path. */
export function innerHolders(object: object, picks: readonly string[]): [string, object][] {
  return picks.flatMap((path): [string, object][] => {
    const found = holderOf(object, path);
    if (!found || found.key === path) return [];
    return [[path.slice(0, -found.key.length - 1), found.holder]];
  });
}
