// How an action is stored: see docs/formats.md. The names used by a format never change.

import { checkNumber, describe, reject } from '../errors.js';
import type { Phase } from '../runtime/leaf.js';
import { UNITS_PER_SECOND } from '../time.js';
import type { Action, ActionCore } from './action.js';

/** Where one play of an action stands, in named fields. A field that is undefined is left out. */
export type Place = Readonly<Record<string, unknown>>;

/** A description's fields, as read from a file. They are unchecked, like a caller's arguments. */
export type Arguments = Readonly<Record<string, never>>;

/** What a format may ask about inner actions. */
export interface Places {
  write(action: ActionCore, state: unknown): Place;
  read(action: ActionCore, place: unknown): unknown;
  isReleased(target: object): boolean;
}

/** It is kept apart from the action's class, so that a game that never saves does not carry it. */
export interface ActionFormat<Kind extends ActionCore = ActionCore, State = unknown> {
  /** The arguments that it was made from, by name. Wrap the game's own data in a `GameValue`. */
  describe(action: Kind): Readonly<Record<string, unknown>>;
  /** Undefined if it is made of the game's functions, and so can be saved only within a move. */
  make: ((fields: Arguments) => Action<never>) | undefined;
  /** What must stay the same for a saved place to fit, besides its kind, length and inner actions. */
  outline?(action: Kind): unknown;
  writePlace(action: Kind, state: State, places: Places): Place;
  readPlace(action: Kind, place: Place, places: Places): State;
}

export const toSeconds = (units: number): number => units / UNITS_PER_SECOND;

export function readTime(what: string, seconds: unknown): number {
  return Math.round(checkNumber(what, seconds) * UNITS_PER_SECOND);
}

export function readChoice<const Choice>(
  what: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  reject(what, `one of ${choices.map(describe).join(', ')}`, value);
}

export const readPhase = (place: Place): Phase =>
  readChoice('phase', place.phase, ['waiting', 'running', 'ended']);

export function readList(what: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : reject(what, 'an array', value);
}

/** A flag is written only when it is set. */
export const flag = (value: boolean): true | undefined => value || undefined;

/** A part of a description that has a maker of its own, and is neither an action nor a value. */
export class Tagged {
  readonly kind: string;
  readonly fields: object;

  constructor(kind: string, fields: object) {
    this.kind = kind;
    this.fields = fields;
  }
}
