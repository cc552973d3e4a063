import { ClipCore } from './clip.js';
import { differencesOf } from './differences.js';
import type { ClipDraft, RigDraft } from './draft.js';
import { firstValueOf, isConstant } from './keys.js';
import { BONE_SIZE, ROTATION, type Slots } from './locals.js';
import { failUnknown } from './names.js';
import { RootPath } from './root-path.js';
import { Skeleton } from './skeleton.js';

/** The inside of a `Rig`. It never changes, and any number of poses share it. */
export class RigCore {
  readonly skeleton: Skeleton;
  readonly clips: ReadonlyMap<string, ClipCore>;
  readonly warnings: string[];
  /** What some clip takes from its rest. No other slot needs mixing or showing. */
  readonly moving: Slots;
  /** Of the bones that some clip carries about, the one with the most bones under it. */
  readonly root: number | undefined;
  private readonly rootPaths = new Map<ClipCore, RootPath[]>();
  private readonly pairs = new Map<ClipCore, Map<ClipCore, Slots>>();

  constructor({ bones, includesModel, clips, warnings }: RigDraft) {
    const skeleton = (this.skeleton = new Skeleton(bones, includesModel));
    this.warnings = [...warnings];
    this.clips = new Map(
      this.namedApart(clips).map((clip) => [clip.name, new ClipCore(clip, skeleton)]),
    );

    const rotations = new Set<number>();
    const numbers = new Set<number>();
    const carried = new Set<number>();
    for (const curve of [...this.clips.values()].flatMap(({ curves }) => curves)) {
      const { slot } = curve;
      const changes = !isConstant(curve);
      const isAtRest = firstValueOf(curve).every((value, at) => value === skeleton.rest[slot + at]);
      if (changes || !isAtRest) (curve.isRotation ? rotations : numbers).add(slot);
      const isTranslation = slot < bones.length * BONE_SIZE && slot % BONE_SIZE < ROTATION;
      if (changes && isTranslation) carried.add(Math.floor(slot / BONE_SIZE));
    }
    this.moving = {
      rotations: Int32Array.from(rotations).sort(),
      numbers: Int32Array.from(numbers).sort(),
    };
    this.root = this.largestOf(carried);
  }

  private namedApart(clips: readonly ClipDraft[]): ClipDraft[] {
    const written = new Set(clips.map(({ name }) => name));
    const used = new Set<string>();
    return clips.map((clip) => {
      let { name } = clip;
      for (let copy = 2; used.has(name) || (name !== clip.name && written.has(name)); copy++) {
        name = `${clip.name}#${copy}`;
      }
      used.add(name);
      if (name !== clip.name) this.warnings.push(`Clips share a name, so one is called "${name}".`);
      return { ...clip, name };
    });
  }

  private largestOf(candidates: ReadonlySet<number>): number | undefined {
    const { bones } = this.skeleton;
    const sizes = bones.map(() => 1);
    let largest: number | undefined;
    for (let bone = bones.length - 1; bone >= 0; bone--) {
      const { parent } = bones[bone]!;
      if (parent !== undefined) sizes[parent]! += sizes[bone]!;
      if (candidates.has(bone) && sizes[bone]! >= sizes[largest ?? bone]!) largest = bone;
    }
    return largest;
  }

  clip(what: string, name: string): ClipCore {
    return (
      this.clips.get(name) ?? failUnknown(`${what}: the rig has no clip`, name, this.clips.keys())
    );
  }

  /** What a mix of two clips can change. In a rig with many clips, that is a small part of `moving`. */
  differences(first: ClipCore, second: ClipCore): Slots {
    const { pairs } = this;
    const known = pairs.get(first) ?? pairs.set(first, new Map()).get(first)!;
    return (
      known.get(second) ?? known.set(second, differencesOf(first, second, this.moving)).get(second)!
    );
  }

  rootPath(clip: ClipCore, bone: number): RootPath {
    if (!this.rootPaths.has(clip)) this.rootPaths.set(clip, []);
    return (this.rootPaths.get(clip)![bone] ??= new RootPath(clip, bone));
  }
}
