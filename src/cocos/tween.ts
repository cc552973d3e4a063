import { ActionInterval } from './interval.js';
import { type NumericNode, numericNode } from './node.js';
import { clamp, lerp } from './numbers.js';

/** A number for each property that an action writes. */
export type Amounts = Readonly<Record<string, number>>;

/** Where a property goes from and to, given the value it holds and the action's amount for it. */
export type Span = (held: number, amount: number, key: string) => [from: number, to: number];

export const TO: Span = (held, amount) => [held, amount];
export const BY: Span = (held, amount) => [held, held + amount];

interface Lane {
  readonly key: string;
  readonly held: number;
  readonly from: number;
  readonly to: number;
}

/** What the engine's node would store. */
function stored(key: string, value: number): number {
  if (key === 'percentage') return clamp(value, 0, 100);
  const isByte = key === 'opacity' || key === 'r' || key === 'g' || key === 'b';
  // Bytes are truncated; the nudge keeps 99.99999999999 from losing a whole step.
  return isByte ? Math.floor(clamp(value, 0, 255) + 1e-7) : value;
}

/** Moves some numbers of a node in a straight line, overwriting whatever else wrote them. */
export abstract class Tween extends ActionInterval {
  /** @internal */
  protected readonly _amounts: Amounts;
  private readonly _span: Span;
  private _node: NumericNode = {};
  private _lanes: readonly Lane[] = [];

  /** @internal */
  constructor(duration: number, amounts: Amounts, span: Span) {
    super(duration);
    this._amounts = amounts;
    this._span = span;
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    const amounts = this._amountsFor(target);
    const [node, keys] = numericNode(this._name, target, Object.keys(amounts));
    this._node = node;
    this._lanes = keys.map((key) => {
      const held = node[key]!;
      const [from, to] = this._span(held, amounts[key]!, key);
      return { key, held, from, to };
    });
  }

  override update(progress: number): void {
    super.update(progress);
    if (!this.target) return;
    for (const { key, from, to } of this._lanes) {
      this._node[key] = stored(key, lerp(from, to, progress));
    }
  }

  override clone(): this {
    return super.clone() as this;
  }

  /** @internal For an action whose amounts depend on the target. */
  protected _amountsFor(target: object): Amounts;
  /** @internal */
  protected _amountsFor(): Amounts {
    return this._amounts;
  }

  /** @internal */
  override _rewind(): void {
    super._rewind();
    for (const { key, held } of this._lanes) this._node[key] = held;
  }

  /** @internal The same class and duration with other amounts, for `reverse`. */
  protected _with(amounts: Amounts): this {
    return Object.assign(this.clone(), { _amounts: amounts });
  }
}
