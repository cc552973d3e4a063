import type { Listeners } from '../stage/listeners.js';
import type { StageObserver } from '../stage/observer.js';
import type { StageCore } from '../stage/stage-core.js';
import { Cast } from './cast.js';
import { type Situation, canBuffer, decide } from './decide.js';
import type { ActorEvents, RequestResult } from './events.js';
import type { Rule, Rules } from './moves.js';
import { type ActorState, initialState } from './state.js';

export interface ActorObserver extends StageObserver {
  requested?(actor: ActorCore, move: string): void;
  frozen?(actor: ActorCore, frames: number): void;
  enter?(actor: ActorCore, event: ActorEvents['enter']): void;
  exit?(actor: ActorCore, event: ActorEvents['exit']): void;
  refused?(actor: ActorCore, event: ActorEvents['refused']): void;
}

/** The stage's actors, if it has ever had one. */
export const castOf = (stage: StageCore): Cast<ActorCore> | undefined =>
  stage.cast as Cast<ActorCore> | undefined;

/** The inside of an `Actor`: it gathers requests, and carries out what is decided. */
export class ActorCore implements Situation {
  readonly target: object;
  readonly rules: Rules;
  readonly listeners: Map<string, Listeners<never>> = new Map();
  readonly rest: Rule;
  state: Readonly<ActorState> = initialState();
  /** The copy of `state` in the last checkpoint, for as long as it is still true. */
  private saved: Readonly<ActorState> | undefined = undefined;
  readonly playOptions: { onEnd: () => void } = { onEnd: () => this.noticeEnd() };
  readonly stage: StageCore;
  private readonly cast: Cast<ActorCore>;

  constructor(stage: StageCore, target: object, rules: Rules, rest: Rule) {
    this.stage = stage;
    this.cast = stage.cast = castOf(stage) ?? new Cast<ActorCore>();
    this.target = target;
    this.rules = rules;
    this.rest = rest;
    this.cast.add(this);
    try {
      this.atOnce(() => this.enter(rest, 'followed'));
    } catch (error) {
      // The caller gets no actor to dispose of.
      this.dispose();
      throw error;
    }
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
  }

  request(move: Rule): RequestResult {
    const { state, stage } = this;
    this.observer?.requested?.(this, move.name);
    if (!state.disposed && (stage.isTicking || this.cast.isDeciding)) {
      this.edit().requests = [...state.requests, move];
      this.cast.pending.add(this);
      return 'pending';
    }
    let result: RequestResult = 'refused';
    this.atOnce(() => (result = this.judge([move], undefined)));
    return result;
  }

  /** As of the end of the present tick, so that all of a tick's listeners get the same answer. */
  framesRun(): number {
    const { animation } = this.state;
    const { time, tickLength } = this.stage.scheduler;
    if (!animation) return 0;
    const frames = Math.round(animation.clock.timeAt(time)) / tickLength;
    return animation.isLive ? Math.floor(frames) : Math.ceil(frames);
  }

  freeze(frames: number): void {
    const state = this.edit();
    state.frozenUntil = Math.max(state.frozenUntil, this.stage.frame + frames);
    this.retime();
    this.observer?.frozen?.(this, frames);
  }

  /** After a change of speed or freeze. Within a tick, that waits for the tick's end. */
  retime(): void {
    const { state, stage, cast } = this;
    if (state.disposed) return;
    if (stage.isTicking && !cast.isDeciding) return void cast.pending.add(this);
    this.edit().frozen = state.frozenUntil > stage.frame;
    if (state.frozen) cast.pending.add(this);
    if (state.animation) state.animation.speed = state.frozen ? 0 : state.speed;
  }

  closeTick(): () => void {
    const state = this.edit();
    const { requests, buffered, frozen } = state;
    state.requests = [];
    return () => {
      if (buffered && !frozen) state.bufferFramesLeft--;
      this.judge(requests, state.disposed ? undefined : buffered);
      this.retime();
    };
  }

