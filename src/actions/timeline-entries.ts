// What a timeline is written with, besides actions.

import { checkString, describe, fail, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { type Action, ActionCore } from './action.js';

/** A label, or an action with its position. Only `timeline` takes one. */
export interface TimelineEntry<Target = unknown> {
  /** For the compiler only: what a target must have. */
  readonly '~entryTarget': (target: Target) => void;
}

/** Seconds, or text such as `'+=0.1'`, `'-=0.1'`, `'<'`, `'>'`, `'<0.1'`, `'open'` and `'open+=0.2'`. */
export type TimelinePosition = number | string;

/** What a position is measured from. */
export type Anchor =
  | { readonly of: 'start' | 'end' | 'previousStart' | 'previousEnd' }
  | { readonly of: 'label'; readonly name: string };

export interface ParsedPosition {
  readonly anchor: Anchor;
  /** Seconds, or with `percentOf` hundredths of that action's duration. It may be negative. */
  readonly offset: number;
  readonly percentOf: 'previous' | 'own' | undefined;
}

export class Label implements TimelineEntry {
  declare readonly '~entryTarget': (target: unknown) => void;
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export class Placed implements TimelineEntry {
  declare readonly '~entryTarget': (target: unknown) => void;
  readonly position: TimelinePosition;
  readonly parsed: ParsedPosition;
  readonly entry: ActionCore | Label;

  constructor(position: TimelinePosition, entry: ActionCore | Label) {
    this.position = position;
    this.parsed = parsePosition(position);
    this.entry = entry;
  }
}

export type Entry = ActionCore | Label | Placed;

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const POSITIONS =
  'seconds, or text such as "+=0.1", "-=0.1", "<", ">", "<0.1", "open" or "open+=0.2"';

function parsePosition(position: unknown): ParsedPosition {
  const refuse = (): never => reject('at(): position', POSITIONS, position);
  if (typeof position !== 'string' && typeof position !== 'number') refuse();
  if (typeof position === 'number' || NUMBER.test(position as string)) {
    if (Number(position) < 0)
      fail(`at(): the position ${position} is before the timeline's start.`);
    toUnits('at(): position', Number(position));
    return { anchor: { of: 'start' }, offset: Number(position), percentOf: undefined };
  }
  const { anchor, sign, amount } = splitPosition(position as string);
  if (amount === undefined) return { anchor: anchor ?? refuse(), offset: 0, percentOf: undefined };
  const isPercent = amount.endsWith('%');
  const digits = (isPercent ? amount.slice(0, -1) : amount).trim();
  if (!NUMBER.test(digits) || !Number.isFinite(Number(digits))) refuse();
  return {
    anchor: anchor ?? { of: 'end' },
    offset: sign === '-=' ? -Number(digits) : Number(digits),
    percentOf: isPercent ? (sign ? 'own' : 'previous') : undefined,
  };
}

/** Into what it is measured from, "+=" or "-=", and how far. Any of them may be missing. */
function splitPosition(text: string): { anchor?: Anchor; sign?: string; amount?: string } {
  const signAt = text.search(/[+-]=/);
  const head = signAt < 0 ? text : text.slice(0, signAt);
  const tail =
    signAt < 0 ? {} : { sign: text.slice(signAt, signAt + 2), amount: text.slice(signAt + 2) };
  if (head === '') return tail;
  if (head[0] !== '<' && head[0] !== '>') return { anchor: { of: 'label', name: head }, ...tail };
  const anchor: Anchor = { of: head[0] === '<' ? 'previousStart' : 'previousEnd' };
  return head.length > 1 ? { anchor, amount: text.slice(1) } : { anchor, ...tail };
}

/**
 * Gives an action or a label its position in a `timeline`. A number is seconds from the start, and
 * the numbers in a text are seconds too, unless they end in `%`.
 *
 * @example
 * const [slide, fade] = [to({ x: 100 }, 1), to({ alpha: 1 }, 1)];
 * console.log(timeline(slide, at(0.5, fade)).duration); // 1.5
 * console.log(timeline(slide, at('-=0.25', fade)).duration); // 1.75
 * console.log(timeline(slide, at('<', fade)).duration); // 1
 */
export function at<Target = unknown>(
  position: TimelinePosition,
  entry: Action<Target> | TimelineEntry<Target>,
): TimelineEntry<Target> {
  if (entry instanceof ActionCore || entry instanceof Label) return new Placed(position, entry);
  reject('at(): its second argument', 'an action or a label', entry);
}

/**
 * Names a time in a `timeline`, for `at` and `seek`. On its own it stands at the timeline's end so
 * far.
 *
 * @example
 * const intro = timeline(to({ x: 100 }, 1), label('ready'), to({ alpha: 1 }, 1));
 * const title = { x: 0, alpha: 0 };
 * new Stage().play(title, intro).seek('ready');
 * console.log(title); // { x: 100, alpha: 0 }
 */
export function label(name: string): TimelineEntry {
  checkString('label(): name', name);
  if (name === '' || NUMBER.test(name) || /^[<>]|[+-]=/.test(name))
    fail(`label(): ${describe(name)} cannot be a name, since it would be read as a position.`);
  return new Label(name);
}
