import type { AnimationCore } from '../stage/animation-core.js';
import type { GroupCore } from '../stage/group-core.js';
import type { Listeners } from '../stage/listeners.js';
import type { StageObserver } from '../stage/observer.js';
import type { StageCore } from '../stage/stage-core.js';
import { Cast } from './cast.js';
import { canBuffer, decide, whyDropped } from './decide.js';
import { createEffects, isInHitStop, isPaused, setHitStop } from './effects.js';
import type { ActorEvents, Refusal, RequestResult } from './events.js';
import {
  actionOf,
  frameShown,
  hasBegunUnmarked,
  markAsMove,
  moveTime,
  skipTo,
} from './move-animation.js';
import type { Rule, Rules } from './moves.js';
import { type PassedHold, withHeard } from './passed-holds.js';
import type { Request } from './request.js';
import { type ActorState, NONE, clearPlay, initialState } from './state.js';

export interface ActorObserver extends StageObserver {
  requested?(actor: ActorCore, move: string): void;
  frozen?(actor: ActorCore, frames: number): void;
  enter?(actor: ActorCore, event: ActorEvents['enter']): void;
  exit?(actor: ActorCore, event: ActorEvents['exit']): void;
  refused?(actor: ActorCore, event: ActorEvents['refused']): void;
}

export interface ActorSetup {
  readonly handle: object;
  readonly target: object;
  readonly rules: Rules;
  readonly rest: Rule;
  readonly group: GroupCore | undefined;
}

interface Entrance {
  readonly move: Rule;
  readonly frames: number | undefined;
  /** Where in the move it begins, in units. */
  readonly time: number;
  readonly passedHolds?: readonly PassedHold[];
}

/** The stage's actors, if it has ever had one. */
export const castOf = (stage: StageCore): Cast<ActorCore> | undefined =>
  stage.cast as Cast<ActorCore> | undefined;

/** No closure over the actor, which an ended animation would keep alive. */
function noteHeard(animation: AnimationCore): void {
  const actors = castOf(animation.stage as StageCore)!.byTarget.get(animation.target);
  const state = actors?.find((actor) => actor.state.animation === animation)?.edit();
  if (state) state.passedHolds = withHeard(state.passedHolds, animation);
}

/** The inside of an `Actor`: it gathers requests, and carries out what is decided. */
export class ActorCore {
  /** Its `Actor`. */
  readonly handle: object;
  readonly target: object;
  readonly group: GroupCore | undefined;
  readonly listeners: Map<string, Listeners<never>> = new Map();
  state: Readonly<ActorState>;
  /** Made when the game first asks for it. */
  effects: GroupCore | undefined = undefined;
  /** While it is set, the listeners are told nothing. */
  isSilent = false;
  /** The copy of `state` in the last checkpoint, for as long as it is still true. */
  private saved: Readonly<ActorState> | undefined = undefined;
  /** Its group stood still when the present tick began. */
  private isHeldByGroup = false;
  /** Counts `putAtRest`, which a listener may call in the middle of a decision, and so void it. */
  private restCount = 0;
  readonly playOptions: { onEnd: () => void } = { onEnd: () => this.noticeEnd() };
  readonly stage: StageCore;
  readonly cast: Cast<ActorCore>;

  constructor(stage: StageCore, { handle, target, rules, rest, group }: ActorSetup) {
    this.handle = handle;
    this.stage = stage;
    this.cast = stage.cast = castOf(stage) ?? new Cast<ActorCore>();
    this.target = target;
    this.group = group;
    this.state = initialState(rules, rest);
    this.cast.add(this);
    try {
      this.atOnce(() => this.enterRest());
    } catch (error) {
      // The caller gets no actor to dispose of.
      this.dispose();
      throw error;
    }
  }

  get rules(): Rules {
    return this.state.rules;
  }

  private get observer(): ActorObserver | undefined {
    return this.stage.observer;
  }

  /** The state, to be changed. */
  edit(): ActorState {
    this.saved = undefined;
    return this.state;
  }

  /** Checkpoints share one copy until the actor changes, so an idle one costs them nothing. */
  save(): Readonly<ActorState> {
    return (this.saved ??= { ...this.state });
  }

  load(saved: Readonly<ActorState>): void {
    if (saved !== this.saved) this.state = { ...(this.saved = saved) };
    if (saved.animation) markAsMove(saved.animation, saved.move!, noteHeard);
    // The save may know nothing of the group, if that was made later or was empty.
    if (this.effects) setHitStop(this.effects, saved.frozen);
  }

  ensureEffects(): GroupCore {
    if (this.effects) return this.effects;
    this.effects = createEffects(this.stage, this.group);
    setHitStop(this.effects, this.state.frozen);
    return this.effects;
  }

