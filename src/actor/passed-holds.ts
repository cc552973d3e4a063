// A seek stops at a hold. So that a move can be entered again beyond one, a play notes when it passed each.

import { checkObject, checkWhole, reject } from '../errors.js';
import type { Run } from '../runtime/run.js';
import type { AnimationCore } from '../stage/animation-core.js';

/** The holds that a play has passed at one moment. */
export interface PassedHold {
  /** The move's time, in 1/720000 s. */
  readonly units: number;
  /** Which they were of those that were listening then, from 0. */
  readonly heard: readonly number[];
}

/** A move that loops over a hold must not grow for ever. */
const MOST_NOTED = 64;

type HoldRun = Run & { hasHeard: boolean };

function listening({ root }: AnimationCore): HoldRun[] {
  const holds: HoldRun[] = [];
  root.visit((run) => void (run.isHolding && holds.push(run as HoldRun)));
  return holds;
}

/** Adds those that have heard, and are about to be passed. */
export function withHeard(
  passed: readonly PassedHold[],
  animation: AnimationCore,
): readonly PassedHold[] {
  const units = Math.round(animation.now);
  const heard = listening(animation).flatMap(({ hasHeard }, index) => (hasHeard ? index : []));
  return passed.length < MOST_NOTED ? [...passed, { units, heard }] : passed;
}

/** Passes those holds again, as far as the move still has them. */
export function passAgain(animation: AnimationCore, { heard }: PassedHold): void {
  listening(animation).forEach((hold, index) => (hold.hasHeard = heard.includes(index)));
  animation.act(({ root }) => root.passHolds(), animation);
  animation.refresh();
}

export function readPassedHolds(what: string, given: unknown): PassedHold[] {
  if (!Array.isArray(given) || given.length > MOST_NOTED)
    reject(what, `an array of at most ${MOST_NOTED}`, given);
  return given.map((entry: PassedHold) => {
    const { units, heard } = checkObject(`${what}: an entry`, entry);
    if (!Array.isArray(heard)) reject(`${what}: heard`, 'an array', heard);
    return {
      units: checkWhole(`${what}: units`, units, 0),
      heard: heard.map((index) => checkWhole(`${what}: an index`, index, 0)),
    };
  });
}
