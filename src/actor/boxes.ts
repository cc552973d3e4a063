import { checkNumber, checkPositive, checkWhole, reject } from '../errors.js';
import { checkFields } from './fields.js';
import { type FrameRange, toRange } from './ranges.js';

/** A rectangle that a move carries, as it is when the target faces the positive way. */
export interface Box {
  /** Its least corner, measured from the target's `x` and `y`. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** When it is there. The whole move by default. */
  readonly frames?: FrameRange | undefined;
  /** One play of a move hits each victim once for each of these numbers. 0 by default. */
  readonly strike?: number | undefined;
  /**
   * The length in frames of the clip that it was drawn on. It then keeps to its image: on each
   * pass of a move that repeats, and while the last image is held.
   */
  readonly clipFrames?: number | undefined;
}

/** Boxes by their kind. An arena tests `hit` against `hurt`, and the rest are the game's own. */
export type Boxes = Readonly<Record<string, readonly Box[]>>;

/** A box, checked and with its defaults filled in. */
export interface BoxRule extends Box {
  readonly frames: FrameRange;
  readonly strike: number;
}

const FIELDS = ['x', 'y', 'w', 'h', 'frames', 'strike', 'clipFrames'];

function toBoxRule(what: string, box: Box): BoxRule {
  const { x, y, w, h, frames, strike = 0, clipFrames } = checkFields(what, box, FIELDS);
  return {
    x: checkNumber(`${what}.x`, x),
    y: checkNumber(`${what}.y`, y),
    w: checkPositive(`${what}.w`, w),
    h: checkPositive(`${what}.h`, h),
    frames: frames === undefined ? [0, Infinity] : toRange(`${what}.frames`, frames),
    strike: checkWhole(`${what}.strike`, strike),
    clipFrames:
      clipFrames === undefined ? undefined : checkPositive(`${what}.clipFrames`, clipFrames),
  };
}

export function toBoxRules(what: string, boxes: unknown): readonly BoxRule[] {
  if (!Array.isArray(boxes)) reject(what, 'an array of boxes', boxes);
  return Array.from(boxes, (box: Box, index) => toBoxRule(`${what}[${index}]`, box));
}
