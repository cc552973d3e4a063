import { type Easing, type KnownCurve, easingFunction } from '../easing/named.js';
import { checkNumber } from '../errors.js';
import { ENDED, RUNNING, WAITING } from '../timeline/leaf.js';
import type { Mode, Run, Scope } from '../timeline/run.js';
import { EDGE, FIRE, RETRACE, SYNC, UNDO } from '../timeline/run.js';
import { Wrapper } from '../timeline/wrapper.js';
import { type Action, Composite, type Step, asFinite } from './action.js';

export class Ease extends Composite {
  readonly easing: KnownCurve;
  readonly backwards: boolean;

  constructor(body: Step, easing: KnownCurve, backwards: boolean) {
    super(body.length, [body]);
    this.easing = easing;
    this.backwards = backwards;
  }

  spawn(scope: Scope): Run {
    return new EaseRun(this, scope, this.children[0]!);
  }

  override reversed(reverse: (step: Step) => Step): Step {
    return new Ease(reverse(this.children[0]!), this.easing, !this.backwards);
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

/**
 * A curve cannot be solved for the time of a mark, so the body's marks stay hidden from outside:
 * each sample moves the body, forwards or back, to where the curve now points.
 */
class EaseRun extends Wrapper<Ease> {
  private phase: number = WAITING;
  /** The body's time. */
  private time = 0;
  /** 1 when played from the start, -1 on a yoyo's way back. */
  private heading = 1;
  /** The furthest key played, in that heading. Nothing up to it fires again. */
  private peak = 0;
  private moving = false;

  override get ahead(): number {
    return this.phase === WAITING ? 0 : this.phase === RUNNING ? this.length : Infinity;
  }

  override get behind(): number {
    return this.phase === ENDED ? this.length : this.phase === RUNNING ? 0 : -Infinity;
  }

  override get slope(): number {
    return NaN;
  }

  override innerTime(): number {
    return this.time;
  }

  override cross(forward: boolean, mode: Mode): void {
    if (this.phase !== RUNNING) {
      this.phase = RUNNING;
      this.heading = forward === !(mode & UNDO) ? 1 : -1;
      this.time = forward ? 0 : this.length;
      // Entered in silence, as at a yoyo's turn, the instants at this end count as played.
      this.peak =
        this.keyAt(this.time) - (mode & RETRACE && !(mode & FIRE) ? 0 : this.heading * EDGE);
    } else if (this.moveTo(forward ? this.length + EDGE : -EDGE, mode)) {
      this.phase = forward ? ENDED : WAITING;
    }
  }

  override settle(): boolean {
    return this.phase === RUNNING;
  }

  override render(mode: Mode): void {
    if (this.phase !== RUNNING) return;
    // A call inside the body syncs it while it moves; a step that only reads takes no sample.
    const samples = !this.moving && (!(mode & SYNC) || mode & FIRE);
    if (samples && !this.sample(mode)) return;
    const retracing = (this.keyAt(this.time) - this.peak) * this.heading <= -1;
    this.inner.render(retracing ? (mode & SYNC) | RETRACE : mode);
  }

  private sample(mode: Mode): boolean {
    const { length } = this;
    const time = this.action.bend(this.scope.innerTime(this.host.hostTime()));
    const key = this.keyAt(Math.max(0, Math.min(time, length)));
    if (!this.moveTo(key, mode & ~SYNC)) return false;
    // An overshoot steps just inside, where the first or last tween is under way to be extended.
    const overshoots = time < 0 || time > length;
    if (overshoots && !this.travel(time < 0 ? EDGE : length - 2 * EDGE, RETRACE)) return false;
    this.time = time;
    return true;
  }

  /** The key that has just played the instants of `time`. */
  private keyAt(time: number): number {
    return Math.round(time) + (this.heading * EDGE) / 2;
  }

  /** Goes over old ground in silence, and plays what is new. False if a callback halted it. */
  private moveTo(key: number, mode: Mode): boolean {
    const isNew = (key - this.peak) * this.heading > 0;
    if (!isNew) {
      if (mode & UNDO) this.peak = key;
      return this.travel(key, RETRACE);
    }
    const { inner, heading, peak } = this;
    const isBehind = heading > 0 ? inner.ahead <= peak : inner.behind > peak;
    if (isBehind && !this.travel(peak, RETRACE)) return false;
    const arrived = this.travel(key, mode);
    // Halted among the marks of one instant, it must not count the rest of them as played.
    this.peak = arrived ? key : this.keyAt(this.time) - heading * 2 * EDGE;
    return arrived;
  }

  private travel(key: number, mode: Mode): boolean {
    const { inner, host } = this;
    this.moving = true;
    for (let forward; (forward = inner.ahead <= key) || inner.behind > key;) {
      this.time = Math.round(forward ? inner.ahead : inner.behind);
      host.countMark();
      inner.cross(forward, forward === this.heading > 0 ? mode & ~UNDO : UNDO | RETRACE);
      if (host.halted) break;
    }
    this.moving = false;
    return !host.halted;
  }

  override save(): unknown {
    return [this.phase, this.time, this.heading, this.peak, this.inner.save()];
  }

  override load(state: unknown): void {
    let inner;
    type Saved = [number, number, number, number, unknown];
    [this.phase, this.time, this.heading, this.peak, inner] = state as Saved;
    this.inner.load(inner);
  }
}

/** Bends the time of any action. A call inside fires once, on the first tick that reaches it. */
export function ease<Target>(action: Action<Target>, easing: Easing): Action<Target> {
  return new Ease(asFinite('ease', action), easingFunction(easing), false);
}
