import { easingFunction } from '../easing/named.js';
import { checkNumber, isObject, reject } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import { Leaf, type Phase } from '../runtime/leaf.js';
import { SEEK } from '../runtime/modes.js';
import type { Run } from '../runtime/run.js';
import { GameValue } from '../runtime/state.js';
import type { Action, Checks } from './action.js';
import { Blend } from './blend.js';
import { type Form, label } from './form.js';
import { type ActionFormat, readPhase } from './format.js';
import type { Asked } from './prop-types.js';
import { catchUpOn } from './catch-up.js';
import { PropertyAction } from './property-action.js';
import { propertyNames, readProperties, writeProperties } from './property-places.js';
import { type LeafTest, nestProps, parseProps } from './props.js';
import { Wait } from './wait.js';

/** What a property must hold for `set` to write a `V` to it: any string for `'idle'`. */
export type Widened<V> = V extends string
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

class Assignment extends PropertyAction {
  spawn(scope: Scope): Run {
    return new SetRun(this, scope);
  }

  protected reformed(form: Form): PropertyAction {
    return new Assignment(form, 0, this.values, undefined);
  }

  protected override needsNumber(): boolean {
    return false;
  }

  override gatherChecks(checks: Checks): boolean {
    // A new object brings properties of its own.
    return super.gatherChecks(checks) && this.values.every((value) => Object(value) !== value);
  }
}

interface SetState {
  readonly phase: Phase;
  readonly found: readonly GameValue[];
}

class SetRun extends Leaf<SetState> {
  readonly action: Assignment;
  /** What the properties held. */
  private found: readonly GameValue[] = [];

  constructor(action: Assignment, scope: Scope) {
    super(scope, 0);
    this.action = action;
  }

  protected enter(forward: boolean): void {
    this.phase = 'running';
    if (forward) this.found = this.assign((index) => this.valueAt(index));
  }

  protected leave(forward: boolean): void {
    if (!forward) this.assign((index) => this.found[index]!.value);
  }

  private valueAt(index: number): unknown {
    const { values, form } = this.action;
    const given = values[index];
    if (typeof given !== 'function') return given;
    this.scope.catchUp(SEEK);
    const value: unknown = given(this.scope.target);
    return Number.isNaN(value)
      ? checkNumber(`${form.labelAt(index)}, from its function,`, value)
      : value;
  }

  /** Returns the values that it replaced. A shake's offset stays on top, to be taken back later. */
  private assign(valueAt: (index: number) => unknown): GameValue[] {
    const { scope } = this;
    const { form } = this.action;
    const holders = form.keys.map((_, index) => form.holderAt(index, scope.target));
    return holders.map((holder, index) => {
      const key = form.keys[index]!;
      const loans = catchUpOn(scope.animation.stage.claims.find(holder, key), scope);
      const value = valueAt(index);
      const found = holder[key];
      if (this.phase === 'running') holder[key] = loans ? (value as number) + loans : value;
      return new GameValue(loans ? (found as number) - loans : found);
    });
  }

  save(): SetState {
    return { phase: this.phase, found: this.found };
  }

  load({ phase, found }: SetState): void {
    this.phase = phase;
    this.found = found;
  }
}

/** Only object literals nest: an array or an instance of a class is a value to assign. */
const isValue: LeafTest = (value, kind, path, key) => {
  if (Number.isNaN(value) || value instanceof Blend) {
    reject(label(kind, path, key), 'a plain value', value);
  }
  return !isObject(value) || ![Object.prototype, null].includes(Object.getPrototypeOf(value));
};

/**
 * A step that writes values of any type, and takes no time. It does not stop a tween that is moving
 * the same property.
 *
 * @example
 * const stage = new Stage();
 * const ghost = { visible: true };
 * stage.play(ghost, sequence(wait(0.5), set({ visible: false })));
 * stage.advance(0.5);
 * console.log(ghost.visible); // false
 */
export function set<P extends object>(props: P): Action<SetTargetOf<P> & Asked<P>> {
  const { form, values } = parseProps('set', props, easingFunction(), isValue);
  return values.length > 0 ? new Assignment(form, 0, values, undefined) : new Wait(0);
}

export const setFormat: ActionFormat<Assignment, SetState> = {
  describe: ({ form, values }) => ({
    props: nestProps(
      form,
      values.map((value) => new GameValue(value)),
    ),
  }),
  make: ({ props }) => set(props!),
  outline: ({ form }) => propertyNames(form).sort(),
  writePlace: ({ form }, { phase, found }) => ({
    phase,
    properties: writeProperties(form, found, (value) => ({ found: value })),
  }),
  readPlace(action, place) {
    const phase = readPhase(place);
    const found = readProperties(
      action.form,
      place,
      phase,
      (property) => new GameValue(property.found),
    );
    return { phase, found };
  },
};
