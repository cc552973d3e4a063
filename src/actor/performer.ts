import type { Engine } from '../stage/engine.js';
import type { Listeners } from '../stage/listeners.js';
import type { Playback } from '../stage/playback.js';
import { type Cast, castOf } from './cast.js';
import type { ActorEvents, Refusal, RequestResult } from './events.js';
import { type Rule, type Rules, within } from './moves.js';

/** All that changes in an actor. A shallow copy of it is a checkpoint. */
export interface ActorState {
  move: Rule | undefined;
  /** The move's animation. Between ticks it is live, or unset: over, or unable even to start. */
  playback: Playback | undefined;
  /** The move has been entered and has not yet exited. */
  entered: boolean;
  requests: readonly Rule[];
  buffered: Rule | undefined;
  bufferFramesLeft: number;
  /** The last tick of hit-stop. */
  frozenUntil: number;
  /** Whether the move's clock stands, as of the last tick boundary. */
  frozen: boolean;
  speed: number;
  restFailed: boolean;
  disposed: boolean;
}

const byPrecedence = (a: Rule, b: Rule): number => b.priority - a.priority || a.rank - b.rank;

/** An actor inside: it judges requests, and changes moves. */
export class Performer {
  readonly target: object;
  readonly rules: Rules;
  readonly listeners: Map<string, Listeners<never>> = new Map();
  state: Readonly<ActorState> = {
    move: undefined,
    playback: undefined,
    entered: false,
    requests: [],
    buffered: undefined,
    bufferFramesLeft: 0,
    frozenUntil: 0,
    frozen: false,
    speed: 1,
    restFailed: false,
    disposed: false,
  };
  /** The copy of `state` in the last checkpoint, for as long as it is still true. */
  private saved: Readonly<ActorState> | undefined = undefined;
  readonly playOptions: { onEnd: () => void } = { onEnd: () => this.noticeEnd() };
  private readonly engine: Engine;
  private readonly cast: Cast;
  private readonly rest: Rule;

  constructor(engine: Engine, target: object, rules: Rules, rest: Rule) {
    this.engine = engine;
    this.cast = castOf(engine);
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
    const { state, engine } = this;
    engine.observer?.('request', this, move.name);
    if (!state.disposed && (engine.ticking || this.cast.deciding)) {
      this.edit().requests = [...state.requests, move];
      this.cast.pending.add(this);
      return 'pending';
    }
    let result: RequestResult = 'refused';
    this.atOnce(() => (result = this.judge([move], undefined)));
    return result;
  }

  /** Why the move would not be allowed now, if it would not. */
  refusal(move: Rule): Refusal | undefined {
    if (this.state.disposed) return 'disposed';
    const over = this.isOver();
    const against = over ? this.follower() : this.state.move;
    if (!against) return undefined;
    if (against.final) return 'final';
    if (within(against.cancelInto.get(move.name), over ? 0 : this.framesRun())) return undefined;
    if (move === against) return move.restart ? undefined : 'playing';
    if (against === this.rest || move.priority > against.priority) return undefined;
    return move.priority === against.priority && against.action.length === Infinity
      ? undefined
      : 'priority';
  }

  /** As of the end of the present tick, so that all of a tick's listeners get the same answer. */
  framesRun(): number {
    const { playback } = this.state;
    const { time, tickLength } = this.engine.scheduler;
    if (!playback) return 0;
    const frames = Math.round(playback.clock.timeAt(time)) / tickLength;
    return playback.live ? Math.floor(frames) : Math.ceil(frames);
  }

  /** After a change of speed or freeze. Within a tick, that waits for the tick's end. */
  retime(): void {
    const { state, engine, cast } = this;
    if (state.disposed) return;
    if (engine.ticking && !cast.deciding) return void cast.pending.add(this);
    this.edit().frozen = state.frozenUntil > engine.frame;
    if (state.frozen) cast.pending.add(this);
    if (state.playback) state.playback.speed = state.frozen ? 0 : state.speed;
  }

