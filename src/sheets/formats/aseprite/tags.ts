// Tags as the file lists them: sprite by sprite, and within a sprite by their first frames.
import type { Field } from '../../syntax/field.js';
import type { SheetEvent } from '../../types.js';
import { userEvent } from './user-data.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

export interface Tag {
  name: string;
  /** Where it is in the file, for messages. */
  place: string;
  /** Positions on its own sprite's timeline, from 0. Both are included. */
  from: number;
  to: number;
  direction: string;
  repeat: number | undefined;
  event: SheetEvent | undefined;
}

export function readTag(tag: Field): Tag {
  const name = tag.get('name').text();
  const from = tag.get('from').whole(0);
  const to = tag.get('to').whole(from);
  const direction = tag.get('direction').optional?.text().trim().toLowerCase() ?? 'forward';
  if (!DIRECTIONS.includes(direction)) {
    tag.get('direction').reject(`one of ${DIRECTIONS.join(', ')}`);
  }
  const repeat = tag.get('repeat').optional?.whole(0) || undefined;
  return { name, place: tag.place, from, to, direction, repeat, event: userEvent(tag, name) };
}

export function lengthOf({ from, to }: Tag): number {
  return to - from + 1;
}

/** The last position that any of the tags covers, or -1. */
export function reachOf(tags: readonly Tag[]): number {
  return tags.reduce((reach, { to }) => Math.max(reach, to), -1);
}

/**
 * Aseprite sorts a sprite's tags by first frame, and the longer first. A tag that breaks this
 * order must be the first of another sprite.
 */
export function breaksOrder(tag: Tag, previous: Tag): boolean {
  return tag.from < previous.from || (tag.from === previous.from && tag.to > previous.to);
}

/** Whether the tags cover each of `count` positions exactly once. */
export function tile(tags: readonly Tag[], count: number): boolean {
  const covered = tags.reduce((sum, tag) => sum + lengthOf(tag), 0);
  return covered === count && reachOf(tags) === count - 1 && !anyOverlap(tags);
}

export function anyOverlap(tags: readonly Tag[]): boolean {
  const sorted = tags.toSorted((a, b) => a.from - b.from);
  return sorted.some((tag, index) => index > 0 && tag.from <= sorted[index - 1]!.to);
}
