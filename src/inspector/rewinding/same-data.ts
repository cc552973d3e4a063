import { isObject } from '../../errors.js';

/** Whether two results of a game's `save` hold the same. Functions cannot be told apart. */
export function isSameData(first: unknown, second: unknown): boolean {
  const compared = new Set<object>();
  const pairs: [unknown, unknown][] = [[first, second]];
  // Not recursive, since a linked list may be deeper than the stack.
  for (const [one, other] of pairs) {
    if (Object.is(one, other)) continue;
    if (typeof one === 'function' && typeof other === 'function') continue;
    if (!isObject(one) || !isObject(other)) return false;
    if (compared.has(one)) continue;
    compared.add(one);
    const [ours, theirs] = [contentsOf(one), contentsOf(other)];
    if (ours.length !== theirs.length) return false;
    for (let index = 0; index < ours.length; index++) pairs.push([ours[index], theirs[index]]);
  }
  return true;
}

function contentsOf(object: object): ArrayLike<unknown> {
  if (Array.isArray(object)) return object;
  if (object instanceof Map || object instanceof Set) return [...object];
  if (object instanceof ArrayBuffer) return new Uint8Array(object);
  if (ArrayBuffer.isView(object))
    return new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
  return Object.entries(object).flat();
}