  /** Takes this tick's requests, and returns the work of deciding them. */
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
    this.engine.perform(() => {
      this.exit('disposed');
      const dropped = [...state.requests, state.buffered];
      state.move = state.buffered = undefined;
      for (const move of dropped) if (move) this.announce('refused', move, 'disposed');
    });
  }

  /** Between ticks. Requests made by the listeners meanwhile wait, as they do at a tick's end. */
  private atOnce(work: () => void): void {
    const { cast, engine } = this;
    const { deciding } = cast;
    engine.perform(() => {
      cast.deciding = deciding || !engine.ticking;
      engine.isolate(work);
      cast.deciding = deciding;
    });
  }

  /** Whether the move has ended, and another is to follow. */
  private isOver(): boolean {
    const { playback, move, disposed } = this.state;
    return !playback?.live && !move?.final && !disposed;
  }

  private follower(): Rule | undefined {
    const { move, playback, restFailed } = this.state;
    const next = playback?.state === 'finished' ? move!.next : undefined;
    const follower = next === undefined ? this.rest : this.rules.get(next);
    const failing = move === this.rest && (playback?.state ?? 'failed') === 'failed';
    return follower === this.rest && (restFailed || failing) ? undefined : follower;
  }

  /** Enters the best allowed request, or else what follows an ended move. Buffers or refuses the rest. */
  private judge(requests: readonly Rule[], buffered: Rule | undefined): RequestResult {
    const state = this.edit();
    const candidates = [...requests].sort(byPrecedence);
    const refusals = candidates.map((move) => this.refusal(move));
    const allowed = candidates.filter((_, index) => !refusals[index]);
    if (buffered && !this.refusal(buffered)) allowed.push(buffered);
    const winner = allowed.sort(byPrecedence)[0] ?? (this.isOver() ? this.follower() : undefined);
    const reason = candidates.includes(winner!)
      ? 'requested'
      : winner === buffered
        ? 'buffered'
        : 'followed';

    if (winner === state.buffered) state.buffered = undefined;
    if (winner || !state.playback?.live) this.exit('interrupted');
    if (winner && !state.disposed) this.enter(winner, reason);

    const granted = candidates.indexOf(winner!);
    let newest: Rule | undefined;
    candidates.forEach((move, index) => {
      if (index === granted) return;
      // A move that has just started, or that loops, gains nothing from being asked for again.
      const isRedundant =
        move === winner || (move === state.move && move.action.length === Infinity);
      if (!newest && move.bufferFrames && !isRedundant && !state.move?.final && !state.disposed)
        newest = move;
      else this.announce('refused', move, refusals[index] ?? 'outranked');
    });
    this.keep(newest);
    return granted >= 0 ? 'started' : newest ? 'buffered' : 'refused';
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
    const { engine } = this;
    const state = this.edit();
    state.move = move;
    state.entered = true;
    if (move === this.rest) state.restFailed = false;
    engine.isolate(() => {
      const playback = engine.play(this.target, move.action, this.playOptions);
      // Whenever a move stands still at its start, it shows its first image.
      playback.rewinds.isMove = true;
      if (state.disposed) playback.cancel();
      if (playback.live) state.playback = playback;
    });
    if (state.disposed) return;
    if (!state.playback) this.cast.pending.add(this);
    this.retime();
    this.announce('enter', move, reason);
  }

  /** Cleanups, then `exit` values, then the event. `ifLive` is the reason if the move is cut short. */
  private exit(ifLive: 'interrupted' | 'disposed'): void {
    const { engine, target } = this;
    const state = this.edit();
    const { move, playback } = state;
    if (!state.entered) return;
    const reason = playback?.live ? ifLive : ((playback?.state ?? 'failed') as 'failed');
    state.entered = false;
    state.playback = undefined;
    if (reason === 'failed' && move === this.rest) state.restFailed = true;
    playback?.cancel();
    if (move!.exit && !engine.released?.has(target)) {
      engine.isolate(() => engine.play(target, move!.exit).finish());
    }
    this.announce('exit', move!, reason);
    if (!move!.final) state.move = undefined;
  }

  private noticeEnd(): void {
    const { state, engine, cast } = this;
    // A cleanup may already have asked for another move.
    if (!state.playback || state.playback.live) return;
    cast.pending.add(this);
    // With no decision to come in this tick, it exits now and rests at the end of the next.
    if (!engine.ticking || cast.deciding) this.atOnce(() => this.exit('interrupted'));
  }

  private announce<Kind extends keyof ActorEvents>(
    kind: Kind,
    move: Rule,
    reason: ActorEvents[Kind]['reason'],
  ): void {
    const { engine } = this;
    const event = { move: move.name, reason, frame: engine.frame };
    engine.observer?.(kind, this, event);
    this.listeners.get(kind)?.deliver(event as never, engine.report);
  }
}
