import { reject } from '../errors.js';
import type { ClipCore } from './model/clip.js';
import type { RigDraft } from './model/draft.js';
import { RigCore } from './model/rig-core.js';

/** One animation of a rig. Play it with `motion` or `blend`. */
export interface RigClip {
  readonly name: string;
  /** In seconds. It is 0 for a clip of one pose. */
  readonly duration: number;
}

/** A joint, or any other node of the model, such as a socket or a mesh. */
export interface RigBone {
  readonly name: string;
  /** The name of the bone that it hangs from. */
  readonly parent: string | undefined;
  /** A skin is bound to it. */
  readonly isJoint: boolean;
  /** How many morph targets its mesh has. */
  readonly morphCount: number;
}

/** A model's bones and clips. It never changes, and any number of poses share it. */
export interface Rig {
  /** Each after its parent. */
  readonly bones: readonly RigBone[];
  readonly boneNames: readonly string[];
  readonly clipNames: readonly string[];
  /** The bone that `root: true` follows: the topmost that any clip carries about. */
  readonly rootBone: string | undefined;
  /** What was in the model and will not be played, such as the animation of a material. */
  readonly warnings: readonly string[];
  /**
   * The clip of this name, for `motion` or `blend`. If there is none it throws, and suggests the
   * nearest name.
   *
   * @example
   * declare const rig: Rig;
   * const seconds = rig.clip('Walk').duration;
   */
  clip(name: string): RigClip;
}

// A handle reaches its core through a function, because a reactive proxy would wrap an object.

class ClipHandle implements RigClip {
  readonly name: string;
  readonly duration: number;
  readonly core: () => ClipCore;

  constructor(core: ClipCore) {
    this.name = core.name;
    this.duration = core.duration;
    this.core = () => core;
  }
}

class RigHandle implements Rig {
  readonly bones: readonly RigBone[];
  readonly boneNames: readonly string[];
  readonly clipNames: readonly string[];
  readonly rootBone: string | undefined;
  readonly warnings: readonly string[];
  readonly clip: (name: string) => RigClip;
  readonly core: () => RigCore;

  constructor(core: RigCore) {
    const { bones, names } = core.skeleton;
    const nameOf = (bone: number | undefined): string | undefined =>
      bone === undefined ? undefined : names[bone];
    this.bones = bones.map(({ parent, isJoint, morphs }, index) => ({
      name: names[index]!,
      parent: nameOf(parent),
      isJoint,
      morphCount: morphs.length,
    }));
    this.boneNames = [...names];
    this.clipNames = [...core.clips.keys()];
    this.rootBone = nameOf(core.root);
    this.warnings = core.warnings;
    const clips = new Map([...core.clips.values()].map((clip) => [clip, new ClipHandle(clip)]));
    this.clip = (name) => clips.get(core.clip('clip()', name))!;
    this.core = () => core;
  }
}

/** @internal */
export const buildRig = (draft: RigDraft): Rig => new RigHandle(new RigCore(draft));

/** @internal */
export function rigCoreOf(what: string, rig: unknown): RigCore {
  if (rig instanceof RigHandle) return rig.core();
  reject(what, 'a rig, from `await readRig(…)` or rigFromThree()', rig);
}

/** @internal */
export function clipCoreOf(what: string, clip: unknown): ClipCore {
  return clip instanceof ClipHandle
    ? clip.core()
    : reject(what, 'a clip from rig.clip(name)', clip);
}
