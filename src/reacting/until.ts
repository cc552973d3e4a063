import { type Action, ActionCore } from '../actions/action.js';
import { type ActionFormat, flag, readPhase, readTime, toSeconds } from '../actions/format.js';
import { checkObject, checkString, fail, reject } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { NO_TRAITS, type Traits } from '../runtime/traits.js';
import { HoldRun, type HoldState } from './hold-run.js';
import type { Condition } from './holds.js';

/** Options of `until`, when it waits for an event. */
export interface UntilOptions {
  /** Only an event whose target is this step's passes the hold. */
  own?: boolean | undefined;
}

const TRAITS: Traits = { ...NO_TRAITS, isOpenEnded: true, forwardOnly: 'until' };

export class Until extends ActionCore {
  readonly condition: Condition;

  constructor(condition: Condition) {
    super(Infinity);
    this.condition = condition;
  }

  get kind(): string {
    return 'until';
  }

  override get isEndless(): boolean {
    return false;
  }

  override get traits(): Traits {
    return TRAITS;
  }

  spawn(scope: Scope): Run {
    return new HoldRun(this, scope);
  }

  reversed(): never {
    fail('A hold only plays forwards.');
  }
}

/**
 * Waits for the next event of this name, and costs nothing meanwhile. What follows plays as if it
 * had been given to `play` at that moment.
 *
 * @example
 * const stage = new Stage();
 * const door = { x: 0 };
 * stage.play(door, sequence(until('open'), to({ x: 60 }, 1)));
 * stage.advance(1);
 * stage.emit('open');
 * stage.advance(0.5);
 * console.log(door.x); // 30
 */
export function until(name: string, options?: UntilOptions): Action;
/**
 * Waits until `test` returns true. It is asked once a tick, after `onTick`.
 *
 * @example
 * const landed = until((hero: { y: number }) => hero.y >= 0);
 * const crouchOnLanding = sequence(landed, set({ image: 'crouch' }));
 */
export function until<Target = unknown>(test: (target: Target) => boolean): Action<Target>;
export function until(given: unknown, options: UntilOptions = {}): Action {
  const { own = false } = checkObject('until(): options', options);
  if (typeof own !== 'boolean') reject('until(): own', 'true or false', own);
  if (typeof given === 'function') return new Until({ test: given as (target: object) => boolean });
  if (typeof given !== 'string')
    reject('until(): its argument', "an event's name or a function", given);
  return new Until({ name: given, own });
}

export const untilFormat: ActionFormat<Until, HoldState> = {
  describe: ({ condition }) =>
    'test' in condition
      ? { test: condition.test }
      : { name: condition.name, own: flag(condition.own) },
  make: ({ name, own }) => until(checkString('until(): name', name), { own }),
  writePlace: (_action, { phase, length, isOpened }) => ({
    phase,
    opened: flag(isOpened),
    duration: length < Infinity ? toSeconds(length) : undefined,
  }),
  readPlace(_action, place) {
    const phase = readPhase(place);
    const hasLength = phase === 'ended' || place.duration !== undefined;
    const length = hasLength ? Math.max(0, readTime('duration', place.duration)) : Infinity;
    return { phase, length, isOpened: place.opened === true };
  },
};
