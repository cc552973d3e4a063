export type { Vector } from './model/vectors.js';
export { type BlendOptions, blend } from './playing/blend.js';
export type { LayerActionOptions } from './playing/layer-action.js';
export { type MotionOptions, motion } from './playing/motion.js';
export { Pose, type PoseOptions, type ShownClip } from './pose.js';
export type { LayerOptions } from './posing/layer-setup.js';
export {
  type ThreeClip,
  type ThreeObject,
  type ThreeTrack,
  rigFromThree,
} from './reading/from-three.js';
export { type ReadRigOptions, type RigBytes, readRig } from './reading/gltf/read.js';
export type { ThreeKeys } from './reading/three-keys.js';
export type { Rig, RigBone, RigClip } from './rig.js';

// The types of other entry points that these name.
export type * from '../stage/public-types.js';
export type { Quaternion } from '../values/quaternion.js';
