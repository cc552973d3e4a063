import type { Scheduled } from './scheduled.js';

export interface Turn {
  /** The key of its mark, counted from the start of the tick. */
  readonly rank: number;
  /** Its animation's place in the order started. */
  readonly order: number;
}

/** Turns that come out in order. Its rank and order are those of the first, or else Infinity. */
export interface Turns extends Turn {
  /** Takes the first turn out, and returns whose it is. */
  shift(): Scheduled;
}

/** The one order of turns. */
export const precedes = (turn: Turn, rank: number, order: number): boolean =>
  turn.rank < rank || (turn.rank === rank && turn.order < order);

/** Low enough that dividing a sort key by the count of turns is never rounded up to a whole number. */
const MAX_SORT_KEY = 1e15;

/** Used again by every sort, which would otherwise make garbage on most ticks. */
let sortKeys = new Float64Array(0);

/** The indexes of the first `count` turns, in their order. Good until the next call. */
export function sortedPlaces(
  ranks: readonly number[],
  orders: readonly number[],
  count: number,
): Float64Array {
  if (sortKeys.length < count) sortKeys = new Float64Array(count * 2);
  const keys = sortKeys.subarray(0, count);
  let greatestRank = 0;
  let leastOrder = orders[0]!;
  let greatestOrder = leastOrder;
  for (let at = 0; at < count; at++) {
    greatestRank = Math.max(greatestRank, ranks[at]!);
    leastOrder = Math.min(leastOrder, orders[at]!);
    greatestOrder = Math.max(greatestOrder, orders[at]!);
  }
  const orderCount = greatestOrder - leastOrder + 1;
  if ((greatestRank + 2) * orderCount * count > MAX_SORT_KEY)
    return sortByComparing(keys, ranks, orders);
  // Rank, order and place in one number: sorting numbers is several times as fast as comparing.
  for (let at = 0; at < count; at++)
    keys[at] = ((ranks[at]! + 1) * orderCount + (orders[at]! - leastOrder)) * count + at;
  keys.sort();
  for (let at = 0; at < count; at++) keys[at]! -= Math.floor(keys[at]! / count) * count;
  return keys;
}

function sortByComparing(
  places: Float64Array,
  ranks: readonly number[],
  orders: readonly number[],
): Float64Array {
  for (let at = 0; at < places.length; at++) places[at] = at;
  return places.sort((a, b) => ranks[a]! - ranks[b]! || orders[a]! - orders[b]!);
}
