import { checkNumber } from '../errors.js';
import type { AnimationContext } from '../runtime/context.js';
import type { Claimant, Property, Standing } from '../runtime/property.js';

/** Where one property is headed. */
export interface Aim {
  readonly leader: object;
  readonly key: string;
  readonly offset: number;
}

export interface TetherState {
  /** What the property held when the step began, without what shakes had lent to it. */
  readonly from: number;
  /** What riders other than shakes have added since. */
  readonly carried: number;
  readonly standing: Standing;
  readonly depth: number;
  /** It took the property from its own animation, so undoing gives it back. */
  readonly tookOver: boolean;
}

/** One property of a follower. */
export class Tether implements Claimant, TetherState {
  readonly animation: AnimationContext;
  readonly aim: Aim;
  readonly from: number;
  carried: number;
  standing: Standing;
  depth: number;
  tookOver: boolean;
  /** Found again each time the follower begins. */
  property!: Property;
  /** The next write closes the gap from here. */
  private start = 0;
  /** What the next write adds on top. */
  added = 0;

  constructor(animation: AnimationContext, aim: Aim, state: TetherState) {
    this.aim = aim;
    this.animation = animation;
    this.from = state.from;
    this.carried = state.carried;
    this.standing = state.standing;
    this.depth = state.depth;
    this.tookOver = state.tookOver;
  }

  stand(standing: Standing, depth: number): void {
    this.standing = standing;
    this.depth = depth;
    this.animation.touch();
  }

  carry(change: number): void {
    this.carried += change;
    this.animation.touch();
  }

  /** Homing in, it goes from where it began, and carries what riders add, as a tween does. */
  startFromBeginning(): void {
    this.start = this.from;
    this.added = this.carried + this.property.loans;
  }

  /** Following for ever, it goes from where it is. A shake is not part of the gap. */
  startFromPresent(): void {
    this.added = this.property.loans;
    this.start = this.read() - this.added;
  }

  read(): number {
    return numberOn('target', this.property.holder, this.aim.key);
  }

  /** `gapLeft` is 1 at its start, and 0 on the leader. */
  write(gapLeft: number): void {
    const { start, aim } = this;
    const goal = numberOn('leader', aim.leader, aim.key) + aim.offset;
    const value = (gapLeft === 1 ? start : goal + (start - goal) * gapLeft) + this.added;
    if (!Number.isFinite(value)) checkNumber(`follow(): "${aim.key}"`, value);
    this.property.holder[aim.key] = value;
  }

  putBack(): void {
    this.property.holder[this.aim.key] = this.from + this.carried + this.property.loans;
  }

  save(): TetherState {
    const { from, carried, standing, depth, tookOver } = this;
    return { from, carried, standing, depth, tookOver };
  }
}

export function numberOn(whose: 'target' | 'leader', object: object, key: string): number {
  const value = (object as Record<string, number>)[key]!;
  return Number.isFinite(value) ? value : checkNumber(`follow(): "${key}" on the ${whose}`, value);
}
