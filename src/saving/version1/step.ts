import { digest } from '../digest.js';
import { oldBlendName } from './written.js';

/** An action as version 1 built it. Its state, its shape and its `held` indexes all follow this. */
export class Step {
  readonly kind: string;
  /** In units. */
  readonly length: number;
  /** The steps inside. Undefined for a kind that never has any. */
  readonly steps: readonly Step[] | undefined;
  /** What it was made from, in version 1's order and nesting. Only objects and functions matter. */
  readonly contents: readonly unknown[];
  /** What its shape has besides its kind, its length and its steps. */
  private readonly outline: readonly unknown[];
  private digested: string | undefined = undefined;

  constructor(
    kind: string,
    length: number,
    more: { steps?: readonly Step[]; contents?: unknown[]; outline?: unknown[] } = {},
  ) {
    this.kind = kind;
    this.length = length;
    this.steps = more.steps;
    this.contents = more.contents ?? [];
    this.outline = more.outline ?? [];
  }

  /** The digest that a file has of an actor's move. */
  get shape(): string {
    const { kind, length, outline, steps } = this;
    return (this.digested ??= digest([
      kind,
      String(length),
      ...outline,
      ...(steps ? [steps.map(({ shape }) => shape)] : []),
    ]));
  }

  /** The branches that it adds to a parallel around it. */
  get branches(): readonly Step[] {
    return this.kind === 'parallel' ? this.steps! : [this];
  }
}

/** What all the parts of one motion have in common. */
export interface Manner {
  /** `to`, `from`, `fromTo`, `by`, `set`, or the kind of a wobble. */
  readonly verb: string;
  readonly length: number;
  readonly easing: unknown;
}

/** One or two properties of one object. */
export class Part extends Step {
  readonly verb: string;
  readonly path: readonly string[];
  readonly keys: readonly string[];
  /** What was given for each key. For a `fromTo`, that is a pair: the start and the goal. */
  readonly givens: readonly unknown[];

  constructor(manner: Manner, path: readonly string[], entries: readonly [string, unknown][]) {
    const keys = entries.map(([key]) => key);
    const givens = entries.map(([, given]) => given);
    const blends = givens.flat().flatMap((given) => oldBlendName(given) ?? []);
    super('part', manner.length, {
      contents: [manner.easing, ...givens],
      outline: [manner.verb, path, keys, blends],
    });
    this.verb = manner.verb;
    this.path = path;
    this.keys = keys;
    this.givens = givens;
  }

  goalAt(index: number): unknown {
    const given = this.givens[index];
    return this.verb === 'fromTo' ? (given as unknown[])[1] : given;
  }
}

export function parallelOf(children: readonly Step[]): Step {
  const steps = children.flatMap(({ branches }) => branches);
  const length = steps.reduce((longest, step) => Math.max(longest, step.length), 0);
  return new Step('parallel', length, { steps, contents: [steps] });
}

export function sequenceOf(steps: readonly Step[]): Step {
  const length = steps.reduce((sum, step) => sum + step.length, 0);
  return new Step('sequence', length, { steps, contents: [steps] });
}
