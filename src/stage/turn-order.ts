import type { Link } from '../dispatcher/list.js';

export interface Turn {
  /** The key of its mark, counted from the start of the tick. */
  readonly rank: number;
  /** Its animation's place in the order started. */
  readonly order: number;
}

/** The one order of turns. */
export const precedes = (turn: Turn, rank: number, order: number): boolean =>
  turn.rank < rank || (turn.rank === rank && turn.order < order);

/** Low enough that dividing a sort key by the count of turns is never rounded up to a whole number. */
const MAX_SORT_KEY = 1e15;

// Used again by every sort, which would otherwise make garbage on most ticks.
const turns: ((Turn & Link) | undefined)[] = [];
let sortKeys = new Float64Array(0);

/** Puts a list of turns in order. */
export function sortTurns(head: Link): void {
  let count = 0;
  for (let link = head.after!; link !== head; link = link.after!)
    turns[count++] = link as Turn & Link;
  const places = sortedPlaces(count);
  let last = head;
  for (let at = 0; at < count; at++) {
    const turn = turns[places[at]!]!;
    turn.before = last;
    last = last.after = turn;
  }
  last.after = head;
  head.before = last;
  turns.fill(undefined, 0, count);
}

function sortedPlaces(count: number): Float64Array {
  if (sortKeys.length < count) sortKeys = new Float64Array(count * 2);
  const keys = sortKeys.subarray(0, count);
  let greatestRank = 0;
  let leastOrder = turns[0]!.order;
  let greatestOrder = leastOrder;
  for (let at = 0; at < count; at++) {
    const { rank, order } = turns[at]!;
    if (rank > greatestRank) greatestRank = rank;
    if (order < leastOrder) leastOrder = order;
    if (order > greatestOrder) greatestOrder = order;
  }
  const orderCount = greatestOrder - leastOrder + 1;
  if ((greatestRank + 2) * orderCount * count > MAX_SORT_KEY) {
    for (let at = 0; at < count; at++) keys[at] = at;
    return keys.sort((a, b) => (precedes(turns[a]!, turns[b]!.rank, turns[b]!.order) ? -1 : 1));
  }
  // Rank, order and place in one number: sorting numbers is several times as fast as comparing.
  for (let at = 0; at < count; at++) {
    const { rank, order } = turns[at]!;
    keys[at] = ((rank + 1) * orderCount + (order - leastOrder)) * count + at;
  }
  keys.sort();
  for (let at = 0; at < count; at++) keys[at]! -= Math.floor(keys[at]! / count) * count;
  return keys;
}
