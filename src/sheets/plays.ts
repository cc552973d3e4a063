// Lays out a clip's passes: round and round, or back and forth.
import { checkImageCount } from './limits.js';
import { quote } from './names.js';

/** One pass that loops cleanly. A ping-pong shows neither end twice: 0 1 2 1. */
export function cycleOf<T>(items: T[], isPingPong: boolean): T[] {
  return isPingPong ? items.concat(items.slice(1, -1).reverse()) : items;
}

/** Each direction of a ping-pong is one play: 0 1 2, then 1 0, then 1 2. No count is one cycle. */
export function repeated<T>(clip: string, cycle: T[], isPingPong: boolean, plays?: number): T[] {
  const turns = isPingPong && cycle.length > 1;
  const count = turns && plays ? 1 + (plays * cycle.length) / 2 : cycle.length * (plays ?? 1);
  checkImageCount(`Clip ${quote(clip)}`, count);
  return Array.from({ length: count }, (_, index) => cycle[index % cycle.length]!);
}
