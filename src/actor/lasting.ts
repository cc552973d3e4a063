// The action of a move that is played with `frames`.

import type { ActionCore, Mirror } from '../actions/action.js';
import { Decorator } from '../actions/composite.js';
import { type ActionFormat, flag } from '../actions/format.js';
import type { Scope } from '../runtime/context.js';
import { instantKey } from '../runtime/keys.js';
import type { Mode } from '../runtime/modes.js';
import type { Run } from '../runtime/run.js';
import type { Undone } from '../runtime/undone.js';
import { Wrapper } from '../runtime/wrapper.js';

/** Its body, cut short or held on its last values. It is only ever the whole of an animation. */
export class Lasting extends Decorator {
  get kind(): string {
    return 'lasting';
  }

  override get isEndless(): boolean {
    return false;
  }

  spawn(scope: Scope): Run {
    return new LastingRun(this, scope, this.body);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Lasting(this.length, mirror(this.body));
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Lasting(this.length, body!);
  }

  /** One is made for each play, and the body has already gathered its checks. */
  override check(target: object, first: boolean): void {
    this.body.check(target, first);
  }
}

interface LastingState {
  readonly ended: boolean;
  readonly body: unknown;
}

/** Adds an instant at its end, which writes the values of the steps that are cut short. */
class LastingRun extends Wrapper<Lasting, LastingState> {
  private ended = false;

  get length(): number {
    return this.action.length;
  }

  override get isEndless(): boolean {
    return false;
  }

  override get ahead(): number {
    return this.ended ? Infinity : Math.min(this.inner.ahead, instantKey(this.length));
  }

  override get behind(): number {
    return this.ended ? instantKey(this.length) : this.inner.behind;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const isBodyNext = forward ? this.inner.ahead <= instantKey(this.length) : !this.ended;
    if (isBodyNext) return this.inner.cross(forward, mode);
    this.ended = forward;
    if (forward) this.catchUp(mode);
    return undefined;
  }

  save(): LastingState {
    return { ended: this.ended, body: this.inner.save() };
  }

  load({ ended, body }: LastingState): void {
    this.ended = ended;
    this.inner.load(body);
  }
}

export const lastingFormat: ActionFormat<Lasting, LastingState> = {
  describe: ({ body, duration }) => ({ action: body, duration }),
  make: undefined,
  writePlace: ({ body }, state, places) => ({
    ended: flag(state.ended),
    body: places.write(body, state.body),
  }),
  readPlace: ({ body }, place, places) => ({
    ended: place.ended === true,
    body: places.read(body, place.body),
  }),
};
