export { CueframeError } from './errors.js';
export { frames } from './time.js';
export type { Curve, EasingDirection, EasingFamily } from './easing/curves.js';
export { type Easing, type EasingName, easingFunction } from './easing/named.js';

export type { Action, TargetOfAll } from './actions/action.js';
export type { Value } from './actions/blend.js';
export { by } from './actions/by.js';
export { call, emit } from './actions/call.js';
export { type CustomOptions, custom } from './actions/custom.js';
export { defer } from './actions/defer.js';
export { ease } from './actions/ease.js';
export { ensure } from './actions/ensure.js';
export { type Clip, type ClipEvent, type FlipbookOptions, flipbook } from './actions/flipbook.js';
export { parallel } from './actions/parallel.js';
export type { Asked, Goal, Held, NumberProps, Props, TargetOf } from './actions/prop-types.js';
export { race } from './actions/race.js';
export { repeat } from './actions/repeat.js';
export { reverse } from './actions/reverse.js';
export { sequence } from './actions/sequence.js';
export { type SetTargetOf, type Widened, set } from './actions/set.js';
export { speed } from './actions/speed.js';
export { stagger } from './actions/stagger.js';
export { type TargetOfEntries, timeline } from './actions/timeline.js';
export {
  type TimelineEntry,
  type TimelinePosition,
  at,
  label,
} from './actions/timeline-entries.js';
export { from, fromTo, to } from './actions/tween.js';
export { wait } from './actions/wait.js';
export { withTarget } from './actions/with-target.js';
export { yoyo } from './actions/yoyo.js';

export { type FollowOptions, follow } from './reacting/follow.js';
export { scrub } from './reacting/scrub.js';
export { type UntilOptions, until } from './reacting/until.js';

export { type ActionFrame, AnimationDispatcher } from './dispatcher/dispatcher.js';

export type { Outcome } from './runtime/context.js';
export type { Animation, AnimationState, PlayOptions } from './stage/animation.js';
export type { StageEvent } from './stage/events.js';
export type { Group, GroupOptions } from './stage/group.js';
export type { Script, ScriptBody } from './stage/script.js';
export type { ListenOptions } from './stage/delivery.js';
export { type AnyStage, type EmitOptions, Stage, type StageOptions } from './stage/stage.js';
export { drive } from './stage/drive.js';
export { recycle } from './stage/recycle.js';
export { release } from './stage/release.js';

export { back, cubicBezier, elastic, steps } from './easing/custom.js';
export { type Rgb, color } from './values/color.js';
export { type JumpOptions, jump } from './values/jump.js';
export { type Keyframe, degrees, keyframes, radians, snap } from './values/numbers.js';
export { type PathOptions, bezier, catmullRom } from './values/paths.js';
export { type Quaternion, quaternion } from './values/quaternion.js';
export { type SpringOptions, spring } from './values/spring.js';
export { type PunchOptions, type ShakeOptions, punch, shake } from './values/wobble.js';

export { Actor, type ActorOptions } from './actor/actor.js';
export type { ActorEvent, ActorEvents, Refusal, RequestResult } from './actor/events.js';
export { type FrameData, frameData } from './actor/frame-data.js';
export type { Box, Boxes } from './actor/boxes.js';
export { type DefinedMoves, type Move, type MoveData, defineMoves } from './actor/moves.js';
export type { PassedHold } from './actor/passed-holds.js';
export type { FrameRange } from './actor/ranges.js';
export type { MoveOptions, SavedRequest } from './actor/request.js';
export { type ActorSave, loadActor, saveActor } from './actor/transfer.js';

export { type Checkpoint, checkpoint, rollback } from './saving/checkpoint.js';
export { confirmFrame } from './saving/confirm.js';
export { redraw } from './saving/redraw.js';
export { type RestoreOptions, restore } from './saving/restore.js';
export { type SyncTestOptions, syncTest } from './saving/sync-test.js';
export { track } from './saving/track.js';
export { checksum } from './saving/checksum.js';
export { type Targets, snapshot } from './saving/snapshot.js';
