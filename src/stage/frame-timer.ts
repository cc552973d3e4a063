import { checkNumber } from '../errors.js';
import { UNITS_PER_SECOND } from '../time.js';

/** Turns the seconds between drawn frames into whole ticks, and keeps what is left over. */
export class FrameTimer {
  speed = 1;
  private readonly tickLength: number;
  private readonly maxCatchUp: number;
  /** Not yet ticked: whole units, and the fraction of one. */
  private remainder = 0;
  private fraction = 0;

  constructor(tickLength: number, maxCatchUpSeconds: number) {
    this.tickLength = tickLength;
    this.maxCatchUp = Math.max(maxCatchUpSeconds * UNITS_PER_SECOND, tickLength);
  }

  /** The remainder, as a fraction of a tick. */
  get alpha(): number {
    return Math.min(this.remainder / this.tickLength, 1);
  }

  unitsIn(seconds: number): number {
    const scaled = checkNumber('advance(): seconds', seconds, 0) * this.speed * UNITS_PER_SECOND;
    return checkNumber('advance(): time', Math.min(scaled, this.maxCatchUp));
  }

  /** Adds time, and returns how many ticks are now due. */
  takeTicks(units: number): number {
    const whole = Math.round(units);
    // 1 / fps is a hair off a whole tick, and those hairs must not add up to a unit.
    if (Math.abs(units - whole) > 1e-6) this.fraction += units - whole;
    const carry = Math.round(this.fraction);
    this.fraction -= carry;
    this.remainder = Math.max(this.remainder + whole + carry, 0);
    const ticks = Math.floor(this.remainder / this.tickLength);
    this.remainder -= ticks * this.tickLength;
    return ticks;
  }
}
