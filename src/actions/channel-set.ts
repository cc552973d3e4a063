import { easeInPlace } from '../easing/curves.js';
import { register } from '../runtime/access.js';
import type { LaneName, Scope } from '../runtime/context.js';
import type { Applicant } from '../runtime/lanes.js';
import type { Phase } from '../runtime/leaf.js';
import { type Mode, SEEK } from '../runtime/modes.js';
import type { Opening } from '../runtime/run.js';
import type { Holder } from '../runtime/sites.js';
import { capture } from './capture.js';
import { catchUpOn } from './catch-up.js';
import { Channel, type ChannelOwner, type ChannelState, type TweenAction } from './channel.js';
import { ChannelRow } from './channel-row.js';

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

/** How a tween's channels are known to their properties. */
type Role =
  | 'none'
  /** As claimants. An opened tween is before it begins. */
  | 'claimed'
  /** It was loaded as claimed, and waits for `attach`. */
  | 'toBeClaimed'
  | 'rewound';

const isLost = (channel: Channel): boolean => channel.standing === 'lost';

/** A tween in full: a channel for each property, which can be taken over and ridden on. */
export class ChannelSet implements ChannelOwner, Applicant {
  readonly action: TweenAction;
  readonly scope: Scope;
  channels: Channel[] = [];
  /** Its start values were written at `play`, so undoing stops there. */
  opened = false;
  private role: Role = 'none';
  /** Made when it first settles, and good until it gives up its properties. */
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
    this.copyBack();
    const isPlain = (channel: Channel, index: number): boolean =>
      channel.isUndisturbed &&
      channel.lent === undefined &&
      !channel.tookOver &&
      !channel.hasWritten &&
      Object.is(channel.goal, action.values[index]);
    return action.isPlain && channels.every(isPlain)
      ? channels.map(({ from }) => from as number)
      : undefined;
  }

  get hasBegun(): boolean {
    return this.run.phase !== 'waiting';
  }

  /** Writes the start values of a `from` or `fromTo`. */
  open(why: Opening): void {
    if (why === 'withdrawn') return this.withdrawOpening();
    if (this.role === 'claimed') return;
    if (why === 'returnUndone') return this.undoReturn();
    const isLasting = why !== 'return';
    this.release();
    const holders = this.findHolders();
    if (this.channels.length === 0) this.captureAll(holders, isLasting);
    if (this.run.phase !== 'waiting') return;
    this.findProperties(holders);
    if (isLasting) {
      this.opened = true;
      for (const channel of this.channels) channel.missed = 0;
      this.claim(true);
    } else if (this.opened) this.joinAsRewound();
    for (const channel of this.channels) {
      if (channel.standing === 'owner') channel.renewLoans();
      if (!isLasting) channel.noteLoans();
    }
    register[0] = 0;
    this.write(false);
  }

  /** A step beside it is about to read the property, and must find what it found on the way out. */
  private undoReturn(): void {
    if (this.opened || this.channels.length === 0) return;
    this.findProperties(this.findHolders());
    for (const channel of this.channels) {
      channel.renewLoans();
      channel.putBack();
      channel.noteLoans();
    }
  }

  private withdrawOpening(): void {
    if (!this.opened) return;
    this.release();
    this.opened = false;
    for (const channel of this.channels) if (channel.standing === 'owner') channel.putBack();
    this.channels = [];
  }

  enter(forward: boolean): void {
    const { run, scope } = this;
    const { phase } = run;
    if (this.role === 'claimed' || this.role === 'rewound') this.endOpening();
    if (run.phase !== phase) return;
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
    for (const channel of this.channels) {
      if (channel.standing === 'owner') channel.renewLoans();
      if (!forward && this.hasLaggard(channel)) channel.carryWhatIsHeld();
    }
  }

  /** Takes in what riders have added up to this instant, as it did while it waited. */
  private endOpening(): void {
    for (const channel of this.channels) {
      if (channel.property.hasRiders()) catchUpOn(channel.property, this.scope, channel);
      if (this.role === 'rewound') channel.carried -= channel.missed;
      else channel.noteLoans();
    }
  }

  /**
   * A rider in an `ease` stands at the ease's last sample, which on the way back over a mark is not
   * the one that it was on the way there. So it has not undone just what it added since the mark.
   */
  private hasLaggard({ index, standing }: Channel): boolean {
    const { animation, target } = this.scope;
    const { claims } = animation.stage;
    if (standing !== 'owner' || !claims.laggards?.get(target)?.size) return false;
    return claims.isLagging(animation, target, this.action.form.nameAt(index));
  }

  leave(forward: boolean, mode: Mode): void {
    const { run, channels } = this;
    const { claims } = this.scope.animation.stage;
    for (const channel of channels) {
      // The record of a lost property may since have been dropped, and another made.
      const { holder, key } = channel.property;
      if (channel.standing === 'lost') channel.property = claims.property(holder, key);
      if (channel.property.hasRiders()) catchUpOn(channel.property, this.scope, channel);
      channel.noteLoans();
    }
    if (run.phase !== 'running') return;
    this.release();
    if (forward || this.opened) {
      register[0] = forward ? 1 : 0;
      this.write(false);
    } else {
      // A pass that a repeat has forgotten may have failed to give the property back.
      const isSeekingBack = mode.undoes && !mode.retraces;
      for (const channel of channels) {
        const { standing } = channel;
        const holds = standing === 'owner' || (standing === 'yielded' && isSeekingBack);
        if (holds && run.phase === 'running') channel.putBack();
      }
    }
    if (!forward) this.giveBack();
    else if (this.action.isPlain) for (const channel of channels) channel.hasWritten = false;
  }

  /** Those that are being told what riders add. */
  get carriers(): Channel[] {
    return this.role === 'claimed'
      ? this.channels.filter(({ standing }) => standing === 'owner')
      : [];
  }

  private giveBack(): void {
    for (const channel of this.channels) {
      const { property, carried } = channel;
      const heir = channel.tookOver ? property.giveBack(channel) : undefined;
      if (heir && this.hasLaggard(channel)) heir.carry(carried - property.loans);
      channel.carried += channel.missed;
    }
    if (this.opened && this.run.phase === 'running') this.joinAsRewound();
  }

  private joinAsRewound(): void {
    this.role = 'rewound';
    for (const channel of this.channels) channel.property.addRewound(channel);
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
    this.role = 'claimed';
    for (const channel of this.channels) {
      const tookOver = channel.property.join(channel);
      if (isBeginning) channel.tookOver = tookOver;
    }
  }

  release(): void {
    this.leaveLane();
    this.rows = undefined;
    const { role, channels } = this;
    this.role = 'none';
    if (role === 'claimed') for (const channel of channels) channel.property.leave(channel);
    if (role === 'rewound') for (const channel of channels) channel.property.removeRewound(channel);
  }

  noteChange(channel: Channel, needsSettling: boolean): void {
    const { animation } = this.scope;
    animation.touch();
    // A row has no room for what has changed.
    const lane = channel.row?.leaveLane();
    if (lane) animation.wakeOffLane(this.run, lane);
    else if (needsSettling && this.run.phase === 'running' && animation.isAdvancing)
      animation.wake();
  }

  catchUp(): void {
    if (this.leaveLane()) this.scope.animation.wake();
    this.run.render(SEEK, true);
  }

  /** True if it needs `write` on each tick. */
  settle(): boolean {
    if (this.channels.every(isLost)) {
      // It will write no more, and may have long to live.
      for (const channel of this.channels) channel.row = undefined;
      this.rows = undefined;
      return false;
    }
    const rows = (this.rows ??= ChannelRow.cover(this.action, this.scope, this.channels));
    let needsWriting = false;
    let applies = false;
    for (const row of rows) {
      const writer = row.settle();
      needsWriting ||= writer === 'run';
      applies ||= writer === 'turnLane';
    }
    if (applies) this.scope.animation.stage.lanes.apply(this);
    return needsWriting;
  }

  enterTurnLane(): void {
    if (this.rows) for (const row of this.rows) row.enterTurnLane();
  }

  get isOnTurnLane(): boolean {
    return this.rows?.some((row) => row.isOnTurnLane) === true;
  }

  get isAllOnLane(): boolean {
    const { rows } = this;
    if (!rows) return false;
    for (let index = 0; index < rows.length; index++) if (!rows[index]!.isOnLane) return false;
    return true;
  }

  /** Takes over a row that is already moving. */
  adoptRow(row: number): void {
    const adopter = new ChannelRow(this.action, this.scope, this.channels);
    adopter.row = row;
    adopter.lane.handOver(row, adopter);
    this.rows = [adopter];
  }

  leaveTurnLane(): void {
    for (const row of this.rows ?? []) if (row.isOnTurnLane) row.leaveLane();
  }

  leaveLane(): LaneName | undefined {
    let left: LaneName | undefined;
    for (const row of this.rows ?? []) {
      const lane = row.leaveLane();
      if (left !== 'plain') left = lane ?? left;
    }
    return left;
  }

  /** Writes the properties that it owns and no lane writes, as of the progress in the register. */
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
      if (channel.standing !== 'owner' || channel.row?.isOnLane) continue;
      if (isCatchUp && channel.hasWritten && channel.writtenAt === progress) continue;
      channel.hasWritten = true;
      channel.writtenAt = progress;
      channel.eased = eased;
      channel.write();
    }
  }

  private copyBack(): void {
    if (this.rows) for (const row of this.rows) row.copyBack();
  }

  save(): ChannelSetState {
    this.copyBack();
    const channels = this.channels.map((channel) => channel.save());
    return {
      channels,
      opened: this.opened,
      claimed: this.role === 'claimed' || this.role === 'toBeClaimed',
    };
  }

  static load(run: ChannelRun, action: TweenAction, state: ChannelSetState): ChannelSet {
    const set = new ChannelSet(run, action);
    set.channels = state.channels.map((channel, index) => Channel.load(set, index, channel));
    set.opened = state.opened;
    if (state.claimed) set.role = 'toBeClaimed';
    return set;
  }

  /** Joins its properties again, after a load. */
  attach(): void {
    const { phase } = this.run;
    const claims = phase === 'running' || this.role === 'toBeClaimed';
    if (!claims && !(this.opened && phase === 'waiting')) return;
    this.findProperties(this.findHolders());
    if (claims) this.claim(false);
    else this.joinAsRewound();
  }
}
