import type { KnownCurve } from '../easing/curves.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { checkNumber, checkObject } from '../errors.js';
import type { Laggard } from '../runtime/claims.js';
import type { Scope } from '../runtime/context.js';
import { KEY_BEFORE_START, beginKey, endKey, instantKey, timeOfKey } from '../runtime/keys.js';
import type { Phase } from '../runtime/leaf.js';
import { type Mode, SCRUB_BACK, SEEK_AGAIN, UNDO_AGAIN, withoutUndoing } from '../runtime/modes.js';
import type { LabelTime, Run } from '../runtime/run.js';
import { type Undone, combine } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';
import type { Action, ActionCore, Mirror } from './action.js';
import { type NamesByTarget, addedNames } from './added-names.js';
import { Decorator, asFinite } from './composite.js';
import {
  type ActionFormat,
  type Place,
  flag,
  readChoice,
  readPhase,
  readTime,
  toSeconds,
} from './format.js';

export class Ease extends Decorator {
  readonly easing: KnownCurve;
  /** The curve is mirrored, as `reverse` leaves it. */
  readonly backwards: boolean;
  private foundNames: NamesByTarget | undefined = undefined;

  constructor(body: ActionCore, easing: KnownCurve, backwards: boolean) {
    super(body.length, body);
    this.easing = easing;
    this.backwards = backwards;
  }

  get kind(): string {
    return 'ease';
  }

  spawn(scope: Scope): Run {
    return new EaseRun(this, scope, this.body);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Ease(mirror(this.body), this.easing, !this.backwards);
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Ease(body!, this.easing, this.backwards);
  }

  get addedNames(): NamesByTarget {
    return (this.foundNames ??= addedNames(this.body));
  }

  /** The body's time at the ease's own. */
  bend(time: number): number {
    const { length, easing, backwards } = this;
    if (time <= 0 || time >= length) return time;
    const progress = time / length;
    const eased = checkNumber("The easing's result", easing(backwards ? 1 - progress : progress));
    return length * (backwards ? 1 - eased : eased);
  }
}

interface EaseState {
  readonly phase: Phase;
  readonly bodyTime: number;
  readonly returning: boolean;
  readonly frontier: number;
  readonly body: unknown;
}

/** A key between the beginnings of one unit of time and the ends of the next. */
const keyBeforeEnds = (time: number): number => endKey(time) - 1;

/**
 * A curve cannot be solved for the time of a mark, so the body's marks stay hidden from outside:
 * each sample moves the body, forwards or back, to where the curve now points.
 */
class EaseRun extends Wrapper<Ease, EaseState> implements Laggard {
  private phase: Phase = 'waiting';
  private bodyTime = 0;
  /** On a yoyo's way back, where it plays from the end to the start. */
  private returning = false;
  /** The key that parts what has been played, and does not fire again, from what has not. */
  private frontier = 0;
  private isTravelling = false;
  private hasCrossedMark = false;
  /** What the marks crossed in one move have told. */
  private undone: Undone = undefined;

  get length(): number {
    return this.action.length;
  }

  override get ahead(): number {
    if (this.phase === 'ended') return Infinity;
    return this.phase === 'running' ? instantKey(this.length) : 0;
  }

  override get behind(): number {
    if (this.phase === 'waiting') return -Infinity;
    return this.phase === 'running' ? 0 : instantKey(this.length);
  }

  override get slope(): undefined {
    return undefined;
  }

  override localTime(): number {
    return this.bodyTime;
  }

  /** A curve cannot be solved for their times. */
  override labels(): readonly LabelTime[] {
    return [];
  }

  override cross(forward: boolean, mode: Mode): Undone {
    this.undone = undefined;
    if (this.phase !== 'running') this.enter(forward, mode);
    else if (this.moveTo(forward ? beginKey(this.length) : KEY_BEFORE_START, mode)) {
      this.phase = forward ? 'ended' : 'waiting';
      // Not that of the last mark crossed, which a released part has no longer after a restore.
      this.bodyTime = forward ? this.length : 0;
      this.detach();
    }
    return this.undone;
  }

  private enter(forward: boolean, mode: Mode): void {
    this.phase = 'running';
    this.attach();
    this.returning = forward === mode.undoes;
    const time = (this.bodyTime = forward ? 0 : this.length);
    // Entered in silence, as at a yoyo's turn, the instants at this end count as played.
    if (mode.retraces && !mode.fires) this.frontier = this.keyPastInstants(time);
    else this.frontier = this.returning ? instantKey(time) : endKey(time);
  }

  override settle(): boolean {
    return this.phase === 'running';
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    if (this.phase !== 'running') return;
    // A call inside the body catches it up while it travels; a step that only reads takes no sample.
    const samples = !this.isTravelling && (!isCatchUp || mode.fires);
    this.hasCrossedMark = false;
    const goesOn = !samples || this.sample(mode);
    // A call in the body takes the steps beside it off their lanes. Only settling puts them back.
    if (this.hasCrossedMark && !isCatchUp) this.animation.wake();
    if (!goesOn) return;
    const isRetracing = this.pastFrontier(this.keyPastInstants(this.bodyTime)) <= instantKey(-1);
    this.inner.render(isRetracing ? SEEK_AGAIN : mode, isCatchUp);
  }

