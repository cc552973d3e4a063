export { type AttachOptions, attach } from './three/attach.js';
export { destroy } from './three/destroy.js';
export { fadeTo } from './three/fade.js';
export { type ShowOptions, showSheet } from './three/images.js';
export { mapCocosNodes } from './three/nodes.js';
export { type ShowPose, type ShowPoseOptions, showPose } from './three/show-pose.js';
export { rigFromThree } from '../rig/reading/from-three.js';
