// One actor as plain values, for a server that corrects a client.

import { checkNumber, checkObject, checkString, checkWhole, fail, reject } from '../errors.js';
import { sameState } from '../runtime/state.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { type Actor, actorCoreOf } from './actor.js';
import type { ActorCore } from './actor-core.js';
import { moveTime } from './move-animation.js';
import { type Rule, ruleNamed } from './moves.js';
import { type PassedHold, readPassedHolds } from './passed-holds.js';
import {
  type Request,
  type SavedRequest,
  checkFrames,
  readRequest,
  saveRequest,
} from './request.js';

/** One actor between two ticks. It is plain JSON, and says nothing of the stage's own frame. */
export interface ActorSave<Name extends string = string> {
  /** Absent when a cancel or a failure has left it with none. */
  move?: Name | undefined;
  /** The move's time, in seconds. Absent if it has ended, as a `final` move may have. */
  time?: number | undefined;
  /** The `frames` that the move was played with. */
  frames?: number | undefined;
  /** The target's `facing`, if the move has `mirror` and so cannot be entered without it. */
  facing?: number | undefined;
  /** When it passed its holds. Absent if it has passed none. */
  passedHolds?: readonly PassedHold[] | undefined;
  /** The actor's `speed`: a factor, of which 1 is normal. */
  speed: number;
  /** How many ticks of hit-stop are left. */
  freezeFrames: number;
  flags: readonly string[];
  buffered?: (SavedRequest<Name> & { framesLeft: number }) | undefined;
  /** What listeners have asked for since the last tick. Absent if nothing. */
  requests?: readonly SavedRequest<Name>[] | undefined;
}

interface Facing {
  facing?: number;
}

/**
 * One actor's move, time, speed, freeze, buffer and flags, as plain values for `loadActor`. Call it
 * between ticks.
 *
 * @example
 * const stage = new Stage();
 * const hero = new Actor(stage, {}, { moves: { idle: { action: wait(2) } }, rest: 'idle' });
 * stage.advance(0.5);
 * const { move, time } = saveActor(hero);
 * console.log(move, time); // idle 0.5
 */
export function saveActor<Name extends string>(actor: Actor<Name>): ActorSave<Name> {
  const { state, stage } = coreBetweenTicks('saveActor', actor);
  const { move, animation, frames, passedHolds, buffered, requests } = state;
  const facing = move?.mirror ? (actor.target as Facing).facing : undefined;
  const saved: ActorSave = {
    ...(move && { move: move.name }),
    ...(animation && { time: moveTime(state) / UNITS_PER_SECOND }),
    ...(frames !== undefined && { frames }),
    ...(facing !== undefined && { facing }),
    ...(passedHolds.length > 0 && { passedHolds }),
    speed: state.speed,
    freezeFrames: Math.max(0, state.frozenUntil - stage.frame),
    flags: [...state.flags],
    ...(buffered && { buffered: { ...saveRequest(buffered), framesLeft: state.bufferFramesLeft } }),
    ...(requests.length > 0 && { requests: requests.map(saveRequest) }),
  };
  return saved as ActorSave<Name>;
}

/**
 * Gives an actor what `saveActor` took from another, on any stage. It enters the move as
 * `startFrame` does, and fires no event. Call it between ticks, and write the target's values after
 * it. Only for a move with `mirror` does it write one itself: `facing`.
 *
 * @example
 * const moves = defineMoves({ idle: { action: repeat(wait(1)) }, jab: { action: wait(0.3) } });
 * const onServer = new Actor(new Stage(), {}, { moves, rest: 'idle' });
 * const onClient = new Actor(new Stage(), {}, { moves, rest: 'idle' });
 * onServer.play('jab', { startFrame: 5 });
 * loadActor(onClient, saveActor(onServer));
 * console.log(onClient.current, onClient.moveFrame); // jab 5
 */
export function loadActor(actor: Actor, saved: ActorSave): void {
  const core = coreBetweenTicks('loadActor', actor);
  if (core.state.disposed) fail('loadActor(): the actor has been disposed of.');
  const checked = check(core, saved);
  core.atOnce(() => {
    core.isSilent = true;
    try {
      loadMove(core, checked);
      if (!core.state.disposed) loadTheRest(core, checked);
    } finally {
      core.isSilent = false;
    }
  });
}

