import type { KnownCurve } from '../easing/curves.js';
import { checkNumber, isObject } from '../errors.js';
import { register, storeNumber } from '../runtime/access.js';
import type { LaneName, Scope } from '../runtime/context.js';
import type { Line } from '../runtime/group-lines.js';
import type { Claimant, Claiming, Property, Standing } from '../runtime/property.js';
import type { Kernel, TurnLane, TurnRowOwner } from '../runtime/turn-lane.js';
import type { Blend, Mixing } from './blend.js';
import { fillRow, formulaOf } from './formulas.js';
import type { PropertyAction } from './property-action.js';

/** A `to`, `from` or `fromTo`. */
export interface TweenAction extends PropertyAction {
  /** For a `fromTo`: what was given as the start of each property. */
  readonly starts: readonly unknown[] | undefined;
  /** It is a `to` of a few numbers on one object, so a row can hold all there is to know of it. */
  readonly isPlain: boolean;
}

export interface ChannelState {
  readonly from: unknown;
  readonly goal: unknown;
  readonly found: unknown;
  readonly blend: Blend | undefined;
  readonly carried: number;
  readonly standing: Standing;
  readonly depth: number;
  readonly tookOver: boolean;
  readonly writtenAt: number | undefined;
}

/** What a channel needs of its tween. */
export interface ChannelOwner {
  readonly action: TweenAction;
  readonly scope: Scope;
  /** Something else has changed one of its channels. `needsSettling` if that may change its work. */
  noteChange(channel: Channel, needsSettling: boolean): void;
}

/** Writes the number that a row's formula gives. */
const ASSIGN: Kernel = {
  write(lane, row, at) {
    lane.formulas[row]!.apply(lane.numbers, at, lane.owners[row]!);
    const holder = lane.holders[row];
    // An easing inside a value may have cancelled the animation.
    if (!holder) return;
    if (!Number.isFinite(register[0])) (lane.owners[row] as Channel).refuseRegister();
    storeNumber(holder, lane.keys[row]!, lane.siteOf(row));
  },
};

/** For text and objects, which only the channel can write. */
const THROUGH_CHANNEL: Kernel = {
  write(lane, row) {
    const channel = lane.owners[row] as Channel;
    channel.eased = register[0]!;
    channel.write();
  },
};

/** One property of a tween. */
export class Channel implements Claimant, Mixing, TurnRowOwner {
  from: unknown;
  goal: unknown;
  /** What the property held, which undoing the beginning puts back. */
  found: unknown;
  blend: Blend | undefined;
  eased = 0;
  /** What riders have added since it began. */
  carried = 0;
  standing: Standing = 'owner';
  depth = 0;
  /** It took the property from its own animation, so undoing gives it back. */
  tookOver = false;
  /** The progress last written, if `hasWritten`, so that one instant is written once. */
  writtenAt = 0;
  hasWritten = false;
  /** Found again each time the tween begins. */
  property!: Property;
  /** The row that it belongs to, once the tween has settled. */
  row: { readonly isOnLane: boolean; leaveLane(): LaneName | undefined } | undefined = undefined;
  private turnRow: number | undefined = undefined;
  private readonly tween: ChannelOwner;
  private readonly index: number;

  constructor(tween: ChannelOwner, index: number, from: unknown, goal: unknown) {
    this.from = this.found = from;
    this.goal = goal;
    this.blend = undefined;
    this.tween = tween;
    this.index = index;
  }

  get animation(): Claiming {
    return this.tween.scope.animation;
  }

  get kind(): string {
    return this.tween.action.form.kind;
  }

  stand(standing: Standing, depth: number): void {
    // Given its property back, it must write it again.
    if (this.standing === 'yielded') this.hasWritten = false;
    this.standing = standing;
    this.depth = depth;
    this.tween.noteChange(this, true);
  }

  /** Beginning anew, it will take its property over whatever became of it before. */
  reclaim(): void {
    this.standing = 'owner';
    this.depth = 0;
  }

  carry(change: number): void {
    this.carried += change;
    this.tween.noteChange(this, this.carried === 0);
  }

  /** Writes the value at `eased`. */
  write(): void {
    const { from, goal, eased, blend, found } = this;
    if (blend) this.store(blend.mix(this, isObject(found) ? this.held : found));
    else {
      register[0] =
        eased === 1
          ? (goal as number)
          : (from as number) + ((goal as number) - (from as number)) * eased;
      this.storeRegister();
    }
  }

  putBack(): void {
    const { found, blend } = this;
    if (!isObject(found)) this.store(found);
    else blend!.mix({ from: found, goal: found, eased: 0 }, this.held);
  }

  private get held(): unknown {
    return this.property.holder[this.property.key];
  }

  private store(value: unknown): void {
    if (typeof value === 'number') {
      register[0] = value;
      this.storeRegister();
    } else if (!isObject(value)) this.property.holder[this.property.key] = value;
  }

  private storeRegister(): void {
    const { holder, key, site } = this.property;
    if (this.carried !== 0) register[0]! += this.carried;
    if (!Number.isFinite(register[0])) this.refuseRegister();
    storeNumber(holder, key, site);
  }

  refuseRegister(): void {
    checkNumber(this.tween.action.form.labelAt(this.index), register[0]);
  }

  get easing(): KnownCurve {
    return this.tween.action.form.easing;
  }

  abort(error: unknown): void {
    this.tween.scope.animation.abort(error);
  }

  private get turnLane(): TurnLane {
    return this.tween.scope.animation.stage.lanes.turnLane;
  }

  enterTurnLane(line: Line): void {
    const { turnLane, property, blend } = this;
    const kernel = typeof this.found === 'number' ? ASSIGN : THROUGH_CHANNEL;
    const { order } = this.tween.scope.animation;
    this.turnRow = turnLane.add(this, property, line, order, kernel, formulaOf(blend));
    fillRow(blend, this, turnLane.numbers, turnLane.numbersOf(this.turnRow));
    property.onTurnLane = this;
  }

  leaveTurnLane(): void {
    if (this.turnRow === undefined) return;
    this.copyBack();
    this.turnLane.remove(this.turnRow);
    this.turnRow = undefined;
    if (this.property.onTurnLane === this) this.property.onTurnLane = undefined;
  }

  /** Learns what the turn lane last wrote. */
  copyBack(): void {
    const progress = this.turnRow === undefined ? NaN : this.turnLane.lastProgressOf(this.turnRow);
    if (Number.isNaN(progress)) return;
    this.hasWritten = true;
    this.writtenAt = progress;
  }

  /** It is as a row would have it: a number on its way, which nothing else has touched. */
  get isUndisturbed(): boolean {
    return this.standing === 'owner' && this.carried === 0 && !this.blend;
  }

  save(): ChannelState {
    this.copyBack();
    const { from, goal, found, blend, carried, standing, depth, tookOver } = this;
    const writtenAt = this.hasWritten ? this.writtenAt : undefined;
    return { from, goal, found, blend, carried, standing, depth, tookOver, writtenAt };
  }

  static load(tween: ChannelOwner, index: number, state: ChannelState): Channel {
    const channel = new Channel(tween, index, state.from, state.goal);
    channel.found = state.found;
    channel.blend = state.blend;
    channel.carried = state.carried;
    channel.standing = state.standing;
    channel.depth = state.depth;
    channel.tookOver = state.tookOver;
    channel.hasWritten = state.writtenAt !== undefined;
    channel.writtenAt = state.writtenAt ?? 0;
    return channel;
  }
}
