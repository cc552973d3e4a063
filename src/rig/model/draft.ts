// What a reader makes of a file or a scene, before it is packed.

export interface BoneDraft {
  readonly name: string | undefined;
  /** What three.js calls it. */
  readonly threeName: string | undefined;
  /** The index of an earlier bone. */
  readonly parent: number | undefined;
  /** A skin is bound to it. */
  readonly isJoint: boolean;
  readonly translation: readonly number[];
  readonly rotation: readonly number[];
  readonly scale: readonly number[];
  /** The weights of its mesh's morph targets. */
  readonly morphs: readonly number[];
}

export type Interpolation = 'step' | 'linear' | 'cubic';

export type BoneProperty = 'translation' | 'rotation' | 'scale' | 'morphs';

export interface TrackDraft {
  readonly bone: number;
  readonly property: BoneProperty;
  /** Set if it keys only this one of the property's numbers. */
  readonly component: number | undefined;
  readonly interpolation: Interpolation;
  /** In seconds. */
  readonly times: ArrayLike<number>;
  /** A row for each key. A cubic key has three: the slope before it, its value, and the slope after. */
  readonly values: ArrayLike<number>;
}

export interface ClipDraft {
  readonly name: string;
  readonly duration: number;
  readonly tracks: readonly TrackDraft[];
}

export interface RigDraft {
  readonly bones: readonly BoneDraft[];
  /** The first bone is the model itself, as when a clip moves the root that three.js was given. */
  readonly includesModel: boolean;
  readonly clips: readonly ClipDraft[];
  readonly warnings: readonly string[];
}
