import { easeInPlace } from '../easing/curves.js';
import { register } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Phase } from '../runtime/leaf.js';
import type { Mode } from '../runtime/modes.js';
import { fitsLane } from '../runtime/move-row.js';
import type { Standing } from '../runtime/property.js';
import type { Opening } from '../runtime/run.js';
import type { Holder } from '../runtime/sites.js';
import {
  Channel,
  type ChannelOwner,
  type ChannelState,
  type TweenAction,
  capture,
} from './channel.js';
import { ChannelRow } from './channel-row.js';
import { catchUpOn } from './property-action.js';

export interface ChannelSetState {
  readonly channels: readonly ChannelState[];
  readonly opened: boolean;
  readonly claimed: boolean;
}

/** What the channels need of their run. A phase that changes under them means a cancel. */
export interface ChannelRun {
  readonly scope: Scope;
  phase: Phase;
  render(mode: Mode, isCatchUp: boolean): void;
}

const canGoOnLane = (channel: Channel): boolean =>
  channel.isUndisturbed && fitsLane(channel.from) && fitsLane(channel.goal);

/** A tween in full: a channel for each property, which can be taken over and ridden on. */
export class ChannelSet implements ChannelOwner {
  readonly action: TweenAction;
  readonly scope: Scope;
  channels: Channel[] = [];
  /** Its start values were written at `play`, so undoing stops there. */
  opened = false;
  /** Its channels have joined their properties. An opened tween has before it begins. */
  private claimed = false;
  /** It was loaded as claimed, and waits for `attach`. */
  private mustAttach = false;
  /** While claimed: how many of the properties it owns. */
  private ownedCount = 0;
  /** Set while the lanes write for it. */
  private rows: ChannelRow[] | undefined = undefined;
  private readonly run: ChannelRun;

  constructor(run: ChannelRun, action: TweenAction) {
    this.action = action;
    this.scope = run.scope;
    this.run = run;
  }

  /** The channels of a plain tween that began at these values. */
  static fromStarts(run: ChannelRun, action: TweenAction, starts: readonly number[]): ChannelSet {
    const set = new ChannelSet(run, action);
    set.channels = starts.map(
      (start, index) => new Channel(set, index, start, action.values[index]),
    );
    return set;
  }

  /** The inverse of `fromStarts`. Undefined if there is more to tell. */
  plainStarts(): number[] | undefined {
    const { action, channels } = this;
    const isPlain = (channel: Channel, index: number): boolean =>
      channel.isUndisturbed &&
      !channel.tookOver &&
      !channel.hasWritten &&
      Object.is(channel.goal, action.values[index]);
    return action.isPlain && channels.every(isPlain)
      ? channels.map(({ from }) => from as number)
      : undefined;
  }

  /** Writes the start values of a `from` or `fromTo`. */
  open(why: Opening): void {
    const isLasting = why !== 'return';
    this.release();
    const holders = this.findHolders();
    if (this.channels.length === 0) this.captureAll(holders, isLasting);
    if (this.run.phase !== 'waiting') return;
    this.findProperties(holders);
    if (isLasting) {
      this.opened = true;
      this.claim(true);
    }
    register[0] = 0;
    this.write(false);
  }

  enter(forward: boolean): void {
    const { run, scope } = this;
    const { phase } = run;
    this.release();
    const holders = this.findHolders();
    if (this.channels.length === 0) this.captureAll(holders, false);
    else {
      const { claims } = scope.animation.stage;
      this.action.form.keys.forEach((key, index) =>
        catchUpOn(claims.find(holders[index]!, key), scope),
      );
      if (forward) for (const channel of this.channels) channel.reclaim();
    }
    // A getter or a function of the target may have cancelled the animation.
    if (run.phase !== phase) return;
    run.phase = 'running';
    this.findProperties(holders);
    this.claim(forward);
  }

  leave(forward: boolean): void {
    const { run, channels } = this;
    for (const channel of channels) {
      if (channel.property.hasRiders()) catchUpOn(channel.property, this.scope, channel);
    }
    if (run.phase !== 'running') return;
    this.release();
    if (forward || this.opened) {
      register[0] = forward ? 1 : 0;
      this.write(false);
    } else {
      for (const channel of channels) {
        if (channel.standing === 'owner' && run.phase === 'running') channel.putBack();
      }
    }
    if (!forward) this.giveBack();
    else if (this.action.isPlain) for (const channel of channels) channel.hasWritten = false;
  }

