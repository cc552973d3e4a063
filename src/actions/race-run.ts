import type { Scope } from '../runtime/context.js';
import { isHeld } from '../runtime/held.js';
import { instantKey } from '../runtime/keys.js';
import { type Mode, PLAY } from '../runtime/modes.js';
import {
  type LabelTime,
  type Opening,
  type PlayableAction,
  Run,
  attach,
  discard,
  resume,
} from '../runtime/run.js';
import type { Undone } from '../runtime/undone.js';

export interface RaceState {
  /** Once it is won: as they stood then. */
  readonly branches: readonly unknown[];
  readonly wonAt: number | undefined;
}

/** The key of a branch's next mark, or else of its end. */
const nextKeyOf = (branch: Run): number => Math.min(branch.ahead, instantKey(branch.length));

function enterQuietly(run: Run): void {
  run.enterQuietly();
  run.refresh();
}

/**
 * Plays its branches as a parallel does, with a mark at the end of each. At the first of those it
 * keeps only their states, from which going back resumes them.
 */
export class RaceRun extends Run<RaceState> {
  readonly action: PlayableAction;
  private readonly entrants: readonly PlayableAction[];
  /** Empty once it is won. */
  private branches: readonly Run[];
  private result: (RaceState & { readonly wonAt: number }) | undefined = undefined;
  /** The branch whose mark is next: of several at one key, the first listed. */
  private next: Run | undefined = undefined;
  private nextKey = Infinity;
  /** A callback has ended the animation. */
  private isDetached = false;

  constructor(action: PlayableAction, scope: Scope, entrants: readonly PlayableAction[]) {
    super(scope);
    this.action = action;
    this.entrants = entrants;
    this.branches = entrants.map((entrant) => entrant.spawn(scope));
    this.refresh();
  }

  get length(): number {
    return this.result ? this.result.wonAt : this.action.length;
  }

  override get isEndless(): boolean {
    return !this.result && this.branches.every((branch) => branch.isEndless);
  }

  override get bypassesHolds(): boolean {
    return this.branches.some((branch) => !branch.isEndless && !isHeld(branch));
  }

  override get ahead(): number {
    return this.nextKey;
  }

  override get behind(): number {
    return this.result ? instantKey(this.result.wonAt) : this.lastBranch().behind;
  }

  private lastBranch(): Run {
    return this.branches.reduce((last, branch) => (branch.behind >= last.behind ? branch : last));
  }

  override refresh(): void {
    this.next = undefined;
    this.nextKey = Infinity;
    for (const branch of this.branches) {
      const key = nextKeyOf(branch);
      if (key >= this.nextKey) continue;
      this.next = branch;
      this.nextKey = key;
    }
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { next, result } = this;
    let undone: Undone;
    if (!forward && result) this.reopen(result);
    else if (!forward) undone = this.lastBranch().cross(false, mode);
    else if (next!.ahead < Infinity) undone = next!.cross(true, mode);
    else {
      this.render(mode, true);
      this.decide(next!.length, mode);
    }
    this.refresh();
    return undone;
  }

  override passHolds(): boolean {
    const ended = this.branches.filter((branch) => branch.passHolds());
    if (ended.length > 0) this.visitBranches(enterQuietly);
    this.refresh();
    // A branch that is listed earlier may have an instant to play first.
    if (!this.next || !ended.includes(this.next)) return false;
    this.decide(this.next.length, PLAY);
    this.refresh();
    return !this.isDetached;
  }

  private decide(wonAt: number, mode: Mode): void {
    this.visitBranches((run) => run.leaveLane());
    this.visitBranches((run) => run.takeBackLoans());
    this.visitBranches((run) => run.cutShort(mode));
    if (this.isDetached) return;
    this.result = { branches: this.branches.map((branch) => branch.save()), wonAt };
    this.visitBranches(discard);
    this.branches = [];
  }

  private reopen(result: RaceState): void {
    this.load({ branches: result.branches, wonAt: undefined });
    this.visitBranches(attach);
    this.visitBranches((run) => run.resumeFromCut());
  }

  override open(why: Opening): void {
    for (const branch of this.branches) branch.open(why);
  }

  override settle(): boolean {
    let needsRender = false;
    for (const branch of this.branches) if (branch.settle()) needsRender = true;
    return needsRender;
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    for (const branch of this.branches) branch.render(mode, isCatchUp);
  }

  override stopLooping(): void {
    for (const branch of this.branches) branch.stopLooping();
    this.refresh();
  }

  override labels(): readonly LabelTime[] {
    const branches = this.result ? this.resumeAll(this.result) : this.branches;
    return branches.flatMap((branch) => branch.labels());
  }

  override visit(visitor: (run: Run) => void): void {
    this.visitBranches(visitor);
    visitor(this);
  }

  private visitBranches(visitor: (run: Run) => void): void {
    for (const branch of this.branches) branch.visit(visitor);
  }

  override detach(): void {
    this.isDetached = true;
  }

  save(): RaceState {
    return (
      this.result ?? { branches: this.branches.map((branch) => branch.save()), wonAt: undefined }
    );
  }

  load(state: RaceState): void {
    const { branches, wonAt } = state;
    this.result = wonAt === undefined ? undefined : { branches, wonAt };
    this.branches = this.result ? [] : this.resumeAll(state);
    this.refresh();
  }

  private resumeAll({ branches }: RaceState): Run[] {
    return this.entrants.map((entrant, index) => resume(entrant, this.scope, branches[index]));
  }
}
