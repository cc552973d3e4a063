import type { AnimationContext, Scope } from '../runtime/context.js';
import { FIRST_BEGINNING, endKey, instantKey } from '../runtime/keys.js';
import { type Mode, again, silently } from '../runtime/modes.js';
import type { PlayableAction, Run } from '../runtime/run.js';
import type { Undone } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';
import type { Action, ActionCore } from './action.js';
import { Decorator, asFinite } from './composite.js';
import { type ActionFormat, readChoice, readTime, toSeconds } from './format.js';

export class Yoyo extends Decorator {
  constructor(body: ActionCore) {
    super(body.length * 2, body);
  }

  get kind(): string {
    return 'yoyo';
  }

  spawn(scope: Scope): Run {
    return new YoyoRun(this, scope, this.body);
  }

  reversed(): ActionCore {
    return this;
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Yoyo(body!);
  }
}

type Leg = 'going' | 'returning' | 'home';

interface YoyoState {
  readonly leg: Leg;
  readonly turn: number;
  readonly body: unknown;
}

/** Crosses its body's marks, then goes back over them. The turn and the end are marks too. */
class YoyoRun extends Wrapper<Yoyo, YoyoState> {
  private leg: Leg = 'going';
  /** When it turned. Going back may forget a `stopLooping`, and with it the body's length. */
  private turn = 0;

  get length(): number {
    return 2 * (this.leg === 'going' ? this.inner.length : this.turn);
  }

  override get ahead(): number {
    const { inner, leg } = this;
    if (leg === 'going') return Math.min(inner.ahead, instantKey(inner.length));
    return leg === 'home' ? Infinity : instantKey(this.length) - Math.max(inner.behind, 0);
  }

  override get behind(): number {
    const { inner, leg } = this;
    if (leg === 'going') return inner.behind;
    const end = instantKey(this.length);
    return leg === 'home' ? end : end - Math.min(inner.ahead, instantKey(this.turn));
  }

  override get slope(): number | undefined {
    const { slope } = this.scope;
    return slope === undefined || this.leg === 'going' ? slope : -slope;
  }

  override localTime(animationTime: number): number {
    const time = this.scope.localTime(animationTime);
    return this.leg === 'going' ? time : 2 * this.turn - time;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { inner, leg } = this;
    const innerForward = forward === (leg === 'going');
    // It is on the way back of a yoyo around it.
    const isMirrored = forward === mode.undoes;
    const key = innerForward ? inner.ahead : inner.behind;
    if (leg !== 'home' && Number.isFinite(key)) {
      // What stands at the turn has just fired, on the way into it. Undoing is silent in the same places.
      if (innerForward === mode.undoes && key >= endKey(inner.length)) mode = silently(mode);
      if (leg === 'going') return inner.cross(innerForward, mode);
      if (isMirrored) return this.crossInMirror(innerForward, again(mode));
      return inner.cross(innerForward, again(mode));
    }
    if (leg === 'going') this.turn = inner.length;
    if (leg !== 'returning') this.leg = 'returning';
    else this.leg = forward ? 'home' : 'going';
    // Undoing a `from` puts back what it found; coming home must show what it started with.
    if (this.leg === 'home') inner.open('return');
    else if (leg === 'home' && !isMirrored) inner.open('returnUndone');
    return undefined;
  }

  /**
   * In a mirror, a tick can end between the mark of coming home and its body's first beginning.
   * That is the moment of being home, so the start values are shown for as long as it lasts.
   */
  private crossInMirror(innerForward: boolean, mode: Mode): Undone {
    const { inner } = this;
    if (inner.behind < FIRST_BEGINNING) {
      inner.open('returnUndone');
      // A setter may have cancelled the animation.
      if (this.animation.halted) return undefined;
    }
    const undone = inner.cross(innerForward, mode);
    if (inner.behind < FIRST_BEGINNING) inner.open('return');
    return undone;
  }

  override launch(animation: AnimationContext, base: number): boolean {
    return this.leg === 'going'
      ? this.inner.launch(animation, base)
      : super.launch(animation, base);
  }

  override stopLooping(): void {
    if (this.leg === 'going') super.stopLooping();
  }

  save(): YoyoState {
    return { leg: this.leg, turn: this.turn, body: this.inner.save() };
  }

  load(state: YoyoState): void {
    this.leg = state.leg;
    this.turn = state.turn;
    this.inner.load(state.body);
  }

  override isIn({ leg, turn, body }: YoyoState): boolean {
    return leg === this.leg && turn === this.turn && this.inner.isIn(body);
  }

  override canRestart(action: PlayableAction): boolean {
    return (
      action === this.action && (this.inner.isAsNew || this.inner.canRestart(this.action.body))
    );
  }

  override restart(): void {
    this.leg = 'going';
    this.turn = 0;
    if (!this.inner.isAsNew) this.inner.restart(this.action.body);
  }
}

/**
 * Plays an action forwards and then backwards, which undoes `to` and `set` too. Calls and events
 * fire both ways, but those at the turn fire once.
 *
 * @example
 * const stage = new Stage();
 * const heart = { size: 1 };
 * stage.play(heart, yoyo(to({ size: 2 }, 0.5)));
 * stage.advance(0.75);
 * console.log(heart.size); // 1.5
 */
export function yoyo<Target>(action: Action<Target>): Action<Target> {
  return new Yoyo(asFinite('yoyo', action));
}

export const yoyoFormat: ActionFormat<Yoyo, YoyoState> = {
  describe: ({ body }) => ({ action: body }),
  make: ({ action }) => yoyo(action!),
  writePlace: ({ body }, state, places) => ({
    leg: state.leg,
    turnedAt: state.turn ? toSeconds(state.turn) : undefined,
    body: places.write(body, state.body),
  }),
  readPlace: ({ body }, place, places) => ({
    leg: readChoice('leg', place.leg, ['going', 'returning', 'home']),
    turn: readTime('turnedAt', place.turnedAt ?? 0),
    body: places.read(body, place.body),
  }),
};
