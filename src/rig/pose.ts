import { addFormat } from '../actions/added-formats.js';
import { checkNumber, checkObject, fail } from '../errors.js';
import { cancelAll } from '../stage/group-core.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import type { Quaternion } from '../values/quaternion.js';
import { MATRIX_SIZE, ORIGIN } from './model/matrices.js';
import { checkOptionNames } from './model/names.js';
import { type Vector, decompose, vectorAt } from './model/vectors.js';
import { RIG_FORMATS } from './playing/formats.js';
import { cosineOf, sineOf } from './playing/root-motion.js';
import { type LayerOptions, layerSetups } from './posing/layer-setup.js';
import { BASE_LAYER } from './posing/layer.js';
import type { PoseCore } from './posing/pose-core.js';
import { Poses } from './posing/poses.js';
import { type Rig, rigCoreOf } from './rig.js';

/** Options of `Pose`. */
export interface PoseOptions {
  /** The layers above the base, by name. Each is applied over those listed before it. */
  layers?: Readonly<Record<string, LayerOptions>> | undefined;
}

/** A clip that a layer is showing. */
export interface ShownClip {
  readonly name: string;
  /** In seconds from the clip's start. */
  readonly time: number;
  /** From 0 to 1. What a layer's weights lack of 1 is left to the pose beneath it. */
  readonly weight: number;
}

/**
 * Gives a target bones, for `motion` and `blend` to move. It is part of the stage's checkpoints,
 * snapshots and checksums. Bones are worked out only when asked for.
 *
 * @example
 * declare const rig: Rig;
 * const stage = new Stage();
 * const body = { x: 0, z: 0, yaw: 0 };
 * const pose = new Pose(stage, body, rig, { layers: { arms: { mask: 'spine' } } });
 * stage.play(body, repeat(motion(rig.clip('Walk'))));
 * stage.play(body, motion(rig.clip('Chop'), { layer: 'arms' }));
 */
export class Pose {
  readonly rig: Rig;
  /** @internal A function, because a reactive proxy would wrap an object, and break a private field. */
  readonly core: () => PoseCore;

  constructor(stage: AnyStage, target: object, rig: Rig, options: PoseOptions = {}) {
    const stageCore = coreOf('Pose', stage);
    const rigCore = rigCoreOf('Pose: rig', rig);
    checkObject('Pose: target', target);
    if (stageCore.isReleased(target)) fail('Pose: the target has been destroyed.');
    checkOptionNames('Pose', checkObject('Pose: options', options), ['layers']);
    const setups = layerSetups(rigCore, options.layers ?? {});
    // A snapshot may hold a motion that this process has never made.
    for (const [kind, format] of Object.entries(RIG_FORMATS)) addFormat(kind, format);
    const core = Poses.of(stageCore).create(target, rigCore, setups);
    this.rig = rig;
    this.core = () => core;
  }

  /**
   * Where a bone is, in the model's space and units.
   *
   * @example
   * declare const rig: Rig;
   * const pose = new Pose(new Stage(), {}, rig);
   * const eyeHeight = pose.position('head').y;
   */
  position(bone: string): Vector {
    const core = this.core();
    const index = core.rig.skeleton.indexOf('position()', bone);
    return vectorAt(core.solve().matrices, index * MATRIX_SIZE + ORIGIN);
  }

  /**
   * Where a bone is in the world: its `position`, turned by the target's `yaw` in radians and moved
   * by its `x` and `z`. Any of those that the target lacks is 0.
   *
   * @example
   * declare const rig: Rig;
   * const pose = new Pose(new Stage(), { x: 10, z: 0, yaw: 0 }, rig);
   * console.log(pose.worldPosition('hand.r').x - pose.position('hand.r').x); // 10
   */
  worldPosition(bone: string): Vector {
    const { x, y, z } = this.position(bone);
    const { target } = this.core();
    const yaw = numberOf(target, 'yaw');
    const [sine, cosine] = [sineOf(yaw), cosineOf(yaw)];
    return {
      x: numberOf(target, 'x') + x * cosine + z * sine,
      y,
      z: numberOf(target, 'z') + z * cosine - x * sine,
    };
  }

