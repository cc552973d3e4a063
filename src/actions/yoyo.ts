import { EDGE, FIRE, type Mode, RETRACE, type Run, type Scope } from '../timeline/run.js';
import { Wrapper } from '../timeline/wrapper.js';
import { type Action, Composite, type Step, asFinite } from './action.js';

// The legs: going, then returning, then home.
const GOING = 0;
const HOME = 2;

export class Yoyo extends Composite {
  constructor(body: Step) {
    super(body.length * 2, [body]);
  }

  spawn(scope: Scope): Run {
    return new YoyoRun(this, scope, this.children[0]!);
  }

  override reversed(): Step {
    return this;
  }
}

/** Crosses its body's marks, then goes back over them. The turn and the end are marks too. */
class YoyoRun extends Wrapper<Yoyo> {
  private leg: number = GOING;
  /** When it turned. Going back may forget a `stopLooping`, and with it the body's length. */
  private turn = 0;

  override get length(): number {
    return 2 * (this.leg === GOING ? this.inner.length : this.turn);
  }

  override get ahead(): number {
    if (this.leg === GOING) return Math.min(this.inner.ahead, this.inner.length);
    return this.leg === HOME ? Infinity : this.length - Math.max(this.inner.behind, 0);
  }

  override get behind(): number {
    if (this.leg === GOING) return this.inner.behind;
    return this.leg === HOME ? this.length : this.length - Math.min(this.inner.ahead, this.turn);
  }

  override get slope(): number {
    return this.leg === GOING ? this.scope.slope : -this.scope.slope;
  }

  override innerTime(hostTime: number): number {
    const time = this.scope.innerTime(hostTime);
    return this.leg === GOING ? time : 2 * this.turn - time;
  }

  override cross(forward: boolean, mode: Mode): void {
    const { inner, leg } = this;
    const innerForward = forward === (leg === GOING);
    const key = innerForward ? inner.ahead : inner.behind;
    if (leg !== HOME && Number.isFinite(key)) {
      // What stands at the turn has just fired, on the way into it.
      if (!innerForward && key >= inner.length - EDGE) mode &= ~FIRE;
      inner.cross(innerForward, leg === GOING ? mode : mode | RETRACE);
      return;
    }
    if (leg === GOING) this.turn = inner.length;
    this.leg += forward ? 1 : -1;
    // Undoing a `from` puts back what it found; coming home must show what it started with.
    if (this.leg === HOME) inner.open('return');
  }

  override stopLooping(): void {
    if (this.leg === GOING) super.stopLooping();
  }

  override save(): unknown {
    return [this.leg, this.turn, this.inner.save()];
  }

  override load(state: unknown): void {
    let inner;
    [this.leg, this.turn, inner] = state as [number, number, unknown];
    this.inner.load(inner);
  }
}

/** There and back, undoing `to` and `set` too. Calls fire both ways, those at the turn once. */
export function yoyo<Target>(action: Action<Target>): Action<Target> {
  return new Yoyo(asFinite('yoyo', action));
}
