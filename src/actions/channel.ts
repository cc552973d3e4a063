import type { Blend } from './blend.js';

/** One property of a tween under way. */
export class Channel {
  from: unknown;
  goal: unknown;
  /** What undoing the beginning puts back. */
  prior: unknown;
  blend: Blend | undefined;
  /** What `by` steps have added since it began. */
  carried = 0;
  /** 0 while it owns the property. Above 0: lost within its own animation, the latest highest. */
  lost = 0;
  /** It took the property from its own animation, so undoing gives it back. */
  took = false;
  /** Its start value was written at `play`, so undoing stops there. */
  opening = false;
  /** The progress last written, so that one instant is written once. */
  written: number | undefined = undefined;

  constructor(from: unknown, goal: unknown, prior: unknown, blend: Blend | undefined) {
    this.from = from;
    this.goal = goal;
    this.prior = prior;
    this.blend = blend;
  }

  /** Snapshots store the fields in this order. */
  save(): unknown[] {
    const { from, goal, prior, blend, carried, lost, took, opening, written } = this;
    return [from, goal, prior, blend, carried, lost, took, opening, written];
  }

  static load(state: unknown): Channel {
    type Saved = [unknown, unknown, unknown, Blend, number, number, boolean, boolean, number];
    const fields = state as Saved;
    const c = new Channel(fields[0], fields[1], fields[2], fields[3]);
    [, , , , c.carried, c.lost, c.took, c.opening, c.written] = fields;
    return c;
  }
}
