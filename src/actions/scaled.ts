import { checkNumber, reject } from '../errors.js';
import { Blend, type Mixing } from './blend.js';

/** What another value adds, times a factor: the `x` of a relative path in a mirrored move. */
class Scaled extends Blend<number> {
  private readonly value: Blend<number>;
  private readonly factor: number;

  constructor(value: Blend<number>, factor: number) {
    super(value.goal * factor, { kind: 'scaled', value, factor });
    this.value = value;
    this.factor = factor;
  }

  read(what: string, held: unknown): number {
    return checkNumber(what, held);
  }

  mix({ eased }: Mixing<number>): number {
    const { value, factor } = this;
    return factor * (value.mix({ from: 0, goal: value.goal, eased }, 0) as number);
  }
}

/** An amount of a `by`, times a factor. */
export function scaled(amount: number | Blend, factor: number): number | Blend {
  checkNumber('scaled(): factor', factor);
  if (typeof amount === 'number') return amount * factor + 0; // Never -0.
  if (amount instanceof Blend && typeof amount.goal === 'number')
    return new Scaled(amount as Blend<number>, factor);
  reject('scaled(): value', 'a value of one number', amount);
}
