import type { KnownCurve } from '../easing/curves.js';
import type { LaneName, Scope } from '../runtime/context.js';
import type { Line } from '../runtime/group-lines.js';
import type { Lane } from '../runtime/lane.js';
import { lineOf, turnLineOf } from '../runtime/line.js';
import { fitsLane, groupsOf, packSites } from '../runtime/row-layout.js';
import type { RowOwner } from '../runtime/rows.js';
import type { Channel, TweenAction } from './channel.js';
import { TurnRow } from './turn-row.js';

const canGoOnLane = (channel: Channel): boolean =>
  channel.isUndisturbed && fitsLane(channel.from) && fitsLane(channel.goal);

const haveOneHolder = (a: Channel, b: Channel): boolean => a.property.holder === b.property.holder;

const isOwner = (channel: Channel): boolean => channel.standing === 'owner';

const canGoOnTurnLane = (channel: Channel): boolean => channel.carried === 0 || !isOwner(channel);

/** Some channels of one object, which go on a lane together. The row is only a copy of them. */
export class ChannelRow implements RowOwner {
  row: number | undefined = undefined;
  /** Set in place of `row` while it is on the turn lane. */
  private turnRows: readonly TurnRow[] | undefined = undefined;
  readonly lane: Lane;
  private readonly action: TweenAction;
  private readonly scope: Scope;
  private readonly channels: readonly Channel[];

  constructor(action: TweenAction, scope: Scope, channels: readonly Channel[]) {
    this.lane = scope.animation.stage.lanes.ofWidth(channels.length);
    this.action = action;
    this.scope = scope;
    this.channels = channels;
    for (const channel of channels) channel.row = this;
  }

  /** As few rows as hold all of `channels`. */
  static cover(action: TweenAction, scope: Scope, channels: readonly Channel[]): ChannelRow[] {
    return groupsOf(channels, haveOneHolder).map((group) => new ChannelRow(action, scope, group));
  }

  keyAt(index: number): string {
    return this.channels[index]!.property.key;
  }

  get easing(): KnownCurve {
    return this.action.form.easing;
  }

  /** Goes on the plain lane if it can. Returns what is left to write it, if anything must. */
  settle(): 'turnLane' | 'run' | undefined {
    if (this.isOnTurnLane) return 'turnLane';
    if (this.isOnLane || !this.channels.some(isOwner)) return undefined;
    if (this.isPlain) return this.enterLane() ? undefined : 'run';
    return this.findTurnLine() ? 'turnLane' : 'run';
  }

  private get isPlain(): boolean {
    const { action, scope, channels } = this;
    return !action.form.backwards && !scope.animation.isWatched && channels.every(canGoOnLane);
  }

  /** Undefined if it cannot go on the turn lane. */
  private findTurnLine(): Line | undefined {
    const { action, scope, channels } = this;
    if (action.form.backwards || !channels.every(canGoOnTurnLane)) return undefined;
    return turnLineOf(scope, action.length);
  }

  private enterLane(): boolean {
    const { lane, channels } = this;
    const line = lineOf(this.scope, this.action.length);
    if (!line) return false;
    const { holder, shared } = channels[0]!.property;
    const row = (this.row = lane.add(this, holder, shared.kind));
    lane.move(row, this.easing.curveId, line);
    lane.setGoals(
      row,
      channels.map(({ goal }) => goal as number),
    );
    const starts = channels.map(({ from }) => from as number);
    lane.setStarts(row, starts, packSites(channels.map(({ property }) => property.site)));
    for (const channel of channels) channel.hasWritten = false;
    return true;
  }

  enterTurnLane(): void {
    const { action, scope, channels } = this;
    const line = !this.isOnLane && channels.some(isOwner) && this.findTurnLine();
    if (!line) return;
    const owners = channels.every(isOwner) ? channels : channels.filter(isOwner);
    this.turnRows = TurnRow.cover(scope, action.form, line, owners);
  }

  /** Has its channels learn what the turn lane last wrote. */
  copyBack(): void {
    if (this.turnRows) for (const row of this.turnRows) row.copyBack();
  }

  get isOnTurnLane(): boolean {
    return this.turnRows !== undefined;
  }

  get isOnLane(): boolean {
    return this.row !== undefined || this.isOnTurnLane;
  }

  leaveLane(): LaneName | undefined {
    if (this.row !== undefined) {
      this.lane.remove(this.row);
      this.row = undefined;
      return 'plain';
    }
    if (!this.turnRows) return undefined;
    for (const row of this.turnRows) row.remove();
    this.turnRows = undefined;
    return 'turn';
  }

  rowMoved(): void {}

  giveUpRow(): void {
    this.leaveLane();
  }

  abort(error: unknown): void {
    this.scope.animation.abort(error);
  }
}
