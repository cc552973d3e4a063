import { fail, reject } from '../errors.js';
import { MAX_SECONDS, UNITS_PER_SECOND } from '../time.js';
import type { Plan, Run, Scope } from '../timeline/run.js';

/** An immutable description of motion. One action plays on any number of targets at once. */
export interface Action<Target = unknown> {
  /** In seconds; `Infinity` if endless. */
  readonly duration: number;
  /** For the compiler only: what a target must have. */
  readonly '~target': (target: Target) => void;
}

/** What a target must have for all of these actions to play on it. */
export type TargetOfAll<Actions extends readonly Action<never>[]> = Actions[number] extends {
  readonly '~target': infer Plays;
}
  ? [Plays] extends [(target: infer Target) => void]
    ? Target
    : never
  : unknown;

/** Sequences directly in sequences, and parallels in parallels, are flattened and do not count. */
const MAX_DEPTH = 200;
const MAX_STEPS = 10_000_000;

/** What every action is inside. */
export abstract class Step implements Action, Plan {
  declare readonly '~target': (target: unknown) => void;
  readonly length: number;

  constructor(length: number) {
    this.length = length;
  }

  get duration(): number {
    return this.length / UNITS_PER_SECOND;
  }

  abstract spawn(scope: Scope): Run;

  /** Its mirror image, given a way to mirror its children. Without this it is its own. */
  reversed?(reverse: (step: Step) => Step): Step;

  /**
   * Throws if the target lacks a property that this action needs. `first` is true if nothing can
   * change the property before the action reads it, so that its value can be judged as well.
   */
  check(_target: object, _first: boolean): void {}

  /**
   * Adds the steps worth checking, one of each kind. Returns false after the user's own code,
   * which may add properties: what follows is checked when it begins.
   */
  gatherChecks(_checks: Map<unknown, Step>): boolean {
    return true;
  }
}

/** An action made of others. */
export abstract class Composite extends Step {
  readonly children: readonly Step[];
  readonly depth: number = 1;
  readonly stepCount: number = 0;
  private checks: Step[] | undefined = undefined;

  /** Children of the class `flat` dissolve into this one. */
  constructor(length: number, children: readonly Step[], flat?: unknown) {
    super(length);
    this.children = children;
    for (const child of children) {
      const inner = child instanceof Composite ? child : undefined;
      this.stepCount += inner?.stepCount || 1;
      if (inner) this.depth = Math.max(this.depth, inner.depth + +(inner.constructor !== flat));
    }
    if (this.depth > MAX_DEPTH) fail(`Actions nest at most ${MAX_DEPTH} deep.`);
    if (this.stepCount > MAX_STEPS) fail(`An action has at most ${MAX_STEPS} steps.`);
    if (length > MAX_SECONDS * UNITS_PER_SECOND && length < Infinity) {
      reject("An action's duration", 'at most 1e9 seconds', this.duration);
    }
  }

  /** The children as they are played. */
  get steps(): readonly Step[] {
    return this.children;
  }

  override check(target: object, first: boolean): void {
    if (!this.checks) {
      const checks = new Map<unknown, Step>();
      this.steps.every((step) => step.gatherChecks(checks));
      this.checks = [...checks.values()];
    }
    for (const step of this.checks) step.check(target, first && step === this.checks[0]);
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    return this.steps.every((step) => step.gatherChecks(checks));
  }
}

/** Dissolves children of the root's own class, with a list in place of the call stack. */
export function flatten(root: Composite): Step[] {
  const steps: Step[] = [];
  const pending: Step[] = [root];
  for (let step; (step = pending.pop());) {
    if (step.constructor !== root.constructor) steps.push(step);
    else for (const child of (step as Composite).children) pending.push(child);
  }
  return steps.reverse();
}

export function asStep(what: string, action: unknown): Step {
  return action instanceof Step ? action : reject(what, 'an action', action);
}

/** The arguments of `sequence` or `parallel`: several actions, or one array of them. */
export function asSteps(what: string, args: readonly unknown[]): Step[] {
  const list: readonly unknown[] = args.length === 1 && Array.isArray(args[0]) ? args[0] : args;
  return [...list].map((action, index) =>
    action instanceof Step ? action : asStep(`${what}(): item ${index}`, action),
  );
}

export function asFinite(what: string, action: unknown): Step {
  const step = asStep(`${what}(): action`, action);
  return step.length < Infinity ? step : fail(`${what}() cannot take an endless action.`);
}