  request(request: Request): RequestResult {
    const { state, stage } = this;
    this.observer?.requested?.(this, request.move.name);
    if (!state.disposed && (stage.isTicking || this.cast.isDeciding)) {
      this.edit().requests = [...state.requests, request];
      this.cast.pending.add(this);
      return 'pending';
    }
    let result: RequestResult = 'refused';
    this.atOnce(() => (result = this.judge([request], undefined)));
    return result;
  }

  flag(name: string): void {
    const { entered, flags } = this.state;
    if (entered && !flags.includes(name)) this.edit().flags = [...flags, name].sort();
  }

  // Its clock

  freeze(frames: number): void {
    const state = this.edit();
    state.frozenUntil = Math.max(state.frozenUntil, this.stage.frame + frames);
    this.retime();
    this.observer?.frozen?.(this, frames);
  }

  /** After a change of speed or freeze. Within a tick, that waits for the tick's end. */
  retime(): void {
    const { stage, cast } = this;
    if (this.state.disposed) return;
    if (stage.isTicking && !cast.isDeciding) return void cast.pending.add(this);
    const state = this.edit();
    const { animation } = state;
    state.frozen = state.frozenUntil > stage.frame;
    if (state.frozen) cast.pending.add(this);
    if (this.effects) setHitStop(this.effects, state.frozen);
    const speed = state.frozen ? 0 : state.speed;
    if (!animation || animation.speed === speed) return;
    if (animation.isLive && moveTime(state) === 0) state.hasBegun ||= hasBegunUnmarked(animation);
    animation.speed = speed;
  }

  beginTick(): void {
    const { group } = this;
    if (!group) return;
    const paused = isPaused(group);
    this.isHeldByGroup = paused || isInHitStop(group);
    if (paused && this.state.frozen) this.edit().frozenUntil++;
  }

  closeTick(): () => void {
    const state = this.edit();
    const { requests, buffered } = state;
    const { restCount } = this;
    const ages = !state.frozen && !this.isHeldByGroup;
    state.requests = NONE;
    this.isHeldByGroup = false;
    return () => {
      if (restCount !== this.restCount) return this.refuseAll(requests, 'dropped');
      if (buffered && ages) state.bufferFramesLeft--;
      this.judge(requests, state.disposed ? undefined : buffered);
      this.retime();
    };
  }

  // Its ends

  dispose(): void {
    const state = this.edit();
    if (state.disposed) return;
    state.disposed = true;
    state.frozen = false;
    this.cast.remove(this);
    this.stage.guard.perform(() => {
      this.exit('disposed');
      state.move = undefined;
      this.effects?.cancel();
      if (this.effects) setHitStop(this.effects, false);
      this.refuseAll(this.takeWaiting(), 'disposed');
    });
  }

  /** At once, from any move, and with nothing left waiting. */
  putAtRest(): void {
    if (this.state.disposed) return;
    this.atOnce(() => {
      const state = this.edit();
      const restCount = ++this.restCount;
      const waiting = this.takeWaiting();
      state.frozenUntil = 0;
      state.frozen = false;
      if (this.effects) setHitStop(this.effects, false);
      this.exit('cancelled');
      this.refuseAll(waiting, 'dropped');
      if (this.stands(restCount)) this.enterRest();
    });
  }

  /** Whether no listener has disposed of it, or put it at rest, since `restCount` was read. */
  private stands(restCount: number): boolean {
    return restCount === this.restCount && !this.state.disposed;
  }

  private takeWaiting(): readonly Request[] {
    const state = this.edit();
    const { requests, buffered } = state;
    state.requests = NONE;
    state.buffered = undefined;
    return buffered ? [...requests, buffered] : requests;
  }

  // Changing its move

  /** Between ticks. Requests made by the listeners meanwhile wait, as they do at a tick's end. */
  atOnce(work: () => void): void {
    const { cast, stage } = this;
    const { isDeciding } = cast;
    stage.guard.perform(() => {
      cast.isDeciding = isDeciding || !stage.isTicking;
      stage.isolate(work);
      cast.isDeciding = isDeciding;
    });
  }

  /** Enters the move that wins, then buffers or refuses the other requests. */
  private judge(requests: readonly Request[], buffered: Request | undefined): RequestResult {
    const { restCount } = this;
    const state = this.edit();
    const { tickLength } = this.stage.scheduler;
    const { winner, reason, losers } = decide(state, requests, buffered, tickLength);
    if (winner?.move === state.buffered?.move) state.buffered = undefined;
    if (winner || !state.animation?.isLive) this.exit('interrupted');
    if (winner && this.stands(restCount)) {
      const { move, frames, startFrame } = winner;
      this.enter({ move, frames, time: startFrame * tickLength }, reason);
    }

    let newest: Request | undefined;
    for (const { request, refusal } of losers) {
      if (!newest && this.stands(restCount) && canBuffer(state, request, winner)) newest = request;
      else this.announce('refused', request.move, refusal);
    }
    this.keep(newest, winner);
    if (reason === 'requested') return 'started';
    return newest ? 'buffered' : 'refused';
  }

