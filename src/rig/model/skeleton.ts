import type { BoneDraft, BoneProperty } from './draft.js';
import { BONE_SIZE, type Locals, ROTATION, SCALE, TRANSLATION } from './locals.js';
import { type Chain, MATRIX_SIZE, composeChain } from './matrices.js';
import { failUnknown } from './names.js';

const OFFSETS = { translation: TRANSLATION, rotation: ROTATION, scale: SCALE };

/** A rig's bones: their names, their tree, and where their numbers are in a pose. */
export class Skeleton {
  readonly bones: readonly BoneDraft[];
  /** One for each bone, and no two alike. */
  readonly names: readonly string[];
  readonly rest: Locals;
  /** The first bone is the model itself. */
  readonly includesModel: boolean;
  private readonly indexes = new Map<string, number>();
  private readonly firstMorphSlots: number[];
  private readonly chain: Chain;

  constructor(bones: readonly BoneDraft[], includesModel: boolean) {
    this.bones = bones;
    this.includesModel = includesModel;
    this.names = this.nameBones();
    let size = bones.length * BONE_SIZE;
    this.firstMorphSlots = bones.map(({ morphs }) => (size += morphs.length) - morphs.length);
    this.rest = new Float64Array(size);
    bones.forEach((bone, index) => {
      for (const property of ['translation', 'rotation', 'scale', 'morphs'] as const) {
        this.rest.set(bone[property], this.slotOf(index, property));
      }
    });
    this.chain = {
      bones: Int32Array.from(bones.keys()),
      parents: Int32Array.from(bones, ({ parent }) => parent ?? bones.length),
    };
  }

  /** The file's names come first. A bone whose own is missing or taken goes by three's, or a number. */
  private nameBones(): string[] {
    const { bones, indexes } = this;
    const claim = (name: string | undefined, index: number): string | undefined => {
      if (name && !indexes.has(name)) indexes.set(name, index);
      return name && indexes.get(name) === index ? name : undefined;
    };
    const own = bones.map(({ name }, index) => claim(name, index));
    const threes = bones.map(({ threeName }, index) => claim(threeName, index));
    return bones.map(({ name = 'node' }, index) => {
      let given = own[index] ?? threes[index];
      for (let number = index; !given; number++) given = claim(`${name}#${number}`, index);
      return given;
    });
  }

  indexOf(what: string, name: string): number {
    return this.indexes.get(name) ?? failUnknown(`${what}: the rig has no bone`, name, this.names);
  }

  slotOf(bone: number, property: BoneProperty): number {
    return property === 'morphs'
      ? this.firstMorphSlots[bone]!
      : bone * BONE_SIZE + OFFSETS[property];
  }

  /** For each bone, whether it is one of `tops` or hangs from one. */
  under(tops: readonly number[]): boolean[] {
    const isUnder: boolean[] = [];
    this.bones.forEach(({ parent }, index) => {
      isUnder.push(tops.includes(index) || (parent !== undefined && isUnder[parent]!));
    });
    return isUnder;
  }

  /** Room for `compose`. The matrix after the bones' is the model's own. */
  newMatrices(): Float64Array {
    const matrices = new Float64Array((this.bones.length + 1) * MATRIX_SIZE);
    matrices.set([1, 0, 0, 0, 1, 0, 0, 0, 1], this.bones.length * MATRIX_SIZE);
    return matrices;
  }

  /** Each bone's matrix in the model's space. */
  compose(locals: Locals, matrices: Float64Array = this.newMatrices()): Float64Array {
    composeChain(locals, this.chain, matrices);
    return matrices;
  }
}
