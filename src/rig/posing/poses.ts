import { readList } from '../../actions/format.js';
import { checkNumber, checkString, checkWhole, describe, fail } from '../../errors.js';
import type { PartReader, PartWriter, SavedPart } from '../../stage/saved-part.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { RigCore } from '../model/rig-core.js';
import type { Layer, LayerSetup, SavedLayer } from './layer.js';
import { PoseCore, type PoseList, type SavedPose } from './pose-core.js';
import { fieldsOf, readLayerState } from './voice-format.js';

const PART_NAME = 'poses';

/** For checking an action before a play, when its stage is not known. */
const newestPoses = /* @__PURE__ */ new WeakMap<object, PoseCore>();

const lacksPose = (what: string): never =>
  fail(`${what}: the target has no pose. Call new Pose(stage, target, rig) first.`);

export const newestPoseOf = (what: string, target: object): PoseCore =>
  unlessDisposed(newestPoses.get(target)) ?? lacksPose(what);

export const findPose = (stage: StageCore, target: object): PoseCore | undefined =>
  (stage.savedParts.get(PART_NAME) as Poses | undefined)?.find(target);

export const poseOf = (what: string, stage: StageCore, target: object): PoseCore =>
  findPose(stage, target) ?? lacksPose(what);

const unlessDisposed = (pose: PoseCore | undefined): PoseCore | undefined =>
  pose?.isDisposed ? undefined : pose;

/** The poses of one stage, as its tick and its saves see them. */
export class Poses implements PoseList, SavedPart<readonly SavedPose[]> {
  readonly stage: StageCore;
  readonly coasting: Set<Layer> = new Set();
  private readonly byTarget = new WeakMap<object, PoseCore>();
  /** Those that have shown something, in the order that they began to. The others need no saving. */
  private listed = new Set<PoseCore>();
  /** Those made since the stage last went back. An older one may be left from abandoned frames. */
  private recent = new WeakSet<PoseCore>();
  private saved: readonly SavedPose[] | undefined = undefined;

  static of(stage: StageCore): Poses {
    return (stage.savedParts.get(PART_NAME) as Poses | undefined) ?? new Poses(stage);
  }

  private constructor(stage: StageCore) {
    this.stage = stage;
    stage.savedParts.set(PART_NAME, this);
    stage.tickListeners.add(() => {
      if (this.coasting.size > 0) this.keepCoasting();
    });
  }

  /** Timers are started in the order of the list, which is the same after a rollback. */
  private keepCoasting(): void {
    let needTimers: Set<Layer> | undefined;
    for (const layer of this.coasting)
      if (!layer.coastOneTick()) (needTimers ??= new Set()).add(layer);
    if (!needTimers) return;
    for (const { layers } of this.listed) {
      for (const layer of layers) if (needTimers.has(layer)) layer.replaceDriver();
    }
  }

  find(target: object): PoseCore | undefined {
    return unlessDisposed(this.byTarget.get(target));
  }

  create(target: object, rig: RigCore, setups: readonly LayerSetup[]): PoseCore {
    const old = this.find(target);
    if (old && (old.isListed || this.recent.has(old))) {
      fail('Pose: the target already has a pose. Call dispose() on that one first.');
    }
    const pose = new PoseCore(this, target, rig, setups);
    this.recent.add(pose);
    this.adopt(pose);
    return pose;
  }

  private adopt(pose: PoseCore): void {
    const { target } = pose;
    const old = this.byTarget.get(target);
    pose.isDisposed = false;
    if (old === pose) return;
    if (old) old.isDisposed = true;
    this.byTarget.set(target, pose);
    newestPoses.set(target, pose);
  }

  letGo(target: object): void {
    const pose = this.find(target);
    pose?.reset();
    if (pose && this.stage.isReleased(target)) pose.isDisposed = true;
  }

  noteChange(pose: PoseCore): void {
    this.saved = undefined;
    if (pose.isListed) return;
    pose.isListed = true;
    this.listed.add(pose);
  }

  unlist(pose: PoseCore): void {
    this.saved = undefined;
    pose.isListed = false;
    this.listed.delete(pose);
  }

