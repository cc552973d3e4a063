/** Cuts a list before each item that `startsGroup` picks. */
export function cutBefore<T>(
  items: readonly T[],
  startsGroup: (item: T, previous: T) => boolean,
): T[][] {
  const groups: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || startsGroup(item, items[index - 1]!)) groups.push([item]);
    else groups.at(-1)!.push(item);
  });
  return groups;
}

/** The items of each key, with the keys in order of first appearance. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** How many items pass `test`, in a list where all that pass come first. A binary search. */
export function countLeading<T>(items: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
