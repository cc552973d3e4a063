import { checkNumber } from '../../errors.js';
import type { Scope } from '../../runtime/context.js';
import type { RigCore } from '../model/rig-core.js';
import type { RootPath, Travel } from '../model/root-path.js';
import { CYCLE, type Voice } from '../posing/voice.js';
import { type Spot, weigh } from './blend-weights.js';
import type { LayerAction } from './layer-action.js';
import { LayerRun } from './layer-run.js';

/** What the run needs of a blend. */
export interface BlendSpace extends LayerAction {
  readonly keys: readonly string[];
  /** One for each clip. */
  readonly spots: readonly Spot[];
  /** For each clip, the share of a cycle by which it is ahead. */
  offsetsIn(rig: RigCore): readonly number[];
}

export interface BlendState {
  /** The target's properties, as last read. */
  readonly at: Spot;
  readonly elapsed: number;
  /** The cycles that earlier weights have played, beyond what the present ones would have. */
  readonly lead: number;
}

/** Its time counts cycles. A cycle takes the weighted mean of its clips' lengths. */
export class BlendRun extends LayerRun<BlendSpace, BlendState> {
  /** A time in one of its clips, for `RootPath`. */
  seconds = 0;
  private readonly at = { x: 0, y: 0 };
  private readonly weights: number[];
  private lead = 0;
  /** In units. It is 0 while only single poses have weight, and the cycle then stands still. */
  private cycle = 0;

  constructor(action: BlendSpace, scope: Scope) {
    super(action, scope);
    this.weights = action.spots.map(() => 0);
  }

  contents(): Pick<Voice, 'clips' | 'period' | 'loops'> {
    const { action, weights } = this;
    const offsets = action.offsetsIn(this.binding.pose.rig);
    const clips = action.clips.map(({ name }, index) => ({
      clip: name,
      weight: weights[index]!,
      offset: offsets[index]!,
    }));
    return { clips, period: CYCLE, loops: true };
  }

  protected start(): void {
    this.read();
    this.findWeights();
    this.lead = 0;
  }

  /** True if a property has changed. */
  private read(): boolean {
    const { at } = this;
    const { keys } = this.action;
    const target = this.scope.target as Record<string, number>;
    const x = target[keys[0]!]!;
    const y = keys.length > 1 ? target[keys[1]!]! : 0;
    if (x === at.x && y === at.y) return false;
    if (!Number.isFinite(x)) checkNumber(`blend(): the target's "${keys[0]}"`, x);
    if (!Number.isFinite(y)) checkNumber(`blend(): the target's "${keys[1]}"`, y);
    at.x = x;
    at.y = y;
    return true;
  }

  private findWeights(): void {
    const { weights } = this;
    const { spots, clips } = this.action;
    weigh(spots, this.at, weights);
    let length = 0;
    let timed = 0;
    for (let index = 0; index < clips.length; index++) {
      length += weights[index]! * clips[index]!.length;
      if (clips[index]!.length > 0) timed += weights[index]!;
    }
    this.cycle = timed > 0 ? length / timed : 0;
    this.timePerUnit = timed > 0 ? 1 / this.cycle : 0;
  }

  protected override steer(): void {
    if (!this.read()) return;
    const { root, weights } = this;
    this.findWeights();
    this.lead = this.time - (this.cycle > 0 ? this.elapsed / this.cycle : 0);
    if (root) {
      this.findTravel(root.travel);
      root.goOnFromHere();
    }
    const { voice, lastTick } = this.binding.layer;
    lastTick.open();
    for (let index = 0; index < weights.length; index++) {
      const clip = voice!.clips[index]!;
      lastTick.weights[index] = weights[index]! - clip.weight;
      clip.weight = weights[index]!;
    }
  }

  moveTo(elapsed: number, isUndoing: boolean): void {
    // Earlier weights are not remembered, so going back takes their lead back evenly.
    if (isUndoing && elapsed < this.elapsed) this.lead *= elapsed / this.elapsed;
    this.elapsed = elapsed;
    this.time = this.lead + (this.cycle > 0 ? elapsed / this.cycle : 0);
  }

  protected findTravel(travel: Travel): void {
    const { pose, clips, root } = this.binding;
    const offsets = this.action.offsetsIn(pose.rig);
    travel.x = travel.z = 0;
    for (let index = 0; index < clips.length; index++) {
      const weight = this.weights[index]!;
      if (weight === 0) continue;
      const clip = clips[index]!;
      const path: RootPath = pose.rig.rootPath(clip, root!);
      const phase = this.time + offsets[index]!;
      const cycles = Math.floor(phase);
      this.seconds = offsets[index]! * clip.lastSecond;
      path.find(this);
      const { x, z } = path.found;
      this.seconds = (phase - cycles) * clip.lastSecond;
      path.find(this);
      travel.x += weight * (cycles * path.whole.x + path.found.x - x);
      travel.z += weight * (cycles * path.whole.z + path.found.z - z);
    }
  }

  protected saveOwn(): BlendState {
    return { at: { ...this.at }, elapsed: this.elapsed, lead: this.lead };
  }

  protected loadOwn({ at, elapsed, lead }: BlendState): void {
    Object.assign(this.at, at);
    this.lead = lead;
    this.findWeights();
    this.moveTo(elapsed, false);
  }
}
