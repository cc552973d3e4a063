import type { Description } from '../description.js';
import { checkNumber, fail } from '../errors.js';
import type { Holder } from '../runtime/sites.js';
import { ActionCore, type Checks } from './action.js';
import { Blend } from './blend.js';
import { Form, NO_PATH } from './form.js';

/** An action that writes properties of its target. */
export abstract class PropertyAction extends ActionCore {
  readonly form: Form;
  /** What was given for each of the form's keys. */
  readonly values: readonly unknown[];
  /** How it was written, if that was as a `spring`, a path, a `reverse` or the like. */
  readonly shorthand: Description | undefined;

  constructor(
    form: Form,
    length: number,
    values: readonly unknown[],
    shorthand: Description | undefined,
  ) {
    super(length);
    this.form = form;
    this.values = values;
    this.shorthand = shorthand;
  }

  get kind(): string {
    return this.shorthand?.kind ?? this.form.kind;
  }

  /** It adds to its properties, where others set them. */
  get adds(): boolean {
    return false;
  }

  /** The same action with another form. */
  protected abstract reformed(form: Form, shorthand: Description): PropertyAction;

  reversed(): ActionCore {
    const { kind, easing, keys, paths, backwards } = this.form;
    if (backwards) return this.shorthand!.action as ActionCore;
    if (kind === 'to' || kind === 'from' || kind === 'set') {
      fail(
        `reverse(): ${kind}() depends on values that are not known until it plays. ` +
          'Use by() or fromTo(), or yoyo() to go there and back.',
      );
    }
    return this.reformed(new Form(kind, easing, keys, paths, true), {
      kind: 'reverse',
      action: this,
    });
  }

  /** A goal of property `index`, with any function of the target called. */
  resolve(given: unknown, target: object, index: number): number | Blend {
    const goal: unknown = typeof given === 'function' ? given(target) : given;
    return Number.isFinite(goal) || goal instanceof Blend
      ? (goal as number)
      : checkNumber(`${this.form.labelAt(index)}, from its function,`, goal);
  }

  /** Whether property `index` must hold a number. */
  protected needsNumber(index: number): boolean {
    return typeof this.values[index] === 'number';
  }

  override check(target: object, first: boolean): void {
    const { form } = this;
    const { keys, paths } = form;
    for (let index = 0; index < keys.length; index++) {
      const readsNumber = first && this.needsNumber(index);
      // The usual case, in one look-up.
      if (
        readsNumber &&
        paths[index] === NO_PATH &&
        Number.isFinite((target as Holder)[keys[index]!])
      )
        continue;
      const holder = form.holderAt(index, target);
      if (readsNumber) form.readAt(index, holder);
    }
  }

  override gatherChecks(checks: Checks): boolean {
    const { signature } = this.form;
    if (!checks.has(signature)) checks.set(signature, this);
    return true;
  }
}
