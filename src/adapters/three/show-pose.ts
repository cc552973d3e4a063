import type { Object3D } from 'three';
import { checkNumber, checkObject, reject } from '../../errors.js';
import type { Locals } from '../../rig/model/locals.js';
import { checkOptionNames } from '../../rig/model/names.js';
import type { Pose } from '../../rig/pose.js';
import type { PoseCore } from '../../rig/posing/pose-core.js';
import { DirectWriter } from './pose/direct.js';
import { matchBones } from './pose/match.js';
import { TransformWriter } from './pose/transforms.js';

/** Options of `showPose`. */
export interface ShowPoseOptions {
  /**
   * Writes the skeletons' matrices, and only those bones that have something attached. It is many
   * times as fast, but a bone's `position`, `quaternion` and `scale` are neither written nor read.
   */
  direct?: boolean | undefined;
}

/** What `showPose` gives. */
export interface ShowPose {
  /** `alpha` is 0 for the tick before the latest, and 1, the default, for the latest. */
  (alpha?: number): void;
  /**
   * Gives the bones back to three.js. Calls after this do nothing.
   *
   * @example
   * // In a browser:
   * declare const show: ShowPose; // from showPose()
   * show.dispose();
   */
  dispose(): void;
}

/** The writer that has each model's bones, which a second one must take them from. */
const directShows = /* @__PURE__ */ new WeakMap<Object3D, ShowPose>();

/**
 * Gives a function that puts a pose on a model. Call that before each draw, with `stage.alpha`: a
 * fraction of a tick, from 0 to 1. It does not place the model: copy the target's `x`, `z` and
 * `yaw` to it.
 *
 * @example
 * // In a browser:
 * import { Pose, readRig } from 'cueframe/rig';
 * import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
 *
 * const bytes = await (await fetch('knight.glb')).arrayBuffer();
 * const { scene: model } = await new GLTFLoader().parseAsync(bytes, '');
 * const stage = new Stage();
 * const show = showPose(new Pose(stage, {}, await readRig(bytes)), model);
 * show(stage.alpha);
 */
export function showPose(pose: Pose, root: Object3D, options: ShowPoseOptions = {}): ShowPose {
  // By its shape, so that a game with no rigs does not load them along with this adapter.
  if (typeof pose?.core !== 'function' || !pose.rig) reject('showPose(): pose', 'a Pose', pose);
  if (!root?.isObject3D) reject('showPose(): root', 'an Object3D, such as gltf.scene', root);
  const { direct = false } = checkObject('showPose(): options', options);
  checkOptionNames('showPose()', options, ['direct']);
  const core: PoseCore = pose.core();
  const matches = matchBones(core.rig.skeleton, root);
  directShows.get(root)?.dispose();

  const shown = { lag: 0, isDisposed: false };
  const currentPose = (): Locals => {
    core.bench.samples.lag = shown.lag;
    return core.locals();
  };
  const bones = direct ? new DirectWriter(core.rig, root, matches, currentPose) : undefined;
  const others = new TransformWriter(core.rig, matches, new Set(bones?.placed.keys()));
  const transforms = others.isIdle ? undefined : others;

  function show(alpha: number = 1): void {
    if (shown.isDisposed) return;
    if (!Number.isFinite(alpha)) checkNumber('show(): alpha', alpha);
    shown.lag = 1 - Math.min(Math.max(alpha, 0), 1);
    const locals = currentPose();
    transforms?.write(locals);
    bones?.write(locals);
  }
  show.dispose = (): void => {
    shown.isDisposed = true;
    bones?.dispose();
  };
  if (direct) directShows.set(root, show);
  return show;
}
