import { checkFunction } from '../errors.js';
import type { Cleanup, Outcome, Scope } from '../runtime/context.js';
import { instantKey } from '../runtime/keys.js';
import type { Phase } from '../runtime/leaf.js';
import { type Mode, PLAY, SEEK } from '../runtime/modes.js';
import type { Opening, Run } from '../runtime/run.js';
import type { Undone } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';
import { type Action, type ActionCore, type Mirror, asAction } from './action.js';
import { Decorator } from './composite.js';
import { type ActionFormat, flag, readPhase } from './format.js';

export class Ensure extends Decorator {
  readonly cleanup: Cleanup;

  constructor(body: ActionCore, cleanup: Cleanup) {
    super(body.length, body);
    this.cleanup = cleanup;
  }

  get kind(): string {
    return 'ensure';
  }

  spawn(scope: Scope): Run {
    return new EnsureRun(this, scope, this.body);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Ensure(mirror(this.body), this.cleanup);
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return body!;
  }
}

interface EnsureState {
  readonly phase: Phase;
  readonly armed: boolean;
  readonly body: unknown;
}

/** Adds an instant at each end of its body: one arms the cleanup, the other runs it. */
class EnsureRun extends Wrapper<Ensure, EnsureState> {
  private phase: Phase = 'waiting';
  private armed = false;

  get length(): number {
    return this.inner.length;
  }

  override get ahead(): number {
    if (this.phase === 'running') return Math.min(this.inner.ahead, instantKey(this.length));
    return this.phase === 'waiting' ? 0 : Infinity;
  }

  override get behind(): number {
    if (this.phase === 'running') return Math.max(this.inner.behind, 0);
    return this.phase === 'ended' ? instantKey(this.length) : -Infinity;
  }

  override open(why: Opening): void {
    if (why === 'play') this.arm(true);
    if (why === 'withdrawn') this.owe();
    super.open(why);
  }

  /** Its cleanup is an instant, which comes before whatever follows. */
  override passHolds(): boolean {
    super.passHolds();
    // Going back must find a hold that was passed before the first tick.
    if (this.inner.behind > -Infinity) this.enterQuietly();
    return false;
  }

  override enterQuietly(): void {
    const { phase, slope = 0, animation } = this;
    if (phase === 'waiting' && slope > 0 && Math.round(this.localTime(animation.now)) >= 0)
      this.cross(true, PLAY);
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { inner } = this;
    if (this.phase !== 'running') {
      this.phase = 'running';
      this.arm(forward && !mode.undoes && !mode.retraces);
    } else if (forward ? inner.ahead < Infinity : inner.behind > -Infinity) {
      return inner.cross(forward, mode);
    } else this.leave(forward, mode);
    return undefined;
  }

  private leave(forward: boolean, mode: Mode): void {
    this.phase = forward ? 'ended' : 'waiting';
    if (!this.armed) return;
    if (mode.fires) {
      this.catchUp(SEEK);
      this.cleanUp('finished');
    } else this.owe();
  }

  override cutShort(mode: Mode): void {
    if (mode.fires) this.cleanUp('cancelled');
    else this.owe();
  }

  /** A seek calls nothing. The cleanup waits for this step to resume, or for the end. */
  private owe(): void {
    if (!this.armed) return;
    const { animation, target } = this;
    animation.owedCleanups = [...animation.owedCleanups, { target, cleanup: this.action.cleanup }];
    this.armed = false;
  }

  /** Only on the first arrival, so that going over the same ground never cleans up twice. */
  private arm(isArriving: boolean): void {
    if (this.armed) return;
    const { animation, target, action } = this;
    const { owedCleanups, furthest } = animation;
    const debt = owedCleanups.find(
      (owed) => owed.cleanup === action.cleanup && owed.target === target,
    );
    if (debt) animation.owedCleanups = owedCleanups.filter((owed) => owed !== debt);
    const isNewGround = furthest === undefined || animation.now > furthest;
    this.armed = debt !== undefined || (isArriving && isNewGround);
  }

  override cleanUp(outcome: Outcome): void {
    if (!this.armed) return;
    this.armed = false;
    const { cleanup } = this.action;
    this.animation.stage.isolate(() => cleanup(this.target, outcome));
  }

  save(): EnsureState {
    return { phase: this.phase, armed: this.armed, body: this.inner.save() };
  }

  load(state: EnsureState): void {
    this.phase = state.phase;
    this.armed = state.armed;
    this.inner.load(state.body);
  }
}

/**
 * Like `try` and `finally`: once the action has begun, `cleanup` runs exactly once, however the
 * action ends.
 *
 * @example
 * const stage = new Stage();
 * const charge = ensure(wait(2), (_, outcome) => console.log(outcome)); // cancelled
 * const animation = stage.play({}, charge);
 * stage.advance(1);
 * animation.cancel();
 */
export function ensure<Target>(
  action: Action<NoInfer<Target>>,
  cleanup: (target: Target, outcome: Outcome) => void,
): Action<Target>;
/** Once the action has begun, `cleanup` runs exactly once, however the action ends. */
export function ensure<Target>(
  action: Action<Target>,
  cleanup: (target: Target, outcome: Outcome) => void,
): Action<Target>;
export function ensure(action: Action<never>, cleanup: Cleanup): Action {
  checkFunction('ensure(): cleanup', cleanup);
  return new Ensure(asAction('ensure(): action', action), cleanup);
}

export const ensureFormat: ActionFormat<Ensure, EnsureState> = {
  describe: ({ body, cleanup }) => ({ action: body, cleanup }),
  make: undefined,
  writePlace: ({ body }, state, places) => ({
    phase: state.phase,
    armed: flag(state.armed),
    body: places.write(body, state.body),
  }),
  readPlace: ({ body }, place, places) => ({
    phase: readPhase(place),
    armed: place.armed === true,
    body: places.read(body, place.body),
  }),
};
