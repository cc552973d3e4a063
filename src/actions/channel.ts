import { checkNumber, isObject } from '../errors.js';
import { register, storeNumber } from '../runtime/access.js';
import type { LaneName, Scope } from '../runtime/context.js';
import type { Formula } from '../runtime/formula.js';
import type { Claimant, Claiming, Property, Standing } from '../runtime/property.js';
import {
  ASSIGNED_FORMULA,
  ASSIGNS,
  DELEGATES,
  type Effect,
  LAST_PROGRESS,
} from '../runtime/turn-rows.js';
import type { Blend, Mixing } from './blend.js';
import { fillRow, formulaOf } from './formulas.js';
import type { PropertyAction } from './property-action.js';
import type { Cell } from './turn-row.js';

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
  readonly missed: number;
  readonly lent: number | undefined;
  readonly standing: Standing;
  readonly depth: number;
  readonly tookOver: boolean;
  readonly writtenAt: number | undefined;
}

/** What a channel needs of its tween. */
export interface ChannelOwner {
  readonly action: TweenAction;
  readonly scope: Scope;
  readonly hasBegun: boolean;
  /** Something else has changed one of its channels. `needsSettling` if that may change its work. */
  noteChange(channel: Channel, needsSettling: boolean): void;
  catchUp(): void;
}

/** For text and objects, which only the channel can write. */
const THROUGH_CHANNEL: Formula = {
  size: 0,
  apply(_numbers, _at, row, index) {
    const channel = row!.cells[index!] as Channel;
    channel.eased = register[0]!;
    channel.write();
  },
};

/** One property of a tween. */
export class Channel implements Claimant, Mixing, Cell {
  from: unknown;
  goal: unknown;
  /** What the property held, which undoing the beginning puts back. */
  found: unknown;
  blend: Blend | undefined;
  eased = 0;
  /** What riders have added since it began. */
  carried = 0;
  /**
   * What a `by` of its animation added between its opening and its beginning, while another step had
   * the property. It never carried that, though a rewound tween gives back all that is undone.
   */
  missed = 0;
  /** While it is not the owner: how much of `carried` was only lent, by shakes. */
  lent: number | undefined = undefined;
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
  readonly index: number;
  private readonly tween: ChannelOwner;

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
    if (standing === 'owner') this.renewLoans();
    // A lost `to` never writes again. A `from` does, if it is played again from its start.
    else if (standing === 'yielded' || this.kind !== 'to') this.noteLoans();
    this.standing = standing;
    this.depth = depth;
    this.tween.noteChange(this, true);
  }

  /** Beginning anew, it will take its property over whatever became of it before. */
  reclaim(): void {
    this.standing = 'owner';
    this.depth = 0;
  }

  /** An owner stops carrying here, and shakes will go on without it. */
  noteLoans(): void {
    if (this.standing !== 'owner') return;
    const { loans } = this.property;
    this.lent = this.carried || loans ? loans : undefined;
  }

  /** Carrying again, it swaps the loans of then for those of now. Else a shake would leave an offset. */
  renewLoans(): void {
    this.property.onTurnLane?.copyBack();
    const { loans } = this.property;
    // A version 1 snapshot does not say what was lent, so what it carried must stay.
    const lent = this.lent ?? (this.carried ? loans : 0);
    this.carried += loans - lent;
    this.lent = undefined;
  }

  carry(change: number): void {
    this.carried += change;
    this.tween.noteChange(this, this.carried === 0);
  }

  carryLoan(change: number): void {
    this.carry(change);
  }

  miss(change: number): void {
    if (this.tween.hasBegun) return;
    this.missed += change;
    this.tween.noteChange(this, false);
  }

  catchUp(): void {
    this.tween.catchUp();
  }

  /** Standing at its end, it takes all else that the property holds to have been added by riders. */
  carryWhatIsHeld(): void {
    const { held, blend, found } = this;
    if (typeof held !== 'number' || typeof found !== 'number' || !Number.isFinite(held)) return;
    this.eased = this.tween.action.form.backwards ? 0 : 1;
    const end = (blend ? blend.mix(this, found) : this.eased ? this.goal : this.from) as number;
    if (held !== end + this.carried) this.carried = held - end;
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

  private refuseRegister(): void {
    checkNumber(this.tween.action.form.labelAt(this.index), register[0]);
  }

  get effect(): Effect {
    return typeof this.found === 'number' ? ASSIGNS : DELEGATES;
  }

  get formula(): Formula | undefined {
    return this.effect === ASSIGNS ? formulaOf(this.blend) : THROUGH_CHANNEL;
  }

  writeCell(numbers: Float64Array, at: number): void {
    numbers[at + LAST_PROGRESS] = NaN;
    if (this.effect === ASSIGNS) fillRow(this.blend, this, numbers, at + ASSIGNED_FORMULA);
  }

  readCell(numbers: Float64Array, at: number): void {
    const progress = numbers[at + LAST_PROGRESS]!;
    if (Number.isNaN(progress)) return;
    this.hasWritten = true;
    this.writtenAt = progress;
  }

  /** It is as a row would have it: a number on its way, which nothing else has touched. */
  get isUndisturbed(): boolean {
    return this.standing === 'owner' && this.carried === 0 && !this.blend;
  }

  save(): ChannelState {
    const { from, goal, found, blend, carried, missed, lent, standing, depth, tookOver } = this;
    const writtenAt = this.hasWritten ? this.writtenAt : undefined;
    return {
      from,
      goal,
      found,
      blend,
      carried,
      missed,
      lent,
      standing,
      depth,
      tookOver,
      writtenAt,
    };
  }

  static load(tween: ChannelOwner, index: number, state: ChannelState): Channel {
    const channel = new Channel(tween, index, state.from, state.goal);
    channel.found = state.found;
    channel.blend = state.blend;
    channel.carried = state.carried;
    channel.missed = state.missed;
    channel.lent = state.lent;
    channel.standing = state.standing;
    channel.depth = state.depth;
    channel.tookOver = state.tookOver;
    channel.hasWritten = state.writtenAt !== undefined;
    channel.writtenAt = state.writtenAt ?? 0;
    return channel;
  }
}
