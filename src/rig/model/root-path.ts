import type { ClipCore } from './clip.js';
import { Keys, type Moment } from './keys.js';
import type { Locals } from './locals.js';
import { MATRIX_SIZE } from './matrices.js';
import { type Vector, cross, dot, vectorAt } from './vectors.js';

/** A distance over the ground, in the model's space. */
export interface Travel {
  x: number;
  z: number;
}

const NOWHERE: Vector = { x: 0, y: 0, z: 0 };

/** How far one clip carries one bone over the ground. */
export class RootPath {
  /** From the clip's start to its end. */
  readonly whole: Readonly<Travel>;
  /** The answer of the last `find`. */
  readonly found: Travel = { x: 0, z: 0 };
  private readonly slot: number;
  private readonly keys: Keys;
  /** The bone's translation, in its parent's space. */
  private readonly point: Float64Array;
  private readonly start: Vector;
  /** How much of a step in the parent's space is along the model's x, and its z. */
  private readonly toX: Vector;
  private readonly toZ: Vector;
  /** The model's x and z, in the parent's space. */
  private readonly fromX: Vector = NOWHERE;
  private readonly fromZ: Vector = NOWHERE;

  constructor(clip: ClipCore, bone: number) {
    const { skeleton, curves, firstPose } = clip;
    const slot = (this.slot = skeleton.slotOf(bone, 'translation'));
    const own = curves.filter((curve) => curve.slot >= slot && curve.slot < slot + 3);
    this.keys = new Keys(own.map((curve) => ({ ...curve, slot: curve.slot - slot })));
    this.point = firstPose.slice(slot, slot + 3);
    this.start = vectorAt(firstPose, slot);

    // Exporters often turn or scale the node above the root.
    const parent = (skeleton.bones[bone]!.parent ?? skeleton.bones.length) * MATRIX_SIZE;
    const matrices = skeleton.compose(firstPose);
    const rowOf = (axis: number): Vector => ({
      x: matrices[parent + axis]!,
      y: matrices[parent + axis + 3]!,
      z: matrices[parent + axis + 6]!,
    });
    const toY = rowOf(1);
    this.toX = rowOf(0);
    this.toZ = rowOf(2);
    const volume = dot(this.toX, cross(toY, this.toZ));
    const scaled = ({ x, y, z }: Vector): Vector => ({
      x: x / volume,
      y: y / volume,
      z: z / volume,
    });
    if (volume !== 0) {
      this.fromX = scaled(cross(toY, this.toZ));
      this.fromZ = scaled(cross(this.toX, toY));
    }
    this.find({ seconds: clip.lastSecond });
    this.whole = { ...this.found };
  }

  /** Finds the travel from the clip's start. */
  find(when: Moment): void {
    this.keys.sample(when, this.point);
    this.measure(this.point, 0);
  }

  /** Takes the travel out of a pose that was sampled from the clip. Its height stays. */
  removeFrom(locals: Locals): void {
    const { slot, found, fromX, fromZ } = this;
    if (this.keys.isStill) return;
    this.measure(locals, slot);
    locals[slot]! -= fromX.x * found.x + fromZ.x * found.z;
    locals[slot + 1]! -= fromX.y * found.x + fromZ.y * found.z;
    locals[slot + 2]! -= fromX.z * found.x + fromZ.z * found.z;
  }

  private measure(numbers: Float64Array, at: number): void {
    const { start, toX, toZ, found } = this;
    const x = numbers[at]! - start.x;
    const y = numbers[at + 1]! - start.y;
    const z = numbers[at + 2]! - start.z;
    found.x = toX.x * x + toX.y * y + toX.z * z;
    found.z = toZ.x * x + toZ.y * y + toZ.z * z;
  }
}
