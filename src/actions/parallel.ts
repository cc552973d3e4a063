import { fail } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import type { Action, ActionCore, Mirror, TargetOfAll } from './action.js';
import { Composite, asActions, flatten } from './composite.js';
import { type ActionFormat, type Place, type Places, readList } from './format.js';
import { ParallelRun, type ParallelState } from './parallel-run.js';
import { Sequence } from './sequence.js';
import { Wait } from './wait.js';

/** A wait that `reverse` put before a lone step. Only the reader of version 1 snapshots must know. */
export class Padding extends Wait {}

/** Plays its branches together. A subclass is a parallel that was written in some other way. */
export class Parallel extends Composite {
  private branches: ActionCore[] | undefined = undefined;

  constructor(children: readonly ActionCore[]) {
    const length = children.reduce((longest, child) => Math.max(longest, child.length), 0);
    super(length, children, Parallel);
  }

  get kind(): string {
    return 'parallel';
  }

  override get steps(): readonly ActionCore[] {
    return (this.branches ??= flatten(this, (child) => child.kind === 'parallel'));
  }

  spawn(scope: Scope): Run {
    return new ParallelRun(this, scope, this.steps);
  }

  /** Branches that ended early now start late. */
  reversed(mirror: Mirror): ActionCore {
    const branches = flatten(this, (child) => ['parallel', 'stagger'].includes(child.kind));
    const late = (branch: ActionCore): ActionCore => {
      if (branch.length >= this.length) return mirror(branch);
      const lead = this.length - branch.length;
      const delay = branch instanceof Sequence ? new Wait(lead) : new Padding(lead);
      return new Sequence([delay, mirror(branch)]);
    };
    return new Parallel(branches.map(late));
  }

  withSteps(steps: readonly ActionCore[]): ActionCore {
    return new Parallel(steps);
  }
}

/**
 * Plays actions at the same time, and lasts as long as the longest.
 *
 * @example
 * const vanish = parallel(by({ y: -40 }, 0.5), to({ alpha: 0 }, 2));
 * console.log(vanish.duration); // 2
 */
export function parallel<Target = unknown>(...actions: Action<NoInfer<Target>>[]): Action<Target>;
/** Plays an array of actions at the same time, and lasts as long as the longest. */
export function parallel<Target = unknown>(
  actions: readonly Action<NoInfer<Target>>[],
): Action<Target>;
/** Plays actions at the same time. The target needs the properties of them all. */
export function parallel<All extends readonly Action<never>[]>(
  ...actions: All
): Action<TargetOfAll<All>>;
/** Plays an array of actions at the same time. The target needs the properties of them all. */
export function parallel<All extends readonly Action<never>[]>(
  actions: All,
): Action<TargetOfAll<All>>;
export function parallel(...actions: readonly unknown[]): Action {
  return new Parallel(asActions('parallel', actions));
}

export function writeBranches({ steps }: Composite, states: ParallelState, places: Places): Place {
  return { branches: steps.map((branch, index) => places.write(branch, states[index])) };
}

export function readBranches({ steps }: Composite, place: Place, places: Places): ParallelState {
  const branches = readList('branches', place.branches);
  if (branches.length !== steps.length) fail(`there must be ${steps.length} branches.`);
  return steps.map((branch, index) => places.read(branch, branches[index]));
}

export const parallelFormat: ActionFormat<Parallel, ParallelState> = {
  describe: ({ steps }) => ({ actions: steps }),
  make: ({ actions }) => parallel(readList('parallel(): actions', actions) as Action[]),
  writePlace: writeBranches,
  readPlace: readBranches,
};
