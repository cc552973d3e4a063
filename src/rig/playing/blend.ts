import type { Action } from '../../actions/action.js';
import { addFormat } from '../../actions/added-formats.js';
import { checkHas } from '../../actions/form.js';
import { type ActionFormat, readList } from '../../actions/format.js';
import { checkNumber, checkObject, checkString, fail, reject } from '../../errors.js';
import type { Scope } from '../../runtime/context.js';
import { beginKey } from '../../runtime/keys.js';
import type { Run } from '../../runtime/run.js';
import type { RigCore } from '../model/rig-core.js';
import { syncOffsets } from '../model/sync.js';
import type { PoseCore } from '../posing/pose-core.js';
import { fieldsOf } from '../posing/voice-format.js';
import { type RigClip, clipCoreOf } from '../rig.js';
import { BlendRun, type BlendSpace, type BlendState } from './blend-run.js';
import type { Spot } from './blend-weights.js';
import {
  type Binding,
  type ClipReference,
  LayerAction,
  type LayerActionOptions,
  type Mark,
  describeClip,
  describeSettings,
  readClip,
  readSettings,
  referenceTo,
} from './layer-action.js';
import { readLayerPlace, writeLayerPlace } from './layer-place.js';
import type { LayerRunState } from './layer-run.js';

/** Options of `blend`. */
export interface BlendOptions extends LayerActionOptions {
  /** A bone, such as a foot. The clips are lined up so that it is foremost in all at once. */
  sync?: string | undefined;
}

const MARKS: readonly Mark[] = [{ key: /* @__PURE__ */ beginKey(0), does: 'begin' }];

class ClipBlend extends LayerAction implements BlendSpace {
  readonly marks: readonly Mark[] = MARKS;
  readonly keys: readonly string[];
  readonly spots: readonly Spot[];
  readonly sync: string | undefined;
  private readonly offsets = new WeakMap<RigCore, readonly number[]>();

  constructor(keys: string[], spots: Spot[], clips: ClipReference[], options: BlendOptions) {
    super(Infinity, clips, readSettings('blend()', options, ['sync']));
    this.keys = keys;
    this.spots = spots;
    this.sync = options.sync === undefined ? undefined : checkString('blend(): sync', options.sync);
  }

  get kind(): string {
    return 'blend';
  }

  spawn(scope: Scope): Run {
    return new BlendRun(this, scope);
  }

  reversed(): never {
    fail('reverse() cannot take an endless action.');
  }

  override bind(pose: PoseCore): Binding {
    const binding = super.bind(pose);
    for (const key of this.keys) checkHas(`blend(): "${key}"`, pose.target, key);
    this.offsetsIn(pose.rig);
    return binding;
  }

  offsetsIn(rig: RigCore): readonly number[] {
    return this.offsets.get(rig) ?? this.offsets.set(rig, this.findOffsets(rig)).get(rig)!;
  }

  private findOffsets(rig: RigCore): number[] {
    const clips = this.clips.map(({ name }) => rig.clip('blend()', name));
    if (this.sync === undefined) return clips.map(() => 0);
    const bone = rig.skeleton.indexOf('blend(): sync', this.sync);
    return syncOffsets(clips, bone, this.keys.length > 1);
  }
}

function makeBlend(
  by: unknown,
  entries: unknown,
  options: BlendOptions,
  clipOf: (clip: unknown, what: string) => ClipReference,
): ClipBlend {
  const isPlane = Array.isArray(by);
  if (isPlane && by.length !== 2) reject('blend(): the property', 'one name, or a pair', by);
  const keys = [by].flat().map((key) => checkString('blend(): the property', key));
  const spots: Spot[] = [];
  const clips = Array.from(readList('blend(): clips', entries), (entry, index) => {
    const what = `blend(): item ${index}`;
    const shape = isPlane ? '[[number, number], clip]' : '[number, clip]';
    if (!Array.isArray(entry) || entry.length !== 2) reject(what, shape, entry);
    const values: unknown[] = [entry[0]].flat();
    if (values.length !== keys.length) fail(`${what} must be ${shape}.`);
    const [x, y = 0] = values.map((value) => checkNumber(`${what}: its value`, value));
    const twin = spots.findIndex((spot) => spot.x === x && spot.y === y);
    if (twin >= 0) fail(`${what} stands at ${values.join(', ')}, as item ${twin} does.`);
    spots.push({ x: x!, y });
    return clipOf(entry[1], `${what}: its clip`);
  });
  if (clips.length === 0) fail('blend(): it has no clips.');
  return new ClipBlend(keys, spots, clips, checkObject('blend(): options', options));
}

/**
 * Loops clips for ever, mixed by a property of the target. Each clip is listed with the value at
 * which it plays alone. They all finish a cycle together. Fades are in seconds.
 *
 * @example
 * declare const rig: Rig;
 * const stage = new Stage();
 * const body = { speed: 3 };
 * const pose = new Pose(stage, body, rig);
 * stage.play(body, blend('speed', [[2, rig.clip('Walk')], [4, rig.clip('Run')]]));
 * stage.step();
 * console.log(pose.clips().map(({ weight }) => weight)); // [ 0.5, 0.5 ]
 */
export function blend<Key extends string>(
  by: Key,
  clips: readonly (readonly [at: number, clip: RigClip])[],
  options?: BlendOptions,
): Action<Record<Key, number>>;
/**
 * Loops clips for ever, mixed by two properties of the target. Each clip is listed with the pair of
 * values at which it plays alone.
 *
 * @example
 * declare const rig: Rig;
 * const [idle, walk, strafe] = [rig.clip('Idle'), rig.clip('Walk'), rig.clip('Strafe')];
 * const move = blend(['side', 'ahead'], [[[0, 0], idle], [[0, 1], walk], [[1, 0], strafe]]);
 */
export function blend<Key extends string>(
  by: readonly [Key, Key],
  clips: readonly (readonly [at: readonly [number, number], clip: RigClip])[],
  options?: BlendOptions,
): Action<Record<Key, number>>;
export function blend(by: unknown, clips: unknown, options: BlendOptions = {}): Action {
  addFormat('blend', blendFormat);
  return makeBlend(by, clips, options, (clip, what) => referenceTo(clipCoreOf(what, clip)));
}

const format: ActionFormat<ClipBlend, LayerRunState<BlendState>> = {
  describe: ({ keys, spots, clips, settings, sync }) => ({
    by: keys.length > 1 ? keys : keys[0],
    clips: spots.map(({ x, y }, index) => [
      keys.length > 1 ? [x, y] : x,
      describeClip(clips[index]!),
    ]),
    ...describeSettings(settings),
    sync,
  }),
  make: ({ by, clips, layer, fade, fadeOut, root, sync }) =>
    makeBlend(by, clips, { layer, fade, fadeOut, root, sync }, readClip),
  outline: ({ clips, settings }) => [clips.map(({ name }) => name), settings.layer, settings.root],
  writePlace(_action, state) {
    const { at, elapsed, lead } = state.own;
    return { ...writeLayerPlace(state), at, elapsedUnits: elapsed, lead };
  },
  readPlace(action, place) {
    const { x, y } = fieldsOf('at', place.at);
    return readLayerPlace(action, place, {
      at: { x: checkNumber('at.x', x), y: checkNumber('at.y', y) },
      elapsed: checkNumber('elapsedUnits', place.elapsedUnits),
      lead: checkNumber('lead', place.lead),
    });
  },
};

/** @internal */
export const blendFormat: ActionFormat = format;