  /** Undoes its takeovers. An opened tween then waits as it did at first, carrying what riders add. */
  private giveBack(): void {
    for (const channel of this.channels) {
      const { property } = channel;
      if (!channel.tookOver || !property.giveBack(channel) || channel.standing === 'lost') continue;
      channel.standing = 'yielded';
      channel.depth = property.nextDepth;
    }
    if (this.opened && this.run.phase === 'running') this.claim(false);
  }

  private findHolders(): Holder[] {
    const { form } = this.action;
    return form.keys.map((_, index) => form.holderAt(index, this.scope.target));
  }

  private captureAll(holders: readonly Holder[], inherits: boolean): void {
    this.channels = holders.map((holder, index) => capture(this, index, holder, inherits));
  }

  findProperties(holders: readonly Holder[]): void {
    const { claims } = this.scope.animation.stage;
    const { keys } = this.action.form;
    this.channels.forEach((channel, index) => {
      channel.property = claims.property(holders[index]!, keys[index]!);
    });
  }

  /** Takes its properties over from whoever owns them. */
  claim(isBeginning: boolean): void {
    this.claimed = true;
    this.ownedCount = 0;
    for (const channel of this.channels) {
      if (channel.standing === 'owner') this.ownedCount++;
      const tookOver = channel.property.join(channel);
      if (isBeginning) channel.tookOver = tookOver;
    }
  }

  release(): void {
    this.leaveLane();
    this.mustAttach = false;
    if (!this.claimed) return;
    this.claimed = false;
    for (const channel of this.channels) channel.property.leave(channel);
  }

  noteStanding(before: Standing, after: Standing): void {
    if (before === 'owner') this.ownedCount--;
    if (after === 'owner') this.ownedCount++;
    this.noteChange(this.ownedCount === 0 || after === 'owner');
  }

  noteChange(needsSettling: boolean): void {
    const { animation } = this.scope;
    animation.touch();
    // A row has no room for what has changed.
    if (this.leaveLane()) animation.wakeOffLane(this.run);
    else if (needsSettling) animation.wake();
  }

  /** True if it needs `write` on each tick. */
  settle(): boolean {
    const { action, scope, channels } = this;
    if (this.rows || this.ownedCount === 0) return false;
    if (action.form.backwards || !scope.animation.canUseLane || !channels.every(canGoOnLane))
      return true;
    this.rows = ChannelRow.cover(action, scope, channels);
    if (!this.rows.every((row) => row.move())) return this.leaveLane();
    for (const channel of channels) channel.hasWritten = false;
    return false;
  }

  get isOnLane(): boolean {
    return this.rows !== undefined;
  }

  /** Takes over a row that is already moving. */
  adoptRow(row: number): void {
    const adopter = new ChannelRow(this.action, this.scope, this.channels);
    adopter.row = row;
    adopter.lane.handOver(row, adopter);
    this.rows = [adopter];
  }

  leaveLane(): boolean {
    if (!this.rows) return false;
    for (const row of this.rows) row.giveUpRow();
    this.rows = undefined;
    return true;
  }

  /** Writes the properties that it owns, as of the progress in the register. */
  write(isCatchUp: boolean): void {
    const { run, channels } = this;
    const { phase } = run;
    const { easing, backwards } = this.action.form;
    const progress = register[0]!;
    if (backwards) register[0] = 1 - progress;
    easeInPlace(easing, register);
    const eased = register[0]!;
    for (let index = 0; index < channels.length && run.phase === phase; index++) {
      const channel = channels[index]!;
      if (channel.standing !== 'owner') continue;
      if (isCatchUp && channel.hasWritten && channel.writtenAt === progress) continue;
      channel.hasWritten = true;
      channel.writtenAt = progress;
      channel.eased = eased;
      channel.write();
    }
  }

  save(): ChannelSetState {
    const channels = this.channels.map((channel) => channel.save());
    return { channels, opened: this.opened, claimed: this.claimed || this.mustAttach };
  }

  static load(run: ChannelRun, action: TweenAction, state: ChannelSetState): ChannelSet {
    const set = new ChannelSet(run, action);
    set.channels = state.channels.map((channel, index) => Channel.load(set, index, channel));
    set.opened = state.opened;
    set.mustAttach = state.claimed;
    return set;
  }

  /** Joins its properties again, after a load. */
  attach(): void {
    if (this.claimed || !(this.mustAttach || this.run.phase === 'running')) return;
    this.findProperties(this.findHolders());
    this.claim(false);
  }
}
