import { type Action, ActionCore, type Checks } from '../actions/action.js';
import { checkHas } from '../actions/form.js';
import { type ActionFormat, type Place, flag, readChoice, readPhase } from '../actions/format.js';
import { GONE, TargetReference } from '../actions/with-target.js';
import { type KnownCurve, easeInPlace } from '../easing/curves.js';
import { decayBy } from '../easing/math.js';
import { type Easing, easingFunction } from '../easing/named.js';
import {
  checkNumber,
  checkObject,
  checkString,
  checkWhole,
  didYouMean,
  fail,
  reject,
} from '../errors.js';
import { register } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { type FollowAction, FollowRun, type FollowState } from './follow-run.js';
import type { Aim, TetherState } from './tether.js';

/** Either `halfLife`, to follow for ever, or `duration`, to home in. */
export type FollowOptions<Key extends string = string> = {
  /** Added to the leader's values: one number for all, or one for each key. */
  offset?: number | { readonly [Name in Key]?: number } | undefined;
} & (
  | {
      /** The seconds in which the gap to the leader halves. At 0 there is no gap. */
      halfLife: number;
      duration?: undefined;
      easing?: undefined;
    }
  | {
      /** The seconds after which it is exactly on the leader, and ends. */
      duration: number;
      easing?: Easing | undefined;
      halfLife?: undefined;
    }
);

type Pull = { readonly halfLife: number } | { readonly easing: KnownCurve };

export class Follow extends ActionCore implements FollowAction {
  readonly leader: object;
  readonly keys: readonly string[];
  readonly aims: readonly Aim[];
  readonly pull: Pull;

  constructor(leader: object, keys: string[], offsets: number[], length: number, pull: Pull) {
    super(length);
    this.leader = leader;
    this.keys = keys;
    this.aims = keys.map((key, index) => ({ leader, key, offset: offsets[index]! }));
    this.pull = pull;
  }

  get kind(): string {
    return 'follow';
  }

  get homesIn(): boolean {
    return 'easing' in this.pull;
  }

  spawn(scope: Scope): Run {
    return new FollowRun(this, scope);
  }

  reversed(): never {
    fail('reverse(): follow() depends on values that are not known until it plays.');
  }

  gapLeft(since: number, elapsed: number): number {
    const { pull, length } = this;
    if ('halfLife' in pull) {
      const seconds = (elapsed - since) / UNITS_PER_SECOND;
      return seconds > 0 ? decayBy((seconds / pull.halfLife) * Math.LN2) : 1;
    }
    register[0] = length === 0 ? 1 : elapsed / length;
    easeInPlace(pull.easing, register);
    return 1 - register[0];
  }

  override check(target: object, first: boolean): void {
    for (const key of this.keys) {
      checkHas(`follow(): "${key}"`, target, key);
      if (first) checkNumber(`follow(): "${key}" on the target`, target[key as never]);
    }
  }

  override gatherChecks(checks: Checks): boolean {
    checks.set(this, this);
    return true;
  }
}

/**
 * Moves the target's `keys` towards those of `leader`. With `halfLife` it is endless, and the gap
 * halves in each `halfLife` seconds. With `duration` it arrives after that many seconds.
 *
 * It takes those properties over, as `to` does. Followers move after the animations of each tick,
 * each after its leader.
 *
 * @example
 * const stage = new Stage();
 * const [hero, camera] = [{ x: 100 }, { x: 0 }];
 * stage.play(camera, follow(hero, ['x'], { halfLife: 0.5 }));
 * stage.advance(1);
 * console.log(Math.round(camera.x)); // 75
 */
export function follow<const Key extends string>(
  leader: { readonly [Name in NoInfer<Key>]: number },
  keys: Key | readonly Key[],
  options: FollowOptions<NoInfer<Key>>,
): Action<Record<Key, number>> {
  checkObject('follow(): leader', leader);
  const names = namesOf(keys);
  for (const key of names) checkLeader(leader, key);
  return makeFollow(leader, names, options);
}

