import { EDGE, type Mode, type Opening, type Plan, type Scope, resume } from './run.js';
import { Wrapper } from './wrapper.js';

/** The final states of the steps behind, newest first. Immutable, so checkpoints share it. */
export class Past {
  readonly state: unknown;
  readonly earlier: Past | undefined;
  /** How many steps in a row ended in this state. Negative if it only stands in for them. */
  readonly count: number;

  constructor(state: unknown, earlier: Past | undefined, count: number) {
    this.state = state;
    this.earlier = earlier;
    this.count = count;
  }
}

const UNKNOWN = -2;
const NONE = -1;

/** Steps in a row, one under way at a time. Passing from one to the next is a mark of its own. */
export abstract class Chain<A extends Plan> extends Wrapper<A> {
  protected index = 0;
  /** When the current step began. */
  protected start = 0;
  protected past: Past | undefined = undefined;
  /**
   * `ahead` within the current step, once worked out: it is asked for far more often than it
   * changes. In quarter units, because a fraction would sit in a box of its own, a cache miss away.
   */
  private nextKey = UNKNOWN;

  // Written out for speed: see `Leaf`.
  constructor(action: A, scope: Scope, first: Plan) {
    super(action, scope, first);
  }

  /** The step at `index`, if there is one. */
  protected abstract stepAt(index: number): Plan | undefined;

  /** The length of the steps after the current one. */
  protected abstract remaining(): number;

  /** Adds the step that has just ended to `past`. */
  protected remember(): void {
    this.past = new Past(this.inner.save(), this.past, 1);
  }

  protected recall(): Past | undefined {
    return this.past;
  }

  override get length(): number {
    return this.start + this.inner.length + this.remaining();
  }

  override get ahead(): number {
    if (this.nextKey === UNKNOWN) {
      let key = this.inner.ahead;
      if (key === Infinity && this.stepAt(this.index + 1)) key = this.inner.length;
      this.nextKey = key < Infinity ? Math.round(key / EDGE) : NONE;
    }
    return this.nextKey === NONE ? Infinity : this.start + this.nextKey * EDGE;
  }

  override get behind(): number {
    const key = this.inner.behind;
    return this.start + (this.index ? Math.max(key, 0) : key);
  }

  override innerTime(hostTime: number): number {
    return this.scope.innerTime(hostTime) - this.start;
  }

  override cross(forward: boolean, mode: Mode): void {
    const { inner } = this;
    if (forward ? inner.ahead < Infinity : inner.behind > -Infinity) inner.cross(forward, mode);
    else if (forward) {
      this.remember();
      this.start += inner.length;
      this.inner = this.stepAt(++this.index)!.spawn(this);
    } else {
      const { state, earlier, count } = this.recall()!;
      if (count < 0) this.host.rewinds.dig = 'start';
      const left = count - Math.sign(count);
      this.past = left ? new Past(state, earlier, left) : earlier;
      this.inner = resume(this.stepAt(--this.index)!, this, state);
      this.start -= this.inner.length;
    }
    this.nextKey = UNKNOWN;
  }

  override stopLooping(): void {
    super.stopLooping();
    this.nextKey = UNKNOWN;
  }

  override open(why: Opening): void {
    if (!this.index) this.inner.open(why);
  }

  override save(): unknown[] {
    return [this.index, this.start, this.recall(), this.inner.save()];
  }

  override load(state: unknown): void {
    let inner;
    [this.index, this.start, this.past, inner] = state as [number, number, Past, unknown];
    this.inner = resume(this.stepAt(this.index)!, this, inner);
    this.nextKey = UNKNOWN;
  }
}
