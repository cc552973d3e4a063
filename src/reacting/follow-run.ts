import { catchUpOn } from '../actions/catch-up.js';
import { GONE } from '../actions/with-target.js';
import type { Scope } from '../runtime/context.js';
import { Leaf, type Phase } from '../runtime/leaf.js';
import type { PlayableAction } from '../runtime/run.js';
import type { Holder } from '../runtime/sites.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageCore } from '../stage/stage-core.js';
import { LastWrite } from './last-write.js';
import { type LateWriter, lateWritersOf } from './late-writers.js';
import type { Following } from './leaders-first.js';
import { type Aim, Tether, type TetherState, numberOn } from './tether.js';

export interface FollowAction extends PlayableAction {
  readonly leader: object;
  readonly aims: readonly Aim[];
  readonly homesIn: boolean;
  /** The share of the gap that is left at `elapsed`: of the first gap if it homes in, or else of that at `since`. */
  gapLeft(since: number, elapsed: number): number;
}

export interface FollowState {
  readonly phase: Phase;
  readonly followedTo: number;
  /** Empty until it has begun. */
  readonly tethers: readonly TetherState[];
}

const stageOf = ({ animation }: Scope): StageCore => animation.stage as StageCore;

/** A follower whose leader has been released stands still. */
const hasLeader = ({ leader, scope }: Following): boolean =>
  leader !== GONE && !stageOf(scope).isReleased(leader);

const followNow = (run: FollowRun): void => run.followTo(run.elapsed());

/** Its time stands in hit-stop, and in the tick in which it is resumed. */
function followIfMoved(run: FollowRun): void {
  if (run.elapsed() !== run.followedTo) followNow(run);
}

/** It begins and ends in its animation's turns, and in between is written in the followers' phase. */
export class FollowRun extends Leaf<FollowState> implements LateWriter, Following {
  readonly action: FollowAction;
  readonly target: object;
  readonly leader: object;
  private tethers: Tether[] = [];
  /** Its own time, as of its last write. */
  followedTo = 0;
  private isAttached = false;

  constructor(action: FollowAction, scope: Scope) {
    super(scope, action.length);
    this.action = action;
    this.target = scope.target;
    this.leader = action.leader;
  }

  protected enter(forward: boolean): void {
    const { phase } = this;
    if (forward) this.tethers = this.action.aims.map((aim) => this.tetherOf(aim));
    // A getter may have cancelled the animation.
    if (this.phase !== phase) return;
    this.phase = 'running';
    this.claim(forward);
  }

  private tetherOf(aim: Aim): Tether {
    const { key } = aim;
    const { scope } = this;
    const { animation, target } = scope;
    const loans = catchUpOn(animation.stage.claims.find(target as Holder, key), scope);
    const from = numberOn('target', target, key) - loans;
    return new Tether(animation, aim, {
      from,
      carried: 0,
      standing: 'owner',
      depth: 0,
      tookOver: false,
    });
  }

  protected leave(forward: boolean): void {
    if (forward) this.followToEnd(this.length);
    if (this.phase !== 'running') return;
    this.release();
    if (forward) return;
    for (const tether of this.tethers) {
      if (tether.standing === 'owner') tether.putBack();
      if (tether.tookOver) tether.property.giveBack(tether);
    }
    this.tethers = [];
    this.followedTo = 0;
  }

  override cutShort(): void {
    const elapsed = this.phase === 'running' ? this.elapsed() : this.followedTo;
    // A hold ends a race on a whole unit, which may be a fraction away from the last write.
    if (Math.abs(elapsed - this.followedTo) >= 1) this.followToEnd(elapsed);
  }

  /** In a tick its leader has yet to move, so this write is made again in the followers' phase. */
  private followToEnd(elapsed: number): void {
    const { action, scope, tethers } = this;
    const gapLeft = action.gapLeft(this.followedTo, elapsed);
    this.followTo(elapsed);
    if (this.phase === 'running' && !stageOf(scope).hasSettled && hasLeader(this))
      lateWritersOf(scope).followers.add(new LastWrite(this, tethers, gapLeft));
  }

  writeLate(): void {
    const animation = this.scope.animation as AnimationCore;
    if (this.isAttached && !animation.halted) animation.act(followIfMoved, this);
  }

  /** Only a seek or a finish has it written out of its phase. */
  override render(): void {
    const isForced = (this.scope.animation as AnimationCore).extras?.isForced;
    if (this.phase === 'running' && isForced) followNow(this);
  }

  followTo(elapsed: number): void {
    const { action, scope, tethers } = this;
    const gapLeft = action.gapLeft(this.followedTo, elapsed);
    this.followedTo = elapsed;
    scope.animation.touch();
    if (!hasLeader(this)) return;
    for (let index = 0; index < tethers.length && this.phase === 'running'; index++) {
      const tether = tethers[index]!;
      if (tether.standing !== 'owner') continue;
      if (action.homesIn) tether.startFromBeginning();
      else tether.startFromPresent();
      tether.write(gapLeft);
    }
  }

  private claim(isBeginning: boolean): void {
    const { scope } = this;
    const { claims } = scope.animation.stage;
    this.isAttached = true;
    for (const tether of this.tethers) {
      tether.property = claims.property(scope.target as Holder, tether.aim.key);
      const tookOver = tether.property.join(tether);
      if (isBeginning) tether.tookOver = tookOver;
    }
    const writers = lateWritersOf(scope);
    writers.followers.add(this);
    writers.count(scope, 1);
  }

  private release(): void {
    if (!this.isAttached) return;
    this.isAttached = false;
    for (const tether of this.tethers) tether.property.leave(tether);
    const writers = lateWritersOf(this.scope);
    writers.followers.remove(this);
    writers.count(this.scope, -1);
  }

  override attach(): void {
    if (this.phase === 'running') this.claim(false);
  }

  override detach(ending: boolean): void {
    this.release();
    super.detach(ending);
  }

  save(): FollowState {
    const { phase, followedTo } = this;
    return { phase, followedTo, tethers: this.tethers.map((tether) => tether.save()) };
  }

  load({ phase, followedTo, tethers }: FollowState): void {
    this.phase = phase;
    this.followedTo = followedTo;
    this.tethers = tethers.map(
      (state, index) => new Tether(this.scope.animation, this.action.aims[index]!, state),
    );
  }
}