  /** Puts a request in the buffer, or drops the one there if its time is over. */
  private keep(newest: Request | undefined, entered: Request | undefined): void {
    const state = this.edit();
    const old = state.buffered;
    const refusal = old && (newest ? 'replaced' : whyDropped(state, entered));
    if (newest || refusal) state.buffered = newest;
    if (newest) state.bufferFramesLeft = newest.move.bufferFrames;
    if (state.buffered) this.cast.pending.add(this);
    // Asking again for the same move only renews its place.
    if (refusal && old.move !== newest?.move) this.announce('refused', old.move, refusal);
  }

  enterRest(): void {
    this.enter({ move: this.state.rest, frames: undefined, time: 0 }, 'followed');
  }

  enter(
    { move, frames, time, passedHolds = NONE }: Entrance,
    reason: ActorEvents['enter']['reason'],
  ): void {
    const { restCount } = this;
    const state = this.edit();
    clearPlay(state);
    state.move = move;
    state.frames = frames;
    state.passedHolds = passedHolds;
    state.entered = true;
    if (move === state.rest) state.restFailed = false;
    this.animateFrom(time);
    if (this.stands(restCount)) this.announce('enter', move, reason);
  }

  /** Gives the move a new animation, at a time in units, in place of any that it has. */
  animateFrom(time: number): void {
    const { stage, restCount } = this;
    const state = this.edit();
    const old = state.animation;
    state.animation = undefined;
    // Taken back first, so that a `to` starts from the same value again.
    if (old) stage.isolate(() => skipTo(old, 0));
    // The old one is still there, so that an opening `from` can keep its goal.
    stage.isolate(() => this.adopt(this.play(), restCount));
    old?.cancel();
    const animation = state.animation as AnimationCore | undefined;
    if (animation) stage.isolate(() => skipTo(animation, time, state.passedHolds));
    if (!this.stands(restCount)) return;
    // A seek that failed has already ended the move.
    state.boxesTriedTo = state.move?.boxes.size ? frameShown(state) : 0;
    if (!animation) this.cast.pending.add(this);
    this.retime();
  }

  private play(): AnimationCore {
    const { stage, state } = this;
    const action = actionOf(state, stage.scheduler.tickLength);
    return stage.play(this.target, action, this.playOptions, this.group);
  }

  /** A setter that an opening `from` writes to may already have ended the move. */
  private adopt(animation: AnimationCore, restCount: number): void {
    if (!this.stands(restCount)) animation.cancel();
    if (!animation.isLive) return;
    markAsMove(animation, this.state.move!, noteHeard);
    this.edit().animation = animation;
  }

  /** Cleanups, then `exit` values, then the event. `ifLive` is the reason if the move is cut short. */
  exit(ifLive: 'interrupted' | 'cancelled' | 'disposed'): void {
    const { stage, target } = this;
    const state = this.edit();
    const { move, animation } = state;
    if (!state.entered) return;
    const reason = animation?.isLive ? ifLive : ((animation?.state ?? 'failed') as 'failed');
    state.entered = false;
    state.animation = undefined;
    if (reason === 'failed' && move === state.rest) state.restFailed = true;
    animation?.cancel();
    if (move!.exit && !stage.released?.has(target)) {
      stage.isolate(() => stage.play(target, move!.exit).finish());
    }
    this.announce('exit', move!, reason);
    // A cleanup or a listener may have put it at rest.
    if (state.entered) return;
    clearPlay(state);
    if (!move!.final) state.move = undefined;
  }

  private noticeEnd(): void {
    const { state, stage, cast } = this;
    // A cleanup may already have asked for another move.
    if (!state.animation || state.animation.isLive) return;
    cast.pending.add(this);
    // With no decision to come in this tick, it exits now and rests at the end of the next.
    if (!stage.isTicking || cast.isDeciding) this.atOnce(() => this.exit('interrupted'));
  }

  // Telling the game

  refuseAll(requests: readonly Request[], refusal: Refusal): void {
    for (const { move } of requests) this.announce('refused', move, refusal);
  }

  private announce<Kind extends keyof ActorEvents>(
    kind: Kind,
    { name }: Rule,
    reason: ActorEvents[Kind]['reason'],
  ): void {
    const { stage, target } = this;
    const listeners = this.isSilent ? undefined : this.listeners.get(kind);
    // No name of the game's own begins with a null character.
    const replayed =
      !!listeners && stage.wasDelivered(`\0${kind} ${reason} ${name}`, target, undefined);
    const event = { move: name, reason, frame: stage.frame, replayed };
    this.observer?.[kind]?.(this, event as never);
    listeners?.deliver(event as never, stage.guard.report);
  }
}
