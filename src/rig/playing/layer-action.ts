import { ActionCore, type Checks } from '../../actions/action.js';
import { toSeconds } from '../../actions/format.js';
import { checkObject, checkString, describe, fail, reject } from '../../errors.js';
import { UNITS_PER_SECOND, toUnits } from '../../time.js';
import type { ClipCore } from '../model/clip.js';
import { checkOptionNames } from '../model/names.js';
import type { RigCore } from '../model/rig-core.js';
import { BASE_LAYER, type Layer } from '../posing/layer.js';
import type { PoseCore } from '../posing/pose-core.js';
import { newestPoseOf } from '../posing/poses.js';
import { checkMovable } from './root-motion.js';

/** The options that `motion` and `blend` share. */
export interface LayerActionOptions {
  /** One of the pose's layers. The base layer by default. */
  layer?: string | undefined;
  /** Seconds in which it takes over from what its layer shows. 0 by default. */
  fade?: number | undefined;
  /** Seconds in which a layer above the base fades out, if nothing follows. `fade` by default. */
  fadeOut?: number | undefined;
  /**
   * Takes the travel of the rig's root bone, or of the bone named, out of the pose, and adds it to
   * the target's `x` and `z`, turned by its `yaw`.
   */
  root?: boolean | string | undefined;
}

/** The same, checked, with times in units. */
export interface LayerSettings {
  readonly layer: string;
  readonly fade: number;
  readonly fadeOut: number;
  readonly root: boolean | string;
}

/** A file names a clip, and does not hold it. So an action finds its clips in its target's rig. */
export interface ClipReference {
  readonly name: string;
  /** In units. */
  readonly length: number;
  /** The clip that the game gave, unless the action came from a file. */
  readonly given: ClipCore | undefined;
}

export const referenceTo = (given: ClipCore): ClipReference => ({
  name: given.name,
  length: given.length,
  given,
});

export const describeClip = ({ name, length }: ClipReference): object => ({
  name,
  duration: toSeconds(length),
});

export function readClip(json: unknown): ClipReference {
  const { name, duration } = checkObject('A clip', json) as { name: unknown; duration: number };
  return {
    name: checkString("A clip's name", name),
    length: toUnits("A clip's duration", duration),
    given: undefined,
  };
}

/** `others` are the names of the maker's own options. */
export function readSettings(
  what: string,
  options: LayerActionOptions,
  others: readonly string[],
): LayerSettings {
  const { layer = BASE_LAYER, fade = 0, fadeOut = fade, root = false } = options;
  if (typeof root !== 'boolean' && typeof root !== 'string') {
    reject(`${what}: root`, "true, false or a bone's name", root);
  }
  checkOptionNames(what, options, ['layer', 'fade', 'fadeOut', 'root', ...others]);
  return {
    layer: checkString(`${what}: layer`, layer),
    fade: toUnits(`${what}: fade`, fade),
    fadeOut: toUnits(`${what}: fadeOut`, fadeOut),
    root,
  };
}

export const describeSettings = ({ layer, fade, fadeOut, root }: LayerSettings): object => ({
  layer: layer === BASE_LAYER ? undefined : layer,
  fade: fade === 0 ? undefined : toSeconds(fade),
  fadeOut: fadeOut === fade ? undefined : toSeconds(fadeOut),
  root: root === false ? undefined : root,
});

/** Begins, ends, or fires an event. */
export interface Mark {
  readonly key: number;
  readonly does: 'begin' | 'end' | { readonly emit: string };
}

/** What an action's names stand for in one pose. */
export interface Binding {
  readonly pose: PoseCore;
  readonly layer: Layer;
  readonly clips: readonly ClipCore[];
  /** The bone whose travel moves the target. */
  readonly root: number | undefined;
}

/** An action that shows clips on one layer of its target's pose. */
export abstract class LayerAction extends ActionCore {
  readonly clips: readonly ClipReference[];
  readonly settings: LayerSettings;
  /** In the order of their keys. */
  abstract readonly marks: readonly Mark[];

  constructor(length: number, clips: readonly ClipReference[], settings: LayerSettings) {
    super(length);
    this.clips = clips;
    this.settings = settings;
  }

  get what(): string {
    return `${this.kind}()`;
  }

  /** Throws if the pose lacks something that it names. */
  bind(pose: PoseCore): Binding {
    const { what, settings } = this;
    const { rig } = pose;
    const { root } = settings;
    if (root !== false) checkMovable(what, pose.target);
    const rigsOwn = root === true ? rig.root : undefined;
    return {
      pose,
      layer: pose.layer(what, settings.layer),
      clips: this.clips.map((reference) => this.find(reference, rig)),
      root: typeof root === 'string' ? rig.skeleton.indexOf(`${what}: root`, root) : rigsOwn,
    };
  }

  private find({ name, length, given }: ClipReference, rig: RigCore): ClipCore {
    const { what } = this;
    if (given && !rig.clips.get(name)?.equals(given)) {
      fail(`${what}: the clip ${describe(name)} is of another rig than the target's pose.`);
    }
    const clip = rig.clip(what, name);
    if (clip.length === length) return clip;
    const saved = length / UNITS_PER_SECOND;
    fail(
      `${what}: the clip ${describe(name)} lasts ${clip.duration} s, but was saved at ${saved}.`,
    );
  }

  override check(target: object): void {
    this.bind(newestPoseOf(this.what, target));
  }

  override gatherChecks(checks: Checks): boolean {
    checks.set(this, this);
    return true;
  }
}
