// Version 1's states are nested arrays that do not say what they are of. These take them apart.

import { checkNumber, fail, isObject } from '../../errors.js';

export const misfit = (): never => fail('its state does not fit its action.');

export function fieldsOf(state: unknown, count?: number): unknown[] {
  return Array.isArray(state) && state.length === (count ?? state.length) ? state : misfit();
}

const PHASES: readonly string[] = ['waiting', 'running', 'ended'];

export function nameAt(names: readonly string[], index: unknown): string {
  return (typeof index === 'number' ? names[index] : undefined) ?? misfit();
}

export const phaseOf = (phase: unknown): string => nameAt(PHASES, phase);

/** The state of each of `count` branches. They were kept as a balanced tree of pairs. */
export function branchStates(state: unknown, count: number): unknown[] {
  if (count < 2) return count === 1 ? [state] : [];
  const [left, right] = fieldsOf(state, 2);
  return branchStates(left, count >> 1).concat(branchStates(right, count - (count >> 1)));
}

/** Steps or passes in a row that ended in one state. */
export interface Past {
  readonly state: unknown;
  /** Negative if they differed, and the state only stands in for them. */
  readonly count: number;
}

/** Oldest first. It was written as `{"past": [[state, count], …]}`, newest first. */
export function pastOf(json: unknown): Past[] {
  if (!isObject(json)) return misfit();
  if (json.is === 'undefined') return [];
  return fieldsOf(json.past)
    .map((link) => fieldsOf(link, 2))
    .map(([state, count]) => ({ state, count: checkNumber('A count', count) }))
    .reverse();
}

/** Where one pass over some steps stands. */
export interface Pass {
  /** Of each step so far. The last is under way. */
  readonly states: readonly unknown[];
  /** When that one began, in units. */
  readonly start: number;
}

export function sequenceState(state: unknown): Pass {
  const [index, start, past, current] = fieldsOf(state, 4);
  const behind = pastOf(past);
  if (behind.length !== index) misfit();
  return {
    states: [...behind.map((step) => step.state), current],
    start: checkNumber("A step's start", start),
  };
}
