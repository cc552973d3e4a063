// `from` and `fromTo`, which show their start values as they are played, ahead of their first tick.

import { register } from '../runtime/access.js';
import type { AnimationContext, Scope } from '../runtime/context.js';
import type { Mode } from '../runtime/modes.js';
import { MAX_ROW_WIDTH, fitsLane } from '../runtime/row-layout.js';
import type { Opening, Run } from '../runtime/run.js';
import type { Holder } from '../runtime/sites.js';
import type { ChannelState } from './channel.js';
import { ChannelSet, type ChannelSetState } from './channel-set.js';
import { Tween, TweenRun } from './tween-run.js';
import type { TweenState } from './tween-state.js';

export class OpeningTween extends Tween {
  override spawn(scope: Scope): Run {
    return new OpeningRun(this, scope);
  }
}

const fitsOneRow = ({ form, values, starts }: Tween): boolean =>
  form.isFlat &&
  values.length <= MAX_ROW_WIDTH &&
  values.every(fitsLane) &&
  (starts === undefined || starts.every(fitsLane));

/**
 * One that is the whole of its animation, and has its few numbers to itself, is only a row, as a
 * plain `to` is. For anything but playing straight on, it unfolds.
 */
class OpeningRun extends TweenRun {
  /** What its properties held before it opened. Set only while it is a row. */
  private found: number[] | undefined;
  private hasShownStart: boolean;
  private hasMovedOnLane: boolean;

  constructor(action: Tween, scope: Scope) {
    super(action, scope);
    this.found = undefined;
    this.hasShownStart = false;
    this.hasMovedOnLane = false;
  }

  override prepare(animation: AnimationContext): void {
    if (fitsOneRow(this.action) && this.takeRow()) this.open('play');
    else super.prepare(animation);
  }

  private takeRow(): boolean {
    const { action, form, lane, scope } = this;
    const holder = scope.target as Holder;
    // Before it has a row, because a getter may start or cancel animations.
    const found = form.keys.map((key) => holder[key]);
    if (!found.every(fitsLane) || this.phase !== 'waiting') return false;
    this.row = scope.animation.stage.claims.claimTarget(this, holder, lane);
    if (this.row === undefined) return false;
    this.found = found;
    const given = action.values as number[];
    if (action.starts) this.fillRow(action.starts as number[], given);
    else this.fillRow(given, found);
    return true;
  }

  override open(why: Opening): void {
    if (!this.found || why !== 'play') return super.open(why);
    if (this.hasShownStart) return;
    this.hasShownStart = true;
    this.lane.writeEnds(this.row!, this.form.keys, false);
    // A setter has made it unfold, perhaps before all were written.
    register[0] = 0;
    if (this.phase === 'waiting') this.inFull?.write(false);
  }

  protected override get holdsProperties(): boolean {
    return this.found ? this.phase !== 'ended' : super.holdsProperties;
  }

  protected override enter(forward: boolean): void {
    if (this.found && !forward) this.unfold();
    if (this.found) this.phase = 'running';
    else super.enter(forward);
  }

  protected override leave(forward: boolean, mode: Mode): void {
    if (this.found && !forward) this.unfold();
    super.leave(forward, mode);
  }

  override settle(): boolean {
    const needsRender = super.settle();
    if (this.phase === 'running' && !needsRender) this.hasMovedOnLane = true;
    return needsRender;
  }

  /** The progress that a tween in full would last have written for itself. */
  private get writtenAt(): number | undefined {
    if (this.phase === 'ended') return 1;
    return this.hasMovedOnLane ? undefined : 0;
  }

  protected override unfolded(action: Tween): Tween | ChannelSet {
    if (!this.found) return super.unfolded(action);
    const state = this.stateInFull(this.found);
    this.found = undefined;
    return ChannelSet.load(this, action, state);
  }

  private stateInFull(found: readonly number[]): ChannelSetState {
    const { lane, row, phase, writtenAt } = this;
    const channels = found.map((held, index): ChannelState => ({
      from: lane.startAt(row!, index),
      goal: lane.goalAt(row!, index),
      found: held,
      blend: undefined,
      carried: 0,
      missed: 0,
      lent: undefined,
      standing: 'owner',
      depth: 0,
      tookOver: false,
      writtenAt,
    }));
    return { channels, opened: true, claimed: phase !== 'ended' };
  }

  override detach(): void {
    super.detach();
    this.found = undefined;
  }

  override save(): TweenState {
    const { found, phase } = this;
    return found ? { phase, starts: undefined, inFull: this.stateInFull(found) } : super.save();
  }
}
