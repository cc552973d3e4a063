import type { Action, ActionCore } from '../../actions/action.js';
import { addFormat } from '../../actions/added-formats.js';
import { emit } from '../../actions/call.js';
import { type ActionFormat, flag, toSeconds } from '../../actions/format.js';
import { parallel } from '../../actions/parallel.js';
import { sequence } from '../../actions/sequence.js';
import { Wait } from '../../actions/wait.js';
import { checkObject, describe, fail, reject } from '../../errors.js';
import type { Scope } from '../../runtime/context.js';
import { beginKey, endKey, instantKey, timeOfKey } from '../../runtime/keys.js';
import type { Run } from '../../runtime/run.js';
import { UNITS_PER_SECOND, toUnits } from '../../time.js';
import { toUnitsOnFrame } from '../model/frame-grid.js';
import type { Travel } from '../model/root-path.js';
import type { Voice } from '../posing/voice.js';
import { type RigClip, clipCoreOf } from '../rig.js';
import {
  type ClipReference,
  LayerAction,
  type LayerActionOptions,
  type LayerSettings,
  type Mark,
  describeClip,
  describeSettings,
  readClip,
  readSettings,
  referenceTo,
} from './layer-action.js';
import { readLayerPlace, writeLayerPlace } from './layer-place.js';
import { LayerRun, type LayerRunState } from './layer-run.js';

/** Options of `motion`. */
export interface MotionOptions extends LayerActionOptions {
  /** Events by name, each at a time in seconds from the clip's start, or at a list of them. */
  events?: Readonly<Record<string, number | readonly number[]>> | undefined;
  /** Seconds for which it stays on its last pose, or `Infinity`. This gives a single pose a length. */
  hold?: number | undefined;
}

interface TimedEvent {
  readonly name: string;
  /** In units, played forwards. */
  readonly time: number;
}

class ClipMotion extends LayerAction {
  readonly marks: readonly Mark[];
  readonly events: readonly TimedEvent[];
  readonly backwards: boolean;

  constructor(
    clip: ClipReference,
    length: number,
    settings: LayerSettings,
    events: readonly TimedEvent[],
    backwards: boolean,
  ) {
    super(length, [clip], settings);
    this.events = events;
    this.backwards = backwards;
    const marks: Mark[] = [{ key: length > 0 ? beginKey(0) : 0, does: 'begin' }];
    for (const { name, time } of backwards ? [...events].reverse() : events) {
      marks.push({ key: instantKey(backwards ? length - time : time), does: { emit: name } });
    }
    if (length < Infinity) marks.push({ key: Math.max(endKey(length), 0), does: 'end' });
    this.marks = marks.sort((a, b) => a.key - b.key);
  }

  get kind(): string {
    return 'motion';
  }

  spawn(scope: Scope): Run {
    return new ClipMotionRun(this, scope);
  }

  override timing(): ActionCore {
    const events = this.marks.flatMap(({ key, does }) =>
      typeof does === 'object' ? [sequence(new Wait(timeOfKey(key)), emit(does.emit))] : [],
    );
    return parallel(new Wait(this.length), ...events) as ActionCore;
  }

  reversed(): ClipMotion {
    const { clips, length, settings, events, backwards } = this;
    return new ClipMotion(clips[0]!, length, settings, events, !backwards);
  }
}

class ClipMotionRun extends LayerRun<ClipMotion, undefined> {
  /** Its time in the clip, for `RootPath`. */
  seconds = 0;

  constructor(action: ClipMotion, scope: Scope) {
    super(action, scope);
    this.timePerUnit = action.backwards ? -1 : 1;
  }

  contents(): Pick<Voice, 'clips' | 'period' | 'loops'> {
    const { name, length } = this.action.clips[0]!;
    const clips = [{ clip: name, weight: 1, offset: 0 }];
    return { clips, period: length, loops: this.wraps && length === this.length };
  }

  protected start(): void {}

  moveTo(elapsed: number): void {
    this.elapsed = elapsed;
    this.time = this.action.backwards ? this.length - elapsed : elapsed;
  }

