import type { KnownCurve } from '../easing/curves.js';
import type { Scope } from '../runtime/context.js';
import type { Lane, RowOwner } from '../runtime/lane.js';
import { MAX_ROW_WIDTH } from '../runtime/lanes.js';
import { moveRow } from '../runtime/move-row.js';
import type { Channel, TweenAction } from './channel.js';

/** A copy, on a lane, of some channels of one object. The channels stay the truth. */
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

  /** False if the lane cannot follow its time. */
  move(): boolean {
    const { lane, channels } = this;
    const { holder, shared } = channels[0]!.property;
    const row = (this.row = lane.add(this, holder, shared.kind));
    channels.forEach(({ property, from, goal }, index) => {
      lane.setProperty(row, index, property.site, from as number, goal as number);
    });
    return moveRow(lane, row, this.easing.curveId, this.scope, this.action.length);
  }

  rowMoved(): void {}

  giveUpRow(): void {
    if (this.row !== undefined) this.lane.remove(this.row);
    this.row = undefined;
  }

  abort(error: unknown): void {
    this.scope.animation.abort(error);
  }
}
