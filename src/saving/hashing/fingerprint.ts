import { ActionCore } from '../../actions/action.js';
import { Blend } from '../../actions/blend.js';
import { Composite } from '../../actions/composite.js';
import { TargetReference, WithTarget } from '../../actions/with-target.js';
import type { Rules } from '../../actor/moves.js';
import type { KnownCurve } from '../../easing/curves.js';
import { isObject } from '../../errors.js';
import { GameValue } from '../../runtime/state.js';
import { HashSum, ROOT, pathToField, pathToItem } from '../hash-sum.js';
import { formatOf } from '../kinds.js';
import { addressesIn } from '../outline.js';

/** An object that counts only while an actor or an animation has it as its target. */
export class PossibleTarget {
  readonly object: object;

  constructor(object: object) {
    this.object = object;
  }
}

/** What can change though the thing that mentions it does not, and so is added to each checksum anew. */
export interface Mention {
  readonly path: number;
  readonly of: GameValue | TargetReference | PossibleTarget | ActionCore | Fingerprint;
}

/** The hash of something immutable that the engine has made, apart from what it mentions. */
export class Fingerprint extends HashSum {
  mentions: Mention[] | undefined = undefined;
  /** For a move's place: what these moves hold counts by its address, as in a snapshot. */
  readonly rules: Rules | undefined;

  constructor(rules?: Rules) {
    super();
    this.rules = rules;
  }

  /** Takes what `Encoder.encode` takes: a description, a place, or any part of one. */
  add(path: number, value: unknown): this {
    if (typeof value === 'function') this.addGameValue(path, value);
    else if (!isObject(value)) this.addPrimitive(path, value);
    else if (value.constructor === Object) this.addFields(path, value);
    else if (Array.isArray(value)) this.addItems(path, value);
    else if (value instanceof GameValue) this.addGameValue(path, value.value);
    else if (value instanceof ActionCore) this.addAction(path, value);
    else if (value instanceof Fingerprint) this.addFingerprint(path, value);
    else if (value instanceof Blend) this.add(path, value.description);
    else if (value instanceof TargetReference || value instanceof PossibleTarget)
      this.mention(path, value);
    else this.addFields(path, value);
    return this;
  }

  private addFields(path: number, fields: object): void {
    for (const key in fields) {
      const field: unknown = fields[key as never];
      if (field !== undefined) this.add(pathToField(path, key), field);
    }
  }

  private addItems(path: number, items: readonly unknown[]): void {
    this.addWords(path, items.length, 0);
    for (let index = 0; index < items.length; index++)
      this.add(pathToItem(path, index), items[index]);
  }

  private addFingerprint(path: number, inner: Fingerprint): void {
    if (inner.mentions) this.mention(path, inner);
    else this.addSum(path, inner);
  }

  private addAction(path: number, action: ActionCore): void {
    // A `withTarget` is only a wait once its target has been released.
    const inner = action instanceof WithTarget ? undefined : fingerprintOf(action);
    if (inner && !inner.mentions) this.addSum(path, inner);
    else this.mention(path, action);
  }

  private addGameValue(path: number, value: unknown): void {
    if (Object(value) !== value) return this.addPrimitive(path, value);
    // An array counts by its items even if a move holds it, because a game may put back a copy.
    const address = this.rules && !Array.isArray(value) && addressesIn(this.rules).get(value);
    if (address) this.add(path, address);
    else if (typeof value === 'function') this.add(path, (value as KnownCurve).description ?? '()');
    else this.mention(path, new GameValue(value));
  }

  private mention(path: number, of: Mention['of']): void {
    (this.mentions ??= []).push({ path, of });
  }
}

const ofActions = new WeakMap<ActionCore, Fingerprint>();

export function fingerprintOf(action: ActionCore): Fingerprint {
  let fingerprint = ofActions.get(action);
  if (fingerprint) return fingerprint;
  const format = formatOf(action);
  // An action with functions in it still has a length, and perhaps a body. The length of any other
  // follows from its description, and may change when a target in it is released.
  const body = format.make ? undefined : action instanceof Composite ? action.steps : action.length;
  const description = [action.kind, format.describe(action), body];
  ofActions.set(action, (fingerprint = new Fingerprint().add(ROOT, description)));
  return fingerprint;
}
