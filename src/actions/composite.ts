import { fail, reject } from '../errors.js';
import { NO_TRAITS, type Traits, joinTraits } from '../runtime/traits.js';
import { MAX_SECONDS, UNITS_PER_SECOND } from '../time.js';
import { ActionCore, type Checks, asAction } from './action.js';

const MAX_DEPTH = 200;
const MAX_STEPS = 10_000_000;

/** An action made of others. */
export abstract class Composite extends ActionCore {
  /** As they were given. */
  readonly children: readonly ActionCore[];
  readonly depth: number = 1;
  readonly stepCount: number = 0;
  /** Its children's. A subclass may join its own to them. */
  protected allTraits: Traits = NO_TRAITS;
  private readonly hasEndlessChild: boolean = false;
  private checks: ActionCore[] | undefined = undefined;

  /** Children of the class `flat` add nothing to its depth. */
  constructor(
    length: number,
    children: readonly ActionCore[],
    flat?: abstract new (...args: never[]) => Composite,
  ) {
    super(length);
    this.children = children;
    for (const child of children) {
      const inner = child instanceof Composite ? child : undefined;
      this.stepCount += inner?.stepCount || 1;
      this.allTraits = joinTraits(this.allTraits, child.traits);
      if (length === Infinity) this.hasEndlessChild ||= child.isEndless;
      if (!inner) continue;
      this.depth = Math.max(
        this.depth,
        flat && inner instanceof flat ? inner.depth : inner.depth + 1,
      );
    }
    if (this.depth > MAX_DEPTH) fail(`Actions nest at most ${MAX_DEPTH} deep.`);
    if (this.stepCount > MAX_STEPS) fail(`An action has at most ${MAX_STEPS} steps.`);
    if (length > MAX_SECONDS * UNITS_PER_SECOND && length < Infinity) {
      reject("An action's duration", 'at most 1e9 seconds', this.duration);
    }
  }

  override get isEndless(): boolean {
    return this.hasEndlessChild;
  }

  override get traits(): Traits {
    return this.allTraits;
  }

  /** The children as they are played. */
  get steps(): readonly ActionCore[] {
    return this.children;
  }

  /** The same timing around other steps, which all play on the animation's own target. */
  abstract withSteps(steps: readonly ActionCore[]): ActionCore;

  override check(target: object, first: boolean): void {
    if (!this.checks) {
      const checks = new Map<unknown, ActionCore>();
      this.steps.every((step) => step.gatherChecks(checks));
      this.checks = [...checks.values()];
    }
    for (const step of this.checks) step.check(target, first && step === this.checks[0]);
  }

  override gatherChecks(checks: Checks): boolean {
    return this.steps.every((step) => step.gatherChecks(checks));
  }
}

/** An action around one other. */
export abstract class Decorator extends Composite {
  constructor(length: number, body: ActionCore) {
    super(length, [body]);
  }

  get body(): ActionCore {
    return this.children[0]!;
  }
}

/** Puts children in the place of each composite that `dissolves`, with a list for a call stack. */
export function flatten(root: Composite, dissolves: (action: ActionCore) => boolean): ActionCore[] {
  const steps: ActionCore[] = [];
  const pending = [...root.children];
  for (let action; (action = pending.pop());) {
    if (!dissolves(action)) steps.push(action);
    else for (const child of (action as Composite).children) pending.push(child);
  }
  return steps.reverse();
}

/** The arguments of `sequence` or `parallel`: several actions, or one array of them. */
export function asActions(what: string, args: readonly unknown[]): ActionCore[] {
  const list: readonly unknown[] = args.length === 1 && Array.isArray(args[0]) ? args[0] : args;
  return [...list].map((action, index) =>
    action instanceof ActionCore ? action : asAction(`${what}(): item ${index}`, action),
  );
}

/** The body of an action that plays it backwards, or on a bent time. */
export function asFinite(what: string, action: unknown): ActionCore {
  const body = asAction(`${what}(): action`, action);
  const { forwardOnly } = body.traits;
  if (forwardOnly) fail(`${what}() cannot take ${forwardOnly}(), which only plays forwards.`);
  return body.length < Infinity ? body : fail(`${what}() cannot take an endless action.`);
}
