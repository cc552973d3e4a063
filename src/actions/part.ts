import type { KnownCurve } from '../easing/named.js';
import { checkNumber, didYouMean, fail, isObject, reject } from '../errors.js';
import { Step } from './action.js';
import { Blend } from './blend.js';

export type Holder = Record<string, unknown>;

/** All of a step but its length and its numbers. Steps made by one line of code share one. */
export interface Form {
  /** The function that made it. */
  readonly kind: string;
  /** The keys that lead from the target to the object that holds the properties. */
  readonly path: readonly string[];
  /** One or two. */
  readonly keys: readonly string[];
  readonly easing: KnownCurve;
  readonly backwards: boolean;
}

/**
 * One or two properties of one object: what fits a row of the lane. An action on more is a
 * parallel of these.
 */
export abstract class Part extends Step {
  readonly form: Form;
  // Two fields and no array: 32 bytes less for each of a game's thousands of tweens.
  readonly first: unknown;
  readonly second: unknown;

  constructor(form: Form, length: number, first: unknown, second: unknown) {
    super(length);
    this.form = form;
    this.first = first;
    this.second = second;
  }

  /** What was given for `form.keys[index]`. */
  given(index: number): unknown {
    return index ? this.second : this.first;
  }

  /** How a message names a property. */
  label(key: string): string {
    return label(this.form.kind, this.form.path, key);
  }

  /** The object that holds the properties. Throws unless it has them all. */
  holderIn(target: object): Holder {
    const { kind, path, keys } = this.form;
    let holder = target as Holder;
    for (let depth = 0; depth < path.length; depth++) {
      const inner = holder[path[depth]!];
      if (!isObject(inner)) {
        const name = label(kind, path.slice(0, depth), path[depth]!);
        checkHas(name, holder, path[depth]!);
        reject(`${name} on the target`, 'an object', inner);
      }
      holder = inner;
    }
    for (const key of keys) if (!(key in holder)) checkHas(this.label(key), holder, key);
    return holder;
  }

  /** The number that a property holds. */
  read(holder: Holder, key: string): number {
    const held = holder[key];
    return Number.isFinite(held)
      ? (held as number)
      : checkNumber(`${this.label(key)} on the target`, held);
  }

  /** A goal, with any function of the target called. */
  resolve(given: unknown, target: object, key: string): number | Blend {
    const goal: unknown = typeof given === 'function' ? given(target) : given;
    return Number.isFinite(goal) || goal instanceof Blend
      ? (goal as number)
      : checkNumber(`${this.label(key)}, from its function,`, goal);
  }

  /** Progress through the easing. Past either end, where an `ease` overshoots, it goes straight on. */
  eased(progress: number): number {
    if (progress <= 0 || progress >= 1) return progress;
    const eased = this.form.easing(progress);
    // With the lane's own bound on its values, this one keeps their product finite.
    const isSane = typeof eased === 'number' && Math.abs(eased) < 1e100;
    return isSane ? eased : reject("The easing's result", 'a finite number near 0 to 1', eased);
  }

  override check(target: object, first: boolean): void {
    if (first && this.holdsNumbers(target)) return;
    const holder = this.holderIn(target);
    const { keys } = this.form;
    for (let index = 0; first && index < keys.length; index++) {
      if (typeof this.given(index) === 'number') this.read(holder, keys[index]!);
    }
  }

  /** The usual case, in half the look-ups. */
  private holdsNumbers(target: object): boolean {
    const { path, keys } = this.form;
    const holder = target as Holder;
    return (
      !path.length &&
      Number.isFinite(holder[keys[0]!]) &&
      (keys.length < 2 || Number.isFinite(holder[keys[1]!]))
    );
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    const properties = `${this.form.path}/${this.form.keys}`;
    if (!checks.has(properties)) checks.set(properties, this);
    return true;
  }
}

export type PartClass = new (form: Form, length: number, first: unknown, second: unknown) => Part;

export const label = (kind: string, path: readonly string[], key: string): string =>
  `${kind}(): "${[...path, key].join('.')}"`;

export function checkHas(name: string, holder: object, key: string): void {
  if (key in holder) return;
  const known = [];
  for (const other in holder) known.push(other);
  fail(`${name} is not a property of the target.${didYouMean(key, known)}`);
}
