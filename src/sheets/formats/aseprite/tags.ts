// Tags as the file lists them: sprite by sprite, and within a sprite by their first frames.
import { countLeading, cutBefore } from '../../lists.js';
import type { Field } from '../../syntax/field.js';
import type { SheetEvent } from '../../types.js';
import { userEvent } from './user-data.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Positions on a sprite's timeline, from 0. Both ends are included. */
export interface Span {
  from: number;
  to: number;
}

export interface Tag extends Span {
  name: string;
  /** Where it is in the file, for messages. */
  place: string;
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
export function lastCoveredBy(tags: readonly Tag[]): number {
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
export function coverEachOnce(tags: readonly Tag[], count: number): boolean {
  const covered = tags.reduce((sum, tag) => sum + lengthOf(tag), 0);
  return covered === count && lastCoveredBy(tags) === count - 1 && !anyOverlap(tags);
}

/** Tags that overlap and are out of order are unlikely to be one sprite's. */
export function suggestSeveralSprites(tags: readonly Tag[]): boolean {
  return anyOverlap(tags) && cutBefore(tags, breaksOrder).length > 1;
}

function anyOverlap(tags: readonly Tag[]): boolean {
  const sorted = tags.toSorted((a, b) => a.from - b.from);
  return sorted.some((tag, index) => index > 0 && tag.from <= sorted[index - 1]!.to);
}

/** Whether each span is exactly the frames of some tag. */
export function eachIsTagged(spans: readonly Span[], tags: readonly Tag[]): boolean {
  const keyOf = ({ from, to }: Span): string => `${from} ${to}`;
  const tagged = new Set(tags.map(keyOf));
  return spans.every((span) => tagged.has(keyOf(span)));
}

/** Whether a tag runs from one of the spans, which are in order, into a later one. */
export function anyCrosses(tags: readonly Tag[], spans: readonly Span[]): boolean {
  const spanAt = (position: number): number =>
    Math.max(countLeading(spans, ({ from }) => from <= position) - 1, 0);
  return tags.some(({ from, to }) => spanAt(from) !== spanAt(to));
}