function coreBetweenTicks(what: string, actor: unknown): ActorCore {
  const core = actorCoreOf(`${what}(): actor`, actor);
  if (core.stage.guard.nesting)
    fail(`${what}() cannot run inside a tick or a callback. Call it between ticks.`);
  return core;
}

interface Checked {
  readonly move: Rule | undefined;
  /** In units. */
  readonly time: number | undefined;
  readonly frames: number | undefined;
  readonly facing: number | undefined;
  readonly passedHolds: readonly PassedHold[];
  readonly speed: number;
  readonly freezeFrames: number;
  readonly flags: readonly string[];
  readonly buffered: Request | undefined;
  readonly bufferFramesLeft: number;
  readonly requests: readonly Request[];
}

function check({ rules }: ActorCore, saved: ActorSave): Checked {
  const what = 'loadActor(): state';
  // A null counts as absent, since many network encodings have nothing else for it.
  const { move, time, frames, speed, freezeFrames, flags, buffered } = checkObject(what, saved);
  const requests = saved.requests ?? [];
  if (!Array.isArray(flags)) reject(`${what}.flags`, 'an array', flags);
  if (!Array.isArray(requests)) reject(`${what}.requests`, 'an array', requests);
  return {
    move: move == null ? undefined : ruleNamed(rules, `${what}.move`, move),
    time: time == null ? undefined : toUnits(`${what}.time`, time),
    frames: frames == null ? undefined : checkFrames(`${what}.frames`, frames),
    facing: saved.facing == null ? undefined : checkNumber(`${what}.facing`, saved.facing),
    passedHolds: readPassedHolds(`${what}.passedHolds`, saved.passedHolds ?? []),
    speed: checkNumber(`${what}.speed`, speed, 0),
    freezeFrames: checkWhole(`${what}.freezeFrames`, freezeFrames, 0),
    flags: [...new Set(flags.map((flag) => checkString(`${what}: a flag`, flag)))].sort(),
    buffered: buffered ? readRequest(`${what}.buffered`, buffered, rules) : undefined,
    bufferFramesLeft: buffered ? checkWhole(`${what}.buffered.framesLeft`, buffered.framesLeft) : 0,
    requests: requests.map((request) => readRequest(`${what}: a request`, request, rules)),
  };
}

function loadMove(core: ActorCore, checked: Checked): void {
  const { move, time, frames, facing, passedHolds } = checked;
  const state = core.edit();
  const target = core.target as Facing;
  const hasTurned = facing !== undefined && facing !== target.facing;
  if (hasTurned) target.facing = facing;
  if (state.animation && move === state.move && time !== undefined) {
    // A client that has predicted rightly goes on undisturbed.
    const isRight = time === moveTime(state) && frames === state.frames && !hasTurned;
    if (isRight && sameState(passedHolds, state.passedHolds)) return;
    Object.assign(state, { frames, passedHolds });
    return core.animateFrom(time);
  }
  const hadEnded = move === state.move && !state.entered;
  core.exit('interrupted');
  if (state.disposed || state.entered) return;
  if (move && time !== undefined)
    return core.enter({ move, frames, time, passedHolds }, 'requested');
  if (!move?.final) {
    state.move = undefined;
    core.cast.pending.add(core);
  } else if (!hadEnded) {
    // It is entered at its end and left again, so that its last image shows.
    const { length } = move.action;
    core.enter({ move, frames, time: length < Infinity ? length : 0 }, 'requested');
    core.exit('interrupted');
  }
}

function loadTheRest(core: ActorCore, checked: Checked): void {
  const { speed, flags, buffered, bufferFramesLeft, requests, freezeFrames } = checked;
  const state = core.edit();
  Object.assign(state, { speed, buffered, bufferFramesLeft, requests });
  if (state.entered) state.flags = flags;
  // What it hit on this stage, it has not hit on the other.
  if (!flags.includes('hit')) state.struck = [];
  state.frozenUntil = freezeFrames > 0 ? core.stage.frame + freezeFrames : 0;
  if (buffered || requests.length > 0) core.cast.pending.add(core);
  core.retime();
}
