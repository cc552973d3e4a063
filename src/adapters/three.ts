export type { CocosOptions } from './common/cocos-view.js';
export { type AttachOptions, type Loop, type Renderer, attach } from './three/attach.js';
export { destroy } from './three/destroy.js';
export { fadeTo } from './three/fade.js';
export { type ShowOptions, type Textured, showSheet } from './three/images.js';
export { mapCocosNodes } from './three/nodes.js';
export { type ShowPose, type ShowPoseOptions, showPose } from './three/show-pose.js';
export { rigFromThree } from '../rig/reading/from-three.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
export type * from '../sheets/types.js';
export type { Curve, EasingDirection, EasingFamily } from '../easing/curves.js';
export type { Easing, EasingName } from '../easing/named.js';
export type {
  LayerOptions,
  Pose,
  PoseOptions,
  Quaternion,
  Rig,
  RigBone,
  RigClip,
  ShownClip,
  ThreeClip,
  ThreeKeys,
  ThreeObject,
  ThreeTrack,
  Vector,
} from '../rig/index.js';