/** It does not look at the leader, since a restore must not. */
function makeFollow(leader: object, names: string[], options: FollowOptions): Follow {
  const { halfLife, duration, easing, offset = 0 } = checkObject('follow(): options', options);
  const offsets = offsetsOf(offset, names);
  if ((halfLife === undefined) === (duration === undefined))
    fail('follow() needs either a halfLife, to follow for ever, or a duration, to home in.');
  if (duration !== undefined) {
    const length = toUnits('follow(): duration', duration);
    return new Follow(leader, names, offsets, length, { easing: easingFunction(easing) });
  }
  if (easing !== undefined) fail('follow(): an easing goes with a duration, not with a halfLife.');
  const pull = { halfLife: checkNumber('follow(): halfLife', halfLife, 0) };
  return new Follow(leader, names, offsets, Infinity, pull);
}

function namesOf(keys: unknown): string[] {
  const list: unknown = typeof keys === 'string' ? [keys] : keys;
  if (!Array.isArray(list) || list.length === 0) reject('follow(): keys', 'a list of names', keys);
  const names = new Set(Array.from(list, (key) => checkString('follow(): a key', key)));
  if (names.has('__proto__')) fail('follow(): "__proto__" cannot be animated.');
  return [...names];
}

function checkLeader(leader: object, key: string): void {
  if (key in leader) return;
  fail(
    `follow(): "${key}" is not a property of the leader.${didYouMean(key, Object.keys(leader))}`,
  );
}

function offsetsOf(offset: unknown, keys: string[]): number[] {
  if (typeof offset === 'number') return keys.map(() => checkNumber('follow(): offset', offset));
  const given = checkObject('follow(): offset', offset) as Record<string, unknown>;
  for (const key of Object.keys(given)) {
    if (!keys.includes(key))
      fail(`follow(): the offset "${key}" is not among the keys.${didYouMean(key, keys)}`);
  }
  return keys.map((key) => checkNumber(`follow(): the offset "${key}"`, given[key] ?? 0));
}

function writeTether({ from, carried, standing, depth, tookOver }: TetherState): Place {
  return {
    from,
    carried: carried || undefined,
    standing: standing === 'owner' ? undefined : standing,
    depth: depth || undefined,
    tookOver: flag(tookOver),
  };
}

function readTether(key: string, place: unknown): TetherState {
  const saved = checkObject(`the property "${key}"`, place) as Place;
  return {
    from: checkNumber('from', saved.from),
    carried: checkNumber('carried', saved.carried ?? 0),
    standing: readChoice('standing', saved.standing ?? 'owner', ['owner', 'yielded', 'lost']),
    depth: checkWhole('depth', saved.depth ?? 0, 0),
    tookOver: saved.tookOver === true,
  };
}

export const followFormat: ActionFormat<Follow, FollowState> = {
  describe: ({ leader, keys, aims, pull, duration }) => ({
    leader: new TargetReference(leader),
    keys,
    offset: aims.some(({ offset }) => offset !== 0)
      ? Object.fromEntries(aims.map(({ key, offset }) => [key, offset]))
      : undefined,
    ...('easing' in pull ? { duration, easing: pull.easing } : pull),
  }),
  make: ({ leader, keys, ...options }) =>
    makeFollow(
      checkObject('follow(): leader', leader === null ? GONE : leader!),
      namesOf(keys),
      options as unknown as FollowOptions,
    ),
  outline: ({ keys }) => [...keys].sort(),
  writePlace: ({ keys }, { phase, followedTo, tethers }) => ({
    phase,
    followedUnits: followedTo || undefined,
    properties: tethers.length
      ? Object.fromEntries(tethers.map((tether, index) => [keys[index], writeTether(tether)]))
      : undefined,
  }),
  readPlace({ keys }, place) {
    const phase = readPhase(place);
    const properties =
      phase === 'waiting' ? undefined : (checkObject('properties', place.properties) as Place);
    return {
      phase,
      followedTo: checkNumber('followedUnits', place.followedUnits ?? 0),
      tethers: properties ? keys.map((key) => readTether(key, properties[key])) : [],
    };
  },
};
