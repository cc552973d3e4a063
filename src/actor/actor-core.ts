import type { GroupCore } from '../stage/group-core.js';
import type { Listeners } from '../stage/listeners.js';
import type { StageObserver } from '../stage/observer.js';
import type { StageCore } from '../stage/stage-core.js';
import type { Cast } from './cast.js';
import { canBuffer, decide, whyDropped } from './decide.js';
import { isInHitStop, isPaused, setHitStop } from './effects.js';
import type { ActorEvents, Refusal, RequestResult } from './events.js';
import { MovePlayer } from './move-player.js';
import type { Rule, Rules } from './moves.js';
import type { Request } from './request.js';
import { NONE, initialState } from './state.js';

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

/** The stage's actors, if it has ever had one. */
export const castOf = (stage: StageCore): Cast<ActorCore> | undefined =>
  stage.cast as Cast<ActorCore> | undefined;

/** The inside of an `Actor`: it gathers requests, and carries out what is decided. */
export class ActorCore extends MovePlayer {
  /** Its `Actor`. */
  readonly handle: object;
  readonly listeners: Map<string, Listeners<never>> = new Map();
  /** While it is set, the listeners are told nothing. */
  isSilent = false;
  /** Its group stood still when the present tick began. */
  private isHeldByGroup = false;

  constructor(stage: StageCore, { handle, target, rules, rest, group }: ActorSetup) {
    super(stage, target, group, initialState(rules, rest));
    this.handle = handle;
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

  freeze(frames: number): void {
    const state = this.edit();
    state.frozenUntil = Math.max(state.frozenUntil, this.stage.frame + frames);
    this.retime();
    this.observer?.frozen?.(this, frames);
  }

  // A tick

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

  private takeWaiting(): readonly Request[] {
    const state = this.edit();
    const { requests, buffered } = state;
    state.requests = NONE;
    state.buffered = undefined;
    return buffered ? [...requests, buffered] : requests;
  }

  // Deciding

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

  // Telling the game

  refuseAll(requests: readonly Request[], refusal: Refusal): void {
    for (const { move } of requests) this.announce('refused', move, refusal);
  }

  protected announce<Kind extends keyof ActorEvents>(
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
