import type { Scope } from '../runtime/context.js';
import type { Mode } from '../runtime/modes.js';
import { type LabelTime, type Opening, type PlayableAction, Run } from '../runtime/run.js';
import type { Undone } from '../runtime/undone.js';

/** The state of each branch. */
export type ParallelState = readonly unknown[];

/** What stands in for a missing half: it has no marks and no length. */
class Nothing extends Run<undefined> {
  readonly action: PlayableAction;
  readonly length = 0;

  constructor(action: PlayableAction, scope: Scope) {
    super(scope);
    this.action = action;
  }

  save(): undefined {}

  load(): void {}
}

/**
 * Plays a stretch of branches, as two halves that may each be such a stretch in turn. So finding
 * the next mark among n branches takes log n, and a tick skips the halves where nothing moves.
 */
export class ParallelRun extends Run<ParallelState> {
  readonly action: PlayableAction;
  length = 0;
  private readonly left: Run;
  private readonly right: Run;
  /** How many branches it has: a half of one is that branch's own run. */
  private readonly count: number;
  private nextKey = 0;
  private lastKey = 0;
  private hasEndlessHalf = false;
  /**
   * Set while all of it is on the plain lane or at rest: the animation's `timesWoken` when it
   * settled. So one mark of a large stagger does not settle every part anew.
   */
  private settledAt: number | undefined = undefined;

  constructor(
    action: PlayableAction,
    scope: Scope,
    branches: readonly PlayableAction[],
    first = 0,
    count: number = branches.length,
  ) {
    super(scope);
    this.action = action;
    this.count = count;
    this.left = this.spawnHalf(branches, first, this.leftCount);
    this.right = this.spawnHalf(branches, first + this.leftCount, count - this.leftCount);
    this.refresh();
  }

  private spawnHalf(branches: readonly PlayableAction[], first: number, count: number): Run {
    const { action, scope } = this;
    if (count > 1) return new ParallelRun(action, scope, branches, first, count);
    return count === 1 ? branches[first]!.spawn(scope) : new Nothing(action, scope);
  }

  private get leftCount(): number {
    return this.count >> 1;
  }

  override refresh(): void {
    const { left, right } = this;
    this.settledAt = undefined;
    this.nextKey = Math.min(left.ahead, right.ahead);
    this.lastKey = Math.max(left.behind, right.behind);
    this.length = Math.max(left.length, right.length);
    this.hasEndlessHalf = this.length === Infinity && (left.isEndless || right.isEndless);
  }

  override get isEndless(): boolean {
    return this.hasEndlessHalf;
  }

  override get ahead(): number {
    return this.nextKey;
  }

  override get behind(): number {
    return this.lastKey;
  }

  private get isUnderWay(): boolean {
    // An endless `custom` has no mark ahead, and still moves.
    return this.lastKey > -Infinity && (this.nextKey < Infinity || this.length === Infinity);
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { left, right } = this;
    const leftFirst = forward ? left.ahead <= right.ahead : left.behind > right.behind;
    const undone = (leftFirst ? left : right).cross(forward, mode);
    this.refresh();
    return undone;
  }

  override open(why: Opening): void {
    this.settledAt = undefined;
    this.left.open(why);
    this.right.open(why);
  }

  override settle(): boolean {
    // A part with a hold must hear of its target's release even before it begins.
    if (!this.isUnderWay && this.length < Infinity) return false;
    if (this.count <= 2) return this.settleHalves();
    const { timesWoken, stage } = this.scope.animation;
    if (this.settledAt === timesWoken) return false;
    const { applicantCount } = stage.lanes;
    const needsRender = this.settleHalves();
    // The turn lane takes all of an animation or none, so its applicants must apply each time.
    const isLasting = !needsRender && stage.lanes.applicantCount === applicantCount;
    this.settledAt = isLasting ? timesWoken : undefined;
    return needsRender;
  }

  private settleHalves(): boolean {
    const leftIsBusy = this.left.settle();
    return this.right.settle() || leftIsBusy;
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    if (!this.isUnderWay) return;
    if (isCatchUp) this.settledAt = undefined;
    this.left.render(mode, isCatchUp);
    this.right.render(mode, isCatchUp);
  }

  override stopLooping(): void {
    this.left.stopLooping();
    this.right.stopLooping();
    this.refresh();
  }

  override passHolds(): boolean {
    // A half whose end is known has no hold to pass.
    if (this.length < Infinity) return false;
    const hasEndedLeft = this.left.passHolds();
    const hasEndedHalf = this.right.passHolds() || hasEndedLeft;
    this.refresh();
    const { scope } = this;
    const now = Math.round(scope.localTime(scope.animation.now));
    return hasEndedHalf && this.nextKey === Infinity && this.length <= now;
  }

  override labels(): readonly LabelTime[] {
    return [...this.left.labels(), ...this.right.labels()];
  }

  override visit(visitor: (run: Run) => void): void {
    this.settledAt = undefined;
    this.left.visit(visitor);
    this.right.visit(visitor);
    visitor(this);
  }

  save(): ParallelState {
    const states: unknown[] = [];
    this.eachBranch((branch) => states.push(branch.save()));
    return states;
  }

  load(states: ParallelState): void {
    let index = 0;
    this.eachBranch((branch) => branch.load(states[index++]));
  }

  /** The branches in order. `work` may change them. */
  private eachBranch(work: (branch: Run) => void): void {
    const inHalf = (half: Run, size: number): void => {
      if (size > 1) (half as ParallelRun).eachBranch(work);
      else if (size === 1) work(half);
    };
    inHalf(this.left, this.leftCount);
    inHalf(this.right, this.count - this.leftCount);
    this.refresh();
  }
}
