import { easingFunction } from '../easing/named.js';
import { checkNumber, isObject, reject } from '../errors.js';
import { Leaf, RUNNING } from '../timeline/leaf.js';
import { type Run, SYNC, type Scope } from '../timeline/run.js';
import type { Action, Step } from './action.js';
import { Blend } from './blend.js';
import { type Asked, Part, fromProps } from './props.js';

/** What a target must have for `P` to be set on it. Primitive values keep their own types. */
export type SetTargetOf<P> = {
  [Key in keyof P]: P[Key] extends (target: never) => unknown
    ? unknown
    : P[Key] extends Record<string, unknown>
      ? SetTargetOf<P[Key]>
      : P[Key] extends string | number | boolean
        ? P[Key] | (P[Key] extends boolean ? boolean : never) | null | undefined
        : unknown;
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

  /** Writes the values, for as long as `live` holds, and returns those that they replaced. */
  assign(target: object, live: () => boolean, run?: Run, values?: unknown[]): unknown[] {
    const holder = this.holderIn(target);
    return this.form.keys.map((key, index) => {
      const loans = run?.scope.host.world.claims.catchUp(run, holder, key) ?? 0;
      let value = values ? values[index] : this.given(index);
      if (!values && typeof value === 'function') {
        run?.scope.sync(SYNC);
        value = value(target);
        if (Number.isNaN(value)) checkNumber(`${this.label(key)}, from its function,`, value);
      }
      const prior = holder[key];
      if (live()) holder[key] = loans ? (value as number) + loans : value;
      return loans ? (prior as number) - loans : prior;
    });
  }
}

class SetRun extends Leaf<Assignment> {
  private priors: unknown[] = [];
  private readonly live = (): boolean => this.phase === RUNNING;

  protected enter(forward: boolean): void {
    this.phase = RUNNING;
    if (forward) this.priors = this.action.assign(this.scope.target, this.live, this);
  }

  protected leave(forward: boolean): void {
    if (!forward) this.action.assign(this.scope.target, this.live, this, this.priors);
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
