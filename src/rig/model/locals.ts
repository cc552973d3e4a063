// A pose in numbers: each bone's translation, rotation and scale against its parent, and after
// those all the morph weights. A *slot* is an index into such an array.

export type Locals = Float64Array;

export const BONE_SIZE = 10;
export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;

/** An index masked with this is known to be small, so sums with it need no check for overflow. */
export const SMALL = 0xfffffff;

/** Some of a pose's slots. */
export interface Slots {
  /** The first slot of each quaternion. */
  readonly rotations: Int32Array;
  /** All the others, which mix in a straight line. */
  readonly numbers: Int32Array;
}