  private sample(mode: Mode): boolean {
    const { length } = this;
    const time = this.action.bend(this.scope.localTime(this.animation.now));
    if (!this.moveTo(this.keyPastInstants(Math.max(0, Math.min(time, length))), mode)) return false;
    // An overshoot steps just inside, where the first or last tween is under way to be extended.
    const inside = time < 0 ? beginKey(0) : keyBeforeEnds(length);
    if ((time < 0 || time > length) && !this.travel(inside, SEEK_AGAIN)) return false;
    this.bodyTime = time;
    return true;
  }

  /** Where the body stands once it has played the instants of `time`. */
  private keyPastInstants(time: number): number {
    return this.returning ? endKey(Math.round(time)) : instantKey(Math.round(time));
  }

  /** How far a key lies in what has not been played: 0 or less if it has. */
  private pastFrontier(key: number): number {
    return this.returning ? this.frontier - key : key - this.frontier;
  }

  /** Goes over old ground in silence, and plays what is new. False if a callback halted it. */
  private moveTo(key: number, mode: Mode): boolean {
    if (this.pastFrontier(key) <= 0) {
      if (mode.undoes) this.frontier = key;
      return this.travel(key, mode === SCRUB_BACK ? mode : SEEK_AGAIN);
    }
    const { inner, frontier, returning } = this;
    const isBehind = returning ? inner.behind > frontier : inner.ahead <= frontier;
    if (isBehind && !this.travel(frontier, SEEK_AGAIN)) return false;
    if (this.travel(key, mode)) {
      this.frontier = key;
      return true;
    }
    // Halted among the marks of one instant, it must not count the rest of them as played.
    this.frontier = returning ? beginKey(this.bodyTime) : keyBeforeEnds(this.bodyTime);
    return false;
  }

  private travel(key: number, mode: Mode): boolean {
    const { inner, animation } = this;
    const backingMode = mode === SCRUB_BACK ? mode : UNDO_AGAIN;
    this.isTravelling = true;
    for (let forward; (forward = inner.ahead <= key) || inner.behind > key;) {
      this.bodyTime = timeOfKey(forward ? inner.ahead : inner.behind);
      animation.countMark();
      const isBackingUp = forward === this.returning;
      const undone = inner.cross(forward, isBackingUp ? backingMode : withoutUndoing(mode));
      this.undone = combine(this.undone, undone);
      this.hasCrossedMark = true;
      if (animation.halted) break;
    }
    this.isTravelling = false;
    return !animation.halted;
  }

  lagsOn(animation: object, target: object, name: string): boolean {
    if (animation !== this.animation || this.isTravelling) return false;
    const { addedNames } = this.action;
    const isOnOwnTarget = target === this.target && addedNames.get(undefined)?.has(name) === true;
    return isOnOwnTarget || addedNames.get(target)?.has(name) === true;
  }

  override attach(): void {
    if (this.phase !== 'running') return;
    const { claims } = this.animation.stage;
    for (const [target = this.target] of this.action.addedNames) {
      const laggards = (claims.laggards ??= new WeakMap<object, Set<Laggard>>());
      laggards.set(target, (laggards.get(target) ?? new Set<Laggard>()).add(this));
    }
  }

  override detach(): void {
    const { laggards } = this.animation.stage.claims;
    if (!laggards) return;
    for (const [target = this.target] of this.action.addedNames) laggards.get(target)?.delete(this);
  }

  save(): EaseState {
    const { phase, bodyTime, returning, frontier } = this;
    return { phase, bodyTime, returning, frontier, body: this.inner.save() };
  }

  load(state: EaseState): void {
    this.phase = state.phase;
    this.bodyTime = state.bodyTime;
    this.returning = state.returning;
    this.frontier = state.frontier;
    this.inner.load(state.body);
  }
}

/**
 * Applies an easing to the time of a whole action, such as a sequence. Its duration stays the same.
 * A call inside fires once, on the first tick that reaches it.
 *
 * @example
 * const stage = new Stage();
 * const cart = { x: 0, y: 0 };
 * stage.play(cart, ease(sequence(by({ x: 100 }, 0.5), by({ y: 100 }, 0.5)), 'quadIn'));
 * stage.advance(0.5);
 * console.log(cart); // { x: 50, y: 0 }
 */
export function ease<Target>(action: Action<Target>, easing: Easing): Action<Target> {
  return new Ease(asFinite('ease', action), easingFunction(easing), false);
}

/** The marks of a moment that a frontier lies after, in the order of their keys. */
const MARKS = ['nothing', 'ends', 'instants', 'beginnings'];

export const easeFormat: ActionFormat<Ease, EaseState> = {
  describe: ({ body, easing, backwards }) => ({ action: body, easing, backwards: flag(backwards) }),
  make: ({ action, easing, backwards }) =>
    new Ease(asFinite('ease', action), easingFunction(easing), backwards === true),
  writePlace({ body }, state, places): Place {
    const time = timeOfKey(state.frontier);
    return {
      phase: state.phase,
      // In units, since it has a fraction that would not survive a change of scale.
      bodyUnits: state.bodyTime,
      returning: flag(state.returning),
      playedTo: { time: toSeconds(time), after: MARKS[state.frontier - keyBeforeEnds(time)] },
      body: places.write(body, state.body),
    };
  },
  readPlace({ body }, place, places) {
    const { time, after } = checkObject('playedTo', place.playedTo) as Place;
    const marks = MARKS.indexOf(readChoice('playedTo.after', after, MARKS));
    return {
      phase: readPhase(place),
      bodyTime: checkNumber('bodyUnits', place.bodyUnits),
      returning: place.returning === true,
      frontier: keyBeforeEnds(readTime('playedTo.time', time)) + marks,
      body: places.read(body, place.body),
    };
  },
};