  /**
   * How a bone is turned, as a quaternion in the model's space.
   *
   * @example
   * declare const rig: Rig;
   * const pose = new Pose(new Stage(), {}, rig);
   * const { x, y, z, w } = pose.rotation('hand.r');
   */
  rotation(bone: string): Quaternion {
    const core = this.core();
    const at = core.rig.skeleton.indexOf('rotation()', bone) * MATRIX_SIZE;
    const { matrices } = core.solve();
    const axis = (index: number): Vector => vectorAt(matrices, at + index * 3);
    return decompose(axis(0), axis(1), axis(2)).rotation;
  }

  /**
   * How a bone is turned in the world: its `rotation`, turned by the target's `yaw` in radians.
   *
   * @example
   * declare const rig: Rig;
   * const pose = new Pose(new Stage(), { yaw: Math.PI / 2 }, rig);
   * const { x, y, z, w } = pose.worldRotation('hand.r');
   */
  worldRotation(bone: string): Quaternion {
    const { x, y, z, w } = this.rotation(bone);
    const half = numberOf(this.core().target, 'yaw') / 2;
    const [sine, cosine] = [sineOf(half), cosineOf(half)];
    return {
      x: cosine * x + sine * z,
      y: cosine * y + sine * w,
      z: cosine * z - sine * x,
      w: cosine * w - sine * y,
    };
  }

  /**
   * The weights of the morph targets of a bone's mesh, where 0 is none and 1 is the whole shape.
   *
   * @example
   * declare const rig: Rig;
   * const pose = new Pose(new Stage(), {}, rig);
   * const [smile = 0, blink = 0] = pose.morphs('head');
   */
  morphs(bone: string): number[] {
    const core = this.core();
    const { skeleton } = core.rig;
    const index = skeleton.indexOf('morphs()', bone);
    const slot = skeleton.slotOf(index, 'morphs');
    return [...core.solve().locals.subarray(slot, slot + skeleton.bones[index]!.morphs.length)];
  }

  /**
   * The clips that a layer is showing, oldest first, each with its time in seconds and its weight
   * from 0 to 1. The base layer by default.
   *
   * @example
   * declare const rig: Rig;
   * const stage = new Stage();
   * const body = {};
   * const pose = new Pose(stage, body, rig);
   * stage.play(body, motion(rig.clip('Walk')));
   * stage.advance(0.25);
   * console.log(pose.clips()); // [ { name: 'Walk', time: 0.25, weight: 1 } ]
   */
  clips(layer: string = BASE_LAYER): ShownClip[] {
    const core = this.core();
    const { samples } = core.bench;
    const shown = core.layer('clips()', layer);
    if (!shown.voice) return [];
    shown.followDriver();
    samples.lag = 0;
    samples.collect(shown, core.rig);
    return samples.items
      .slice(0, samples.count)
      .flatMap(({ clip, seconds, weight }) =>
        clip ? [{ name: clip.name, time: Math.min(seconds, clip.duration), weight }] : [],
      )
      .reverse();
  }

  /**
   * Cancels the animations that are moving it, and takes it off the stage. `release` does this too.
   *
   * @example
   * declare const rig: Rig;
   * const stage = new Stage();
   * const body = {};
   * const pose = new Pose(stage, body, rig);
   * const walk = stage.play(body, repeat(motion(rig.clip('Walk'))));
   * stage.step();
   * pose.dispose();
   * console.log(walk.state); // cancelled
   */
  dispose(): void {
    const core = this.core();
    if (core.isDisposed) return;
    const animations = core.layers.flatMap(({ rivals, driver }) => [
      ...rivals.map(({ animation }) => animation),
      ...(driver ? [driver] : []),
    ]);
    core.reset();
    core.isDisposed = true;
    cancelAll(core.stage, new Set(animations));
  }
}

function numberOf(target: object, key: 'x' | 'z' | 'yaw'): number {
  return checkNumber(`The target's "${key}"`, (target as Record<string, unknown>)[key] ?? 0);
}
