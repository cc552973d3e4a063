import { register } from '../../runtime/access.js';
import type { ClipCore } from '../model/clip.js';
import type { Locals } from '../model/locals.js';
import type { RigCore } from '../model/rig-core.js';
import type { Layer } from './layer.js';
import { add, clearDifference, copyInto, mixInto, subtract } from './mixing.js';
import { type Sample, Samples } from './samples.js';

/** Works out the bones of one pose at a time. All of a rig's poses share it, so it stays in the cache. */
export class Workbench {
  readonly samples: Samples = new Samples();
  readonly locals: Locals;
  readonly matrices: Float64Array;
  /** Stands for the pose whose bones `locals` and `matrices` both hold, if they do. */
  holds: object | undefined = undefined;
  private readonly layerPose: Locals;
  private readonly clipPose: Locals;
  private readonly rig: RigCore;

  constructor(rig: RigCore) {
    const { rest } = rig.skeleton;
    this.rig = rig;
    this.locals = rest.slice();
    this.layerPose = rest.slice();
    this.clipPose = rest.slice();
    this.matrices = rig.skeleton.newMatrices();
  }

  /** Writes `locals`. The base layer comes first. */
  evaluate(layers: readonly Layer[]): void {
    const { locals, layerPose } = this;
    this.holds = undefined;
    if (layers[0]!.voice) this.mix(layers[0]!, locals);
    else locals.set(this.rig.skeleton.rest);
    for (let index = 1; index < layers.length; index++) {
      const layer = layers[index]!;
      if (!layer.voice) continue;
      this.mix(layer, layerPose);
      if (layer.setup.addsFrom) add(locals, layerPose, layer.setup.slots);
      else copyInto(locals, layerPose, layer.setup.slots);
    }
  }

  /** From the oldest on, so that a voice that joins with no weight changes nothing. */
  private mix(layer: Layer, out: Locals): void {
    const { samples, clipPose } = this;
    samples.collect(layer, this.rig);
    const oldest = samples.items[samples.count - 1]!;
    this.write(layer, oldest, out);
    let total = oldest.weight;
    for (let index = samples.count - 2; index >= 0; index--) {
      const sample = samples.items[index]!;
      this.write(layer, sample, clipPose);
      total += sample.weight;
      const isPair = layer.isBase && index === samples.count - 2 && oldest.clip && sample.clip;
      const slots = isPair ? this.rig.differences(oldest.clip!, sample.clip!) : layer.setup.slots;
      register[0] = sample.weight / total;
      mixInto(out, clipPose, slots);
    }
  }

  private write({ isBase, setup }: Layer, sample: Sample, out: Locals): void {
    const { rig } = this;
    const { clip, root } = sample;
    const { addsFrom, slots } = setup;
    const overrides = !isBase && !addsFrom;
    if (overrides) out.set(this.locals);
    if (!clip) {
      if (isBase) out.set(rig.skeleton.rest);
      else if (addsFrom) clearDifference(out, slots);
      return;
    }
    if (overrides) clip.sampleOver(sample, out);
    else clip.sample(sample, out);
    if (root !== undefined) rig.rootPath(clip, rig.skeleton.indexOf('root', root)).removeFrom(out);
    if (addsFrom) subtract(out, referenceOf(clip, addsFrom), slots);
  }
}

/** A single pose would add nothing to itself, so it is always measured from the rest pose. */
const referenceOf = (clip: ClipCore, addsFrom: 'first' | 'rest'): Locals =>
  addsFrom === 'first' && clip.length > 0 ? clip.firstPose : clip.skeleton.rest;

const benches = /* @__PURE__ */ new WeakMap<RigCore, Workbench>();

export function workbenchOf(rig: RigCore): Workbench {
  return benches.get(rig) ?? benches.set(rig, new Workbench(rig)).get(rig)!;
}
