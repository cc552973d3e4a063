import { easingFunction } from '../easing/named.js';
import { checkNumber, isObject, reject } from '../errors.js';
import { Leaf, RUNNING } from '../timeline/leaf.js';
import { type Run, SYNC, type Scope } from '../timeline/run.js';
import type { Action, Step } from './action.js';
import { Blend } from './blend.js';
import { Part } from './part.js';
import type { Asked } from './prop-types.js';
import { fromProps } from './props.js';

type Widened<V> = V extends string
  ? string
  : V extends number
    ? number
    : V extends boolean
      ? boolean
      : unknown;

/** What a target must have for `P` to be set on it. */
export type SetTargetOf<P> = {
  [Key in keyof P]: P[Key] extends Record<string, unknown>
    ? SetTargetOf<P[Key]>
    : Widened<P[Key]> | null | undefined;
};

export class Assignment extends Part {
  spawn(scope: Scope): Run {
    return new SetRun(this, scope);
  }

  override check(target: object): void {
    this.holderIn(target);
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    // A new object brings properties of its own.
    const brings = (value: unknown): boolean => Object(value) === value;
    return super.gatherChecks(checks) && !brings(this.first) && !brings(this.second);
  }
}

class SetRun extends Leaf<Assignment> {
  private priors: unknown[] = [];

  protected enter(forward: boolean): void {
    this.phase = RUNNING;
    if (forward) this.priors = this.assign((key, index) => this.valueFor(key, index));
  }

  protected leave(forward: boolean): void {
    if (!forward) this.assign((_, index) => this.priors[index]);
  }

  private valueFor(key: string, index: number): unknown {
    const given = this.action.given(index);
    if (typeof given !== 'function') return given;
    this.scope.sync(SYNC);
    const value: unknown = given(this.scope.target);
    return Number.isNaN(value)
      ? checkNumber(`${this.action.label(key)}, from its function,`, value)
      : value;
  }

  /** Returns the values that it replaced. A shake's offset stays on top, to be taken back later. */
  private assign(valueFor: (key: string, index: number) => unknown): unknown[] {
    const { action, scope } = this;
    const holder = action.holderIn(scope.target);
    return action.form.keys.map((key, index) => {
      const loans = scope.host.world.claims.catchUp(this, holder, key);
      const value = valueFor(key, index);
      const prior = holder[key];
      if (this.phase === RUNNING) holder[key] = loans ? (value as number) + loans : value;
      return loans ? (prior as number) - loans : prior;
    });
  }

  override save(): unknown {
    return [this.phase, this.priors];
  }

  override load(state: unknown): void {
    [this.phase, this.priors] = state as [number, unknown[]];
  }
}

/** Only object literals nest: an array or an instance of a class is a value to assign. */
function isValue(value: unknown, kind: string, path: readonly string[], key: string): boolean {
  if (Number.isNaN(value) || value instanceof Blend) {
    reject(`${kind}(): "${[...path, key].join('.')}"`, 'a plain value', value);
  }
  return !isObject(value) || ![Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Writes values of any type, at once. It takes no property over. */
export function set<P extends object>(props: P): Action<SetTargetOf<P> & Asked<P>> {
  return fromProps(Assignment, 'set', props, 0, easingFunction(), isValue);
}
