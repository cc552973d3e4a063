import type { StageCore } from '../../stage/stage-core.js';
import type { Locals } from '../model/locals.js';
import { failUnknown } from '../model/names.js';
import type { RigCore } from '../model/rig-core.js';
import { Layer, type LayerHost, type LayerSetup, type SavedLayer } from './layer.js';
import { type Workbench, workbenchOf } from './workbench.js';

export interface SavedPose {
  readonly pose: PoseCore;
  /** One for each of the pose's layers. */
  readonly layers: readonly (SavedLayer | undefined)[];
}

/** What a pose needs of the others on its stage. */
export interface PoseList {
  readonly stage: StageCore;
  readonly coasting: Set<Layer>;
  noteChange(pose: PoseCore): void;
  unlist(pose: PoseCore): void;
}

/** The inside of a `Pose`: its layers, and the bones that follow from them. */
export class PoseCore implements LayerHost {
  readonly stage: StageCore;
  readonly target: object;
  readonly rig: RigCore;
  readonly layers: readonly Layer[];
  readonly coasting: Set<Layer>;
  readonly bench: Workbench;
  isDisposed = false;
  /** It is among the poses that the stage saves. */
  isListed = false;
  /** Its part of the last checkpoint, for as long as that is still true of it. */
  private saved: SavedPose | undefined = undefined;
  /** Stands for it on the workbench, which must not keep it alive. */
  private readonly token = {};
  private readonly list: PoseList;

  constructor(list: PoseList, target: object, rig: RigCore, setups: readonly LayerSetup[]) {
    this.list = list;
    this.stage = list.stage;
    this.coasting = list.coasting;
    this.target = target;
    this.rig = rig;
    this.bench = workbenchOf(rig);
    this.layers = setups.map((setup) => new Layer(this, setup));
  }

  layer(what: string, name: string): Layer {
    const { layers } = this;
    for (const layer of layers) if (layer.setup.name === name) return layer;
    const names = layers.map(({ setup }) => setup.name);
    failUnknown(`${what}: the pose has no layer`, name, names);
  }

  noteChange(): void {
    this.saved = undefined;
    if (this.bench.holds === this.token) this.bench.holds = undefined;
    this.list.noteChange(this);
  }

  /** Its bones, `bench.samples.lag` of a tick ago. They last until the rig's next pose is asked. */
  locals(): Locals {
    this.followDrivers();
    this.bench.evaluate(this.layers);
    return this.bench.locals;
  }

  /** Has the workbench hold its bones and their matrices, as of now. */
  solve(): Workbench {
    const { bench } = this;
    this.followDrivers();
    if (bench.holds === this.token) return bench;
    bench.samples.lag = 0;
    this.rig.skeleton.compose(this.locals(), bench.matrices);
    bench.holds = this.token;
    return bench;
  }

  private followDrivers(): void {
    const { layers } = this;
    for (let index = 0; index < layers.length; index++) layers[index]!.followDriver();
  }

  /** Goes back to the rest pose. What was moving it has lost its layer. */
  reset(): void {
    for (const layer of this.layers) {
      for (const rival of layer.rivals) rival.lose();
      layer.mover = undefined;
      layer.clear();
    }
    this.list.unlist(this);
  }

  save(): SavedPose {
    this.followDrivers();
    const saved = this.saved ?? { pose: this, layers: this.layers.map((layer) => layer.save()) };
    this.keep(saved);
    return saved;
  }

  load(saved: SavedPose | undefined): void {
    if (saved && saved === this.saved) return;
    this.layers.forEach((layer, index) => layer.load(saved?.layers[index]));
    if (saved) this.keep(saved);
  }

  /** A driver may end, or get another number in a file, with no word to the pose. */
  private keep(saved: SavedPose): void {
    this.saved = saved.layers.some((layer) => layer?.coast) ? undefined : saved;
  }
}