  save(): readonly SavedPose[] {
    const saved = this.saved ?? Array.from(this.listed, (pose) => pose.save());
    this.saved = this.coasting.size === 0 ? saved : undefined;
    return saved;
  }

  load(saved: readonly SavedPose[] = []): void {
    this.recent = new WeakSet();
    if (saved === this.saved) return;
    const kept = saved.filter(({ pose }) => !this.stage.isReleased(pose.target));
    const listed = new Set(kept.map(({ pose }) => pose));
    for (const pose of this.listed) {
      if (listed.has(pose)) continue;
      pose.load(undefined);
      pose.isListed = false;
    }
    for (const entry of kept) {
      this.adopt(entry.pose);
      entry.pose.isListed = true;
      entry.pose.load(entry);
    }
    this.listed = listed;
    this.saved = this.coasting.size === 0 && kept.length === saved.length ? saved : undefined;
  }

  write(saved: readonly SavedPose[], writer: PartWriter): unknown {
    // A file numbers the live animations from 0.
    let numbers: Map<number, number> | undefined;
    const numberOf = (order: number): number | undefined =>
      (numbers ??= new Map(this.stage.roster.live().map((live, at) => [live.order, at]))).get(
        order,
      );
    const writeLayer = ({ state, coast }: SavedLayer, name: string): object => ({
      name,
      ...state,
      coast:
        coast && (coast.driver === undefined ? {} : { ...coast, driver: numberOf(coast.driver) }),
    });
    const writeLayers = ({ pose, layers }: SavedPose): unknown =>
      writer.encode(
        layers.flatMap((layer, at) =>
          layer ? [writeLayer(layer, pose.layers[at]!.setup.name)] : [],
        ),
      );
    // Only a checksum's writer has `once`. A file leaves keys out, so that it opens with a mended clip.
    const hashLayers = (entry: SavedPose) => (): unknown => [writeLayers(entry), keysShown(entry)];
    if (saved.length === 0) return undefined;
    return saved.map((entry) => ({
      target: writer.target(entry.pose.target),
      layers: writer.once ? writer.once(entry, hashLayers(entry)) : writeLayers(entry),
    }));
  }

  objectsIn(saved: readonly SavedPose[]): object[] {
    return saved.map(({ pose }) => pose.target);
  }

  read(json: unknown, reader: PartReader): readonly SavedPose[] {
    return readList('It', json).map((entry) => {
      const { target, layers } = fieldsOf('A pose', entry);
      const what = describe(target);
      const pose =
        this.find(reader.target(target)) ??
        fail(`${what} has no pose. Create the poses before restoring.`);
      const byLayer = new Map(
        readList('layers', reader.decode(layers)).map((layer) => [
          pose.layer(what, checkString('name', fieldsOf('A layer', layer).name)),
          readLayer(what, layer, pose.rig),
        ]),
      );
      return { pose, layers: pose.layers.map((layer) => byLayer.get(layer)) };
    });
  }
}

/** The hash of each clip that a pose's layers name. */
function keysShown({ pose, layers }: SavedPose): string[] {
  const hashes: string[] = [];
  for (const layer of layers) {
    if (!layer) continue;
    for (const { clips } of [...layer.state.outgoing, layer.state.voice])
      for (const { clip } of clips) hashes.push(pose.rig.clip('The pose', clip).keyHash);
  }
  return hashes;
}

function readLayer(what: string, json: unknown, rig: RigCore): SavedLayer {
  const state = readLayerState(json);
  for (const { clips, root } of [...state.outgoing, state.voice]) {
    for (const { clip } of clips) rig.clip(what, clip);
    if (root !== undefined) rig.skeleton.indexOf(what, root);
  }
  const { coast } = fieldsOf('A layer', json);
  if (coast === undefined) return { state, coast };
  if (!state.ending) fail(`${what}: a layer coasts, though its step has not ended.`);
  const { driver, zero = 0 } = fieldsOf('coast', coast);
  return {
    state,
    coast: {
      driver: driver === undefined ? undefined : checkWhole('driver', driver, 0),
      zero: checkNumber('zero', zero),
    },
  };
}
