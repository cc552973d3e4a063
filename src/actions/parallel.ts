import { type Mode, type Opening, Run, type Scope } from '../timeline/run.js';
import { type Action, Composite, type Step, type TargetOfAll, asSteps, flatten } from './action.js';

export class Parallel extends Composite {
  private layout: Step[] | undefined = undefined;

  constructor(children: readonly Step[]) {
    const length = children.reduce((longest, child) => Math.max(longest, child.length), 0);
    super(length, children, Parallel);
  }

  override get steps(): readonly Step[] {
    return (this.layout ??= flatten(this));
  }

  spawn(scope: Scope, first = 0, end: number = this.steps.length): Run {
    if (end - first < 2) return this.steps[first]?.spawn(scope) ?? new Run(this, scope);
    const middle = (first + end) >> 1;
    return new Pair(this, scope, this.spawn(scope, first, middle), this.spawn(scope, middle, end));
  }
}

/** Branches run as a balanced tree of pairs, so finding the next mark among n takes log n. */
class Pair extends Run<Parallel> {
  private readonly left: Run;
  private readonly right: Run;
  private nextKey = 0;
  private lastKey = 0;
  private longest = 0;

  constructor(action: Parallel, scope: Scope, left: Run, right: Run) {
    super(action, scope);
    this.left = left;
    this.right = right;
    this.refresh();
  }

  private refresh(): void {
    const { left, right } = this;
    this.nextKey = Math.min(left.ahead, right.ahead);
    this.lastKey = Math.max(left.behind, right.behind);
    this.longest = Math.max(left.length, right.length);
  }

  override get length(): number {
    return this.longest;
  }

  override get ahead(): number {
    return this.nextKey;
  }

  override get behind(): number {
    return this.lastKey;
  }

  private get underWay(): boolean {
    // An endless `custom` has no mark ahead, and still moves.
    return this.lastKey > -Infinity && (this.nextKey < Infinity || this.longest === Infinity);
  }

  override cross(forward: boolean, mode: Mode): void {
    const { left, right } = this;
    const leftFirst = forward ? left.ahead <= right.ahead : left.behind > right.behind;
    (leftFirst ? left : right).cross(forward, mode);
    this.refresh();
  }

  override open(why: Opening): void {
    this.left.open(why);
    this.right.open(why);
  }

  override settle(): boolean {
    if (!this.underWay) return false;
    const leftIsBusy = this.left.settle();
    return this.right.settle() || leftIsBusy;
  }

  override render(mode: Mode): void {
    if (!this.underWay) return;
    this.left.render(mode);
    this.right.render(mode);
  }

  override stopLooping(): void {
    this.left.stopLooping();
    this.right.stopLooping();
    this.refresh();
  }

  override visit(visitor: (run: Run) => void): void {
    this.left.visit(visitor);
    this.right.visit(visitor);
  }

  override save(): unknown {
    return [this.left.save(), this.right.save()];
  }

  override load(state: unknown): void {
    this.left.load((state as unknown[])[0]);
    this.right.load((state as unknown[])[1]);
    this.refresh();
  }
}

/** Plays actions at the same time, and lasts as long as the longest. */
export function parallel<Target = unknown>(...actions: Action<NoInfer<Target>>[]): Action<Target>;
export function parallel<Target = unknown>(
  actions: readonly Action<NoInfer<Target>>[],
): Action<Target>;
export function parallel<All extends readonly Action<never>[]>(
  ...actions: All
): Action<TargetOfAll<All>>;
export function parallel<All extends readonly Action<never>[]>(
  actions: All,
): Action<TargetOfAll<All>>;
export function parallel(...actions: readonly unknown[]): Action {
  return new Parallel(asSteps('parallel', actions));
}
