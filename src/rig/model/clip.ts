import { UNITS_PER_SECOND } from '../../time.js';
import { curvesOf } from './curves.js';
import type { ClipDraft } from './draft.js';
import { toUnitsOnFrame } from './frame-grid.js';
import { hashKeys } from './key-hash.js';
import { type Curve, Keys, type Moment } from './keys.js';
import type { Locals } from './locals.js';
import type { Skeleton } from './skeleton.js';

/** The inside of a `RigClip`. Its keys are packed when it is first sampled. */
export class ClipCore {
  readonly name: string;
  /** In units. */
  readonly length: number;
  /** The file's own duration in seconds, of which `length` may fall short by a rounding error. */
  readonly lastSecond: number;
  readonly curves: readonly Curve[];
  readonly skeleton: Skeleton;
  private packed: Keys | undefined = undefined;
  /** The rest pose, with the clip's constants in it. */
  private backdrop: Locals | undefined = undefined;
  private first: Locals | undefined = undefined;
  private hash: string | undefined = undefined;
  /** Clips of other rigs that were found to be the same as this one. */
  private readonly twins = new WeakSet<ClipCore>();

  constructor(draft: ClipDraft, skeleton: Skeleton) {
    this.name = draft.name;
    this.curves = curvesOf(draft, skeleton);
    this.length = toUnitsOnFrame(`The duration of the clip "${draft.name}"`, draft.duration);
    this.lastSecond = draft.duration;
    this.skeleton = skeleton;
  }

  get duration(): number {
    return this.length / UNITS_PER_SECOND;
  }

  /** For checksums. */
  get keyHash(): string {
    return (this.hash ??= hashKeys(this.curves, this.skeleton));
  }

  private get keys(): Keys {
    return (this.packed ??= new Keys(this.curves));
  }

  /** Writes a whole pose. What the clip does not key is at rest. */
  sample(when: Moment, out: Locals): void {
    if (!this.backdrop) this.keys.writeConstants((this.backdrop = this.skeleton.rest.slice()));
    out.set(this.backdrop);
    this.keys.sample(when, out);
  }

  /** Writes only what the clip keys. */
  sampleOver(when: Moment, out: Locals): void {
    this.keys.writeConstants(out);
    this.keys.sample(when, out);
  }

  get firstPose(): Locals {
    if (!this.first) this.sample({ seconds: 0 }, (this.first = this.skeleton.rest.slice()));
    return this.first;
  }

  /** True of the same clip in a file that was read twice. */
  equals(other: ClipCore): boolean {
    if (other === this || this.twins.has(other)) return true;
    const isSame =
      other.length === this.length &&
      other.curves.length === this.curves.length &&
      other.curves.every((curve, index) => sameCurves(curve, this.curves[index]!));
    if (isSame) this.twins.add(other);
    return isSame;
  }
}

const sameCurves = (a: Curve, b: Curve): boolean =>
  a.slot === b.slot && sameNumbers(a.times, b.times) && sameNumbers(a.values, b.values);

const sameNumbers = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  a.length === b.length && Array.from(a).every((number, index) => number === b[index]);
