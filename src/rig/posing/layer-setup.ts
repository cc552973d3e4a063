import { readChoice } from '../../actions/format.js';
import { checkObject, fail, reject } from '../../errors.js';
import { BONE_SIZE, type Slots } from '../model/locals.js';
import { checkOptionNames } from '../model/names.js';
import type { RigCore } from '../model/rig-core.js';
import { BASE_LAYER, type LayerSetup } from './layer.js';

/** How a layer changes the pose beneath it. */
export interface LayerOptions {
  /** It changes only this bone, or these, and those under them. All bones by default. */
  mask?: string | readonly string[] | undefined;
  /**
   * It adds what a clip has moved since its first frame, in place of overriding. With `'rest'`, and
   * for a clip of one pose, it adds the clip's difference from the rig's rest pose.
   */
  additive?: boolean | 'rest' | undefined;
}

const OPTIONS = ['mask', 'additive'];

/** The base layer, then those given. */
export function layerSetups(
  rig: RigCore,
  layers: Readonly<Record<string, LayerOptions>>,
): LayerSetup[] {
  if (Array.isArray(layers)) reject('Pose: layers', 'options by name', layers);
  const setups: LayerSetup[] = [{ name: BASE_LAYER, slots: rig.moving, addsFrom: undefined }];
  for (const [name, options] of Object.entries(checkObject('Pose: layers', layers))) {
    const what = `Pose: the layer "${name}"`;
    if (name === BASE_LAYER) fail(`${what} is always there, and takes no options. Rename yours.`);
    const { mask, additive = false } = checkObject(what, options);
    checkOptionNames(what, options, OPTIONS);
    readChoice(`${what}: additive`, additive, [true, false, 'rest']);
    setups.push({
      name,
      slots: mask === undefined ? rig.moving : slotsUnder(what, rig, [mask].flat()),
      addsFrom: additive === true ? 'first' : additive || undefined,
    });
  }
  return setups;
}

function slotsUnder(what: string, { skeleton, moving }: RigCore, mask: readonly string[]): Slots {
  const isUnder = skeleton.under(mask.map((name) => skeleton.indexOf(what, name)));
  const isMasked = [
    ...isUnder.flatMap((under) => new Array<boolean>(BONE_SIZE).fill(under)),
    ...skeleton.bones.flatMap(({ morphs }, bone) => morphs.map(() => isUnder[bone]!)),
  ];
  return {
    rotations: moving.rotations.filter((slot) => isMasked[slot]),
    numbers: moving.numbers.filter((slot) => isMasked[slot]),
  };
}