  dispose(): void {
    const state = this.edit();
    if (state.disposed) return;
    state.disposed = true;
    this.cast.remove(this);
    this.stage.guard.perform(() => {
      this.exit('disposed');
      const dropped = [...state.requests, state.buffered];
      state.move = state.buffered = undefined;
      for (const move of dropped) if (move) this.announce('refused', move, 'disposed');
    });
  }

  /** Between ticks. Requests made by the listeners meanwhile wait, as they do at a tick's end. */
  private atOnce(work: () => void): void {
    const { cast, stage } = this;
    const { isDeciding } = cast;
    stage.guard.perform(() => {
      cast.isDeciding = isDeciding || !stage.isTicking;
      stage.isolate(work);
      cast.isDeciding = isDeciding;
    });
  }

  /** Enters the move that wins, then buffers or refuses the other requests. */
  private judge(requests: readonly Rule[], buffered: Rule | undefined): RequestResult {
    const { winner, reason, losers } = decide(this, requests, buffered);
    const state = this.edit();
    if (winner === state.buffered) state.buffered = undefined;
    if (winner || !state.animation?.isLive) this.exit('interrupted');
    if (winner && !state.disposed) this.enter(winner, reason);

    let newest: Rule | undefined;
    for (const { move, refusal } of losers) {
      if (!newest && canBuffer(state, move, winner)) newest = move;
      else this.announce('refused', move, refusal);
    }
    this.keep(newest);
    if (reason === 'requested') return 'started';
    return newest ? 'buffered' : 'refused';
  }

  /** Puts a request in the buffer, or lets the one there expire. */
  private keep(newest: Rule | undefined): void {
    const state = this.edit();
    const old = state.buffered;
    if (newest) [state.buffered, state.bufferFramesLeft] = [newest, newest.bufferFrames];
    else if (state.bufferFramesLeft <= 0) state.buffered = undefined;
    if (state.buffered) this.cast.pending.add(this);
    if (old && old !== state.buffered)
      this.announce('refused', old, newest ? 'replaced' : 'expired');
  }

  private enter(move: Rule, reason: ActorEvents['enter']['reason']): void {
    const { stage } = this;
    const state = this.edit();
    state.move = move;
    state.entered = true;
    if (move === this.rest) state.restFailed = false;
    stage.isolate(() => {
      const animation = stage.play(this.target, move.action, this.playOptions);
      // Whenever a move stands still at its start, it shows its first image.
      animation.ensureExtras().beginsWhenHeld = true;
      if (state.disposed) animation.cancel();
      if (animation.isLive) state.animation = animation;
    });
    if (state.disposed) return;
    if (!state.animation) this.cast.pending.add(this);
    this.retime();
    this.announce('enter', move, reason);
  }

  /** Cleanups, then `exit` values, then the event. `ifLive` is the reason if the move is cut short. */
  private exit(ifLive: 'interrupted' | 'disposed'): void {
    const { stage, target } = this;
    const state = this.edit();
    const { move, animation } = state;
    if (!state.entered) return;
    const reason = animation?.isLive ? ifLive : ((animation?.state ?? 'failed') as 'failed');
    state.entered = false;
    state.animation = undefined;
    if (reason === 'failed' && move === this.rest) state.restFailed = true;
    animation?.cancel();
    if (move!.exit && !stage.released?.has(target)) {
      stage.isolate(() => stage.play(target, move!.exit).finish());
    }
    this.announce('exit', move!, reason);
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

  private announce<Kind extends keyof ActorEvents>(
    kind: Kind,
    move: Rule,
    reason: ActorEvents[Kind]['reason'],
  ): void {
    const { stage } = this;
    const event = { move: move.name, reason, frame: stage.frame };
    this.observer?.[kind]?.(this, event as never);
    this.listeners.get(kind)?.deliver(event as never, stage.guard.report);
  }
}
