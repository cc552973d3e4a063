import type { Action, ActionCore, Checks } from '../actions/action.js';
import { Decorator, asFinite } from '../actions/composite.js';
import { checkHas } from '../actions/form.js';
import { type ActionFormat, flag, readChoice, readTime, toSeconds } from '../actions/format.js';
import { reverse } from '../actions/reverse.js';
import { Wait } from '../actions/wait.js';
import { checkNumber, checkString, checkWhole, fail, reject } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { MAX_SECONDS, UNITS_PER_SECOND } from '../time.js';
import { ScrubRun, type ScrubState } from './scrub-run.js';

export class Scrub extends Decorator {
  readonly key: string;
  private readonly label: string;

  constructor(body: ActionCore, key: string) {
    super(Infinity, body);
    this.key = key;
    this.label = `scrub(): "${key}"`;
  }

  get kind(): string {
    return 'scrub';
  }

  override get isEndless(): boolean {
    return true;
  }

  spawn(scope: Scope): Run {
    return new ScrubRun(this, scope, this.body);
  }

  reversed(): never {
    fail('A scrub is endless, and has no reverse.');
  }

  /** Its body's timing follows from the target, so nothing can be told of it without one. */
  withSteps(): ActionCore {
    return new Wait(0);
  }

  override check(target: object, first: boolean): void {
    checkHas(this.label, target, this.key);
    super.check(target, first);
  }

  override gatherChecks(checks: Checks): boolean {
    checks.set(this, this);
    return super.gatherChecks(new Map());
  }

  /** The time that the target asks for, in units, before it is wrapped. */
  read(target: object): number {
    const seconds = (target as Record<string, number>)[this.key]!;
    if (Math.abs(seconds) <= MAX_SECONDS && typeof seconds === 'number')
      return Math.round(seconds * UNITS_PER_SECOND);
    checkNumber(`${this.label} on the target`, seconds);
    reject(`${this.label} on the target`, 'within 1e9 seconds of 0', seconds);
  }
}

/**
 * Plays an action by a property in place of the clock, for ever. Once a tick it reads `target[key]`
 * as the action's time in seconds, which wraps round at the action's end. Events fire as they are
 * crossed, either way. The action must be one that `reverse` accepts.
 *
 * @example
 * const stage = new Stage();
 * const hero = { strides: 0, image: '' };
 * stage.play(hero, scrub(flipbook(['left', 'right'], { fps: 2 }), 'strides'));
 * hero.strides = 3.75;
 * stage.step();
 * console.log(hero.image); // right
 */
export function scrub<Target, Key extends string>(
  action: Action<Target>,
  key: Key,
): Action<Target & Record<Key, number>> {
  const body = asFinite('scrub', action);
  checkString('scrub(): key', key);
  if (body.length === 0) fail('scrub() cannot take an action of no length.');
  try {
    reverse(body);
  } catch (error) {
    fail((error as Error).message.replace('reverse()', 'scrub()'));
  }
  return new Scrub(body, key);
}

export const scrubFormat: ActionFormat<Scrub, ScrubState> = {
  describe: ({ body, key }) => ({ action: body, key }),
  make: ({ action, key }) => scrub(action!, key!),
  writePlace: ({ body }, state, places) => ({
    phase: state.phase,
    lap: state.lap,
    time: toSeconds(state.bodyTime),
    peeking: flag(state.isPeeking),
    body: places.write(body, state.body),
  }),
  readPlace: ({ body }, place, places) => ({
    phase: readChoice('phase', place.phase, ['waiting', 'starting', 'running']),
    lap: place.lap === undefined ? undefined : checkWhole('lap', place.lap),
    bodyTime: readTime('time', place.time),
    isPeeking: place.peeking === true,
    body: places.read(body, place.body),
  }),
};
