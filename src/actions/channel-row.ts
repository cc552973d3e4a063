import type { KnownCurve } from '../easing/curves.js';
import type { Scope } from '../runtime/context.js';
import type { Lane, RowOwner } from '../runtime/lane.js';
import { MAX_ROW_WIDTH } from '../runtime/lanes.js';
import { fitsLane, moveRow } from '../runtime/move-row.js';
import type { Channel, TweenAction } from './channel.js';

const canGoOnLane = (channel: Channel): boolean =>
  channel.isUndisturbed && fitsLane(channel.from) && fitsLane(channel.goal);

const isOwner = (channel: Channel): boolean => channel.standing === 'owner';

/** Some channels of one object, which go on a lane together. The row is only a copy of them. */
export class ChannelRow implements RowOwner {
  row: number | undefined = undefined;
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
    const rows = [];
    for (let first = 0, end = 1; first < channels.length; end++) {
      const isSameHolder = channels[end]?.property.holder === channels[first]!.property.holder;
      if (isSameHolder && end - first < MAX_ROW_WIDTH) continue;
      rows.push(new ChannelRow(action, scope, channels.slice(first, end)));
      first = end;
    }
    return rows;
  }

  keyAt(index: number): string {
    return this.channels[index]!.property.key;
  }

  get easing(): KnownCurve {
    return this.action.form.easing;
  }

  /** Goes on the lane if it can. True if it cannot, and has something to write. */
  settle(): boolean {
    const { lane, channels, action, scope } = this;
    if (this.row !== undefined) return false;
    if (action.form.backwards || !scope.animation.canUseLane || !channels.every(canGoOnLane)) {
      return channels.some(isOwner);
    }
    const { holder, shared } = channels[0]!.property;
    const row = (this.row = lane.add(this, holder, shared.kind));
    if (!moveRow(lane, row, this.easing.curveId, scope, action.length)) return this.leaveLane();
    channels.forEach((channel, index) => {
      lane.setProperty(
        row,
        index,
        channel.property.site,
        channel.from as number,
        channel.goal as number,
      );
      channel.hasWritten = false;
    });
    return false;
  }

  get isOnLane(): boolean {
    return this.row !== undefined;
  }

  /** True if it was on it. */
  leaveLane(): boolean {
    if (this.row === undefined) return false;
    this.lane.remove(this.row);
    this.row = undefined;
    return true;
  }

  rowMoved(): void {}

  giveUpRow(): void {
    this.leaveLane();
  }

  abort(error: unknown): void {
    this.scope.animation.abort(error);
  }
}