  protected findTravel(travel: Travel): void {
    const { pose, clips, root } = this.binding;
    const clip = clips[0]!;
    const path = pose.rig.rootPath(clip, root!);
    const { backwards } = this.action;
    this.seconds = this.time < clip.length ? this.time / UNITS_PER_SECOND : clip.lastSecond;
    path.find(this);
    travel.x = path.found.x - (backwards ? path.whole.x : 0);
    travel.z = path.found.z - (backwards ? path.whole.z : 0);
  }

  protected saveOwn(): undefined {}

  protected loadOwn(): void {}
}

function makeMotion(clip: ClipReference, options: MotionOptions): ClipMotion {
  const { events = {}, hold = 0 } = checkObject('motion(): options', options);
  const settings = readSettings('motion()', options, ['events', 'hold']);
  const length = clip.length + (hold === Infinity ? hold : toUnits('motion(): hold', hold));
  if (Array.isArray(events)) reject('motion(): events', 'times by name, as { hit: 0.5 }', events);
  const timed = Object.entries(checkObject('motion(): events', events)).flatMap(([name, times]) =>
    [times].flat().map((seconds) => {
      const what = `motion(): the event ${describe(name)}`;
      const time = toUnitsOnFrame(what, seconds);
      if (time <= length) return { name, time };
      fail(
        `${what} at ${seconds} s is after the end of "${clip.name}", at ${toSeconds(length)} s.`,
      );
    }),
  );
  return new ClipMotion(clip, length, settings, timed, false);
}

/**
 * Plays a clip once, on a target that has a `Pose`, and adds the travel of its root bone to the
 * target's `x` and `z`, in the model's units. Times are in seconds.
 *
 * @example
 * declare const rig: Rig;
 * const walk = repeat(motion(rig.clip('Walk'), { fade: 0.2, root: true }));
 */
export function motion(
  clip: RigClip,
  options: MotionOptions & { root: true | string },
): Action<{ x: number; z: number }>;
/**
 * Plays a clip once, on a target that has a `Pose`. Times are in seconds.
 *
 * @example
 * declare const rig: Rig;
 * const stage = new Stage();
 * const body = {};
 * new Pose(stage, body, rig);
 * stage.on('hit', ({ frame }) => console.log(frame)); // 30
 * stage.play(body, motion(rig.clip('Chop'), { fade: 0.1, events: { hit: 0.5 } }));
 * stage.advance(1);
 */
export function motion(clip: RigClip, options?: MotionOptions): Action;
export function motion(clip: RigClip, options: MotionOptions = {}): Action {
  addFormat('motion', motionFormat);
  return makeMotion(referenceTo(clipCoreOf('motion(): clip', clip)), options);
}

const format: ActionFormat<ClipMotion, LayerRunState<undefined>> = {
  describe({ clips, length, settings, events, backwards }) {
    const times = new Map<string, number[]>();
    for (const { name, time } of events)
      times.set(name, [...(times.get(name) ?? []), toSeconds(time)]);
    return {
      clip: describeClip(clips[0]!),
      ...describeSettings(settings),
      events: times.size > 0 ? Object.fromEntries(times) : undefined,
      hold: toSeconds(length - clips[0]!.length) || undefined,
      backwards: flag(backwards),
    };
  },
  make({ clip, backwards, layer, fade, fadeOut, root, events, hold }) {
    const made = makeMotion(readClip(clip), { layer, fade, fadeOut, root, events, hold });
    if (backwards !== true) return made;
    return made.length < Infinity ? made.reversed() : fail('an endless motion has no reverse.');
  },
  outline: ({ clips, marks, settings }) => [
    clips[0]!.name,
    marks.length,
    settings.layer,
    settings.root,
  ],
  writePlace: (_action, state) => writeLayerPlace(state),
  readPlace: (action, place) => readLayerPlace(action, place, undefined),
};

/** @internal */
export const motionFormat: ActionFormat = format;
