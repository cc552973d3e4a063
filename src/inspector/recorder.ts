import type { ActionCore } from '../actions/action.js';
import { type ActorCore, type ActorObserver, castOf } from '../actor/actor-core.js';
import type { ActorEvents } from '../actor/events.js';
import type { HoldRun } from '../reacting/hold-run.js';
import type { HoldObserver, SentEvent } from '../reacting/holds.js';
import type { Outcome } from '../runtime/context.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageEvent } from '../stage/events.js';
import type { StageCore } from '../stage/stage-core.js';
import type { Cause, Note, Span, TraceKind } from './entry.js';
import { HoldSpans } from './hold-spans.js';
import type { Journal, Landing } from './journal.js';
import { describeError, summarize } from './summary.js';
import type { Tracks } from './tracks.js';

const GAME: Cause = { what: 'game code' };
const RELEASE: Cause = { what: 'release()' };
const RECYCLE: Cause = { what: 'recycle()' };
const FINISH: Cause = { what: 'finish()' };
const DISPOSE: Cause = { what: 'dispose()' };

/** A tween may take thousands of an array's elements. */
const MAX_TAKEN_LENGTH = 60;

/** What must be remembered of an actor, because it decides later than it is asked. */
interface Dossier {
  /** The newest request for each move. */
  readonly requests: Map<string, { by: Cause; frame: number }>;
  /** The newest refusal of each move. */
  readonly refusals: Map<string, { key: string; frame: number; note: Note }>;
  span?: Span;
  /** The start of a move that is about to be announced. */
  start?: Note | undefined;
  /** The end of a move, which waits to hear what interrupted it. */
  interrupted?: Note | undefined;
}

/** Turns what the stage tells its observers into notes, and works out the cause of each. */
export class Recorder {
  /** Set while a timeline scrubs. Its rollbacks count only if the game goes on from one of them. */
  previewing = false;
  private landing: Landing | undefined = undefined;
  private readonly spans = new WeakMap<AnimationCore, Span>();
  private readonly dossiers = new WeakMap<ActorCore, Dossier>();
  private readonly holds: HoldSpans;
  /** The holds of the animation that is about to be heard of as ended. */
  private readonly endingHolds: Span[] = [];
  /** The error of the animation that is about to be heard of as failed. */
  private failure: string | undefined = undefined;
  private lastThrown: string | undefined = undefined;
  /** The newest takeover, which the other properties of its step join. */
  private takeover: { note: Note; taker: Span; loser: Span } | undefined = undefined;
  /** The events whose listeners are running, and calls of `recycle`, innermost last. */
  private readonly deliveries: { cause: Cause; acting: AnimationCore | undefined }[] = [];
  private readonly stage: StageCore;
  private readonly journal: Journal;
  private readonly tracks: Tracks;

  constructor(stage: StageCore, journal: Journal, tracks: Tracks) {
    this.stage = stage;
    this.journal = journal;
    this.tracks = tracks;
    this.holds = new HoldSpans(journal);
    for (const span of this.survey().live.keys()) journal.open.add(span);
  }

  /** What to watch the stage with. It calls `onChange` after each thing that it hears of. */
  observer(onChange: () => void): ActorObserver & HoldObserver<HoldRun> {
    const hear =
      <Args extends unknown[]>(handle: (this: Recorder, ...args: Args) => void) =>
      (...args: Args): void => {
        handle.apply(this, args);
        onChange();
      };
    return {
      played: hear(this.onPlay),
      retimed: hear(this.onRetime),
      called: hear(this.onCall),
      tookOver: hear(this.onTakeover),
      holding: hear(this.onHold),
      holdEnded: hear(this.onHoldEnd),
      recycling: () => this.deliveries.push({ cause: RECYCLE, acting: this.acting }),
      recycled: () => this.deliveries.pop(),
      failing: (_, error) => (this.failure = describeError(error)),
      threw: (error) => (this.lastThrown = describeError(error)),
      ended: hear(this.onEnd),
      emitting: hear(this.onEmit),
      emitted: () => this.deliveries.pop(),
      relaying: (name, target) => this.onRelay(name, target),
      relayed: () => this.deliveries.pop(),
      requested: hear(this.onRequest),
      enter: hear(this.onEnter),
      exit: hear(this.onExit),
      refused: hear(this.onRefused),
      frozen: hear(this.onFreeze),
      rewritten: hear(this.onRewrite),
      ticked: hear(this.catchUp),
    };
  }

  private onRewrite(): void {
    this.endingHolds.length = 0;
    this.takeover = undefined;
    this.landing = this.survey();
    if (!this.previewing) this.catchUp();
  }

  // Animations

  private onPlay(animation: AnimationCore): void {
    const span = this.spanOf(animation);
    const start = this.write('started', animation.target, span.name, { span, by: this.cause() });
    if (span.track.shown) this.journal.open.add(span);
    const actor = this.actorOf(animation);
    if (actor) this.dossierOf(actor).start = start;
  }

  private onRetime(animation: AnimationCore): void {
    const { state, stopped } = animation.clock;
    if (state !== 'playing' && state !== 'paused') return;
    const span = this.spanOf(animation);
    if (stopped === (this.landing?.live.get(span) ?? span.paused)) return;
    const detail = stopped && state === 'playing' ? 'with its group' : undefined;
    const kind = stopped ? 'paused' : 'resumed';
    this.write(kind, animation.target, span.name, { by: this.cause(), detail });
    span.paused = stopped;
  }

  private onCall(animation: AnimationCore, callback: (target: never) => void): void {
    const by = { what: this.spanOf(animation).name };
    this.write('called', animation.target, callback.name || 'a function', { by });
  }

  private onEnd(animation: AnimationCore, outcome: Outcome): void {
    const { target } = animation;
    const span = this.spanOf(animation);
    const cause = this.stage.released?.has(target) ? RELEASE : this.cause();
    const by = outcome === 'cancelled' ? cause : undefined;
    span.end = this.write(outcome, target, span.name, { span, by, detail: this.failure });
    this.failure = undefined;
    this.journal.open.delete(span);
    for (const hold of this.endingHolds.splice(0)) {
      hold.end = { ...span.end, kind: 'dropped', name: hold.name, span: hold };
      this.journal.open.delete(hold);
    }
  }

  private onTakeover(takerCore: AnimationCore, loserCore: AnimationCore, key: string): void {
    const [taker, loser] = [this.spanOf(takerCore), this.spanOf(loserCore)];
    const last = this.takeover;
    if (last?.taker === taker && last.loser === loser && last.note.frame === this.stage.frame) {
      if (!last.note.name.endsWith('…'))
        last.note.name += last.note.name.length < MAX_TAKEN_LENGTH ? ` ${key}` : ' …';
      return;
    }
    const extra = { by: { what: taker.name }, detail: `from ${loser.name}` };
    this.takeover = { note: this.write('took', takerCore.target, key, extra), taker, loser };
  }

  // Holds

  private onHold(hold: HoldRun): void {
    const animation = hold.scope.animation as AnimationCore;
    const owner = this.spanOf(animation);
    const span = this.holds.begin(hold, owner, this.stage.frame);
    if (!span) return;
    this.write('held', animation.target, span.name, { span, by: { what: owner.name } });
    if (span.track.shown) this.journal.open.add(span);
  }

  private onHoldEnd(hold: HoldRun, event: SentEvent | undefined): void {
    const animation = hold.scope.animation as AnimationCore;
    const span = this.holds.end(hold);
    if (!span) return;
    if (!animation.isLive) return void this.endingHolds.push(span);
    const isPassed = hold.length < Infinity;
    const heard = event && { track: this.tracks.of(event.target), what: event.name };
    const by = !isPassed ? undefined : animation.extras?.isForced ? FINISH : heard;
    span.end = this.write(isPassed ? 'passed' : 'dropped', animation.target, span.name, {
      span,
      by,
    });
    this.journal.open.delete(span);
  }

  // Events

  private onEmit({ name, target, replayed, skipped }: StageEvent): void {
    const { acting } = this;
    const track = this.tracks.of(target);
    const source = acting && this.spanOf(acting);
    const by = source && {
      what: source.name,
      ...(source.track !== track && { track: source.track }),
    };
    this.deliveries.push({ cause: { track, what: name }, acting });
    const detail = [replayed && 'replayed', skipped && 'skipped'].filter(Boolean).join(', ');
    this.write('fired', target, name, { by, detail });
  }

  private onRelay(what: string, target: object): void {
    const acting = this.stage.acting.animation as AnimationCore | undefined;
    this.deliveries.push({ cause: { track: this.tracks.of(target), what }, acting });
  }

  // Actors

  private onRequest(actor: ActorCore, move: string): void {
    this.dossierOf(actor).requests.set(move, { by: this.cause(), frame: this.stage.frame });
  }

  private onEnter(actor: ActorCore, { move, reason }: ActorEvents['enter']): void {
    const dossier = this.dossierOf(actor);
    const { start, interrupted } = dossier;
    const request = reason === 'followed' ? undefined : dossier.requests.get(move);
    if (interrupted) interrupted.by = { what: move };
    dossier.start = dossier.interrupted = undefined;
    // Its action was refused by the target, so it had no animation whose end could be noted.
    if (!start) return void this.write('failed', actor.target, move, { detail: this.lastThrown });
    start.by = request?.by;
    if (request && reason === 'buffered') start.detail = `buffered on frame ${request.frame}`;
  }

  private onExit(actor: ActorCore, { reason }: ActorEvents['exit']): void {
    const dossier = this.dossierOf(actor);
    const end = dossier.span?.end;
    if (reason === 'interrupted') dossier.interrupted = end;
    if (reason === 'disposed' && end && end.by !== RELEASE) end.by = DISPOSE;
  }

  private onRefused(actor: ActorCore, { move, reason, frame }: ActorEvents['refused']): void {
    const { state, target } = actor;
    const { refusals } = this.dossierOf(actor);
    const obstacle = (reason === 'replaced' ? state.buffered?.move : state.move)?.name;
    const key = `${reason} ${state.animation?.order}`;
    const last = refusals.get(move);
    this.catchUp();
    // A held key asks on every frame, and would soon push all else out of the trace.
    if (last?.key === key && !last.note.undone && [frame - 1, frame].includes(last.frame)) {
      last.frame = frame;
      return;
    }
    const by = obstacle === undefined ? undefined : { what: obstacle };
    const note = this.write('refused', target, move, { by, detail: reason });
    refusals.set(move, { key, frame, note });
  }

  private onFreeze({ state, target }: ActorCore, count: number): void {
    const detail = `${count} ${count === 1 ? 'frame' : 'frames'}`;
    const extra = { by: this.cause(), detail, untilFrame: this.stage.frame + count };
    this.write('frozen', target, state.move?.name ?? '', extra);
  }

  // Bookkeeping

  private write(kind: TraceKind, target: object, name: string, extra: Partial<Note>): Note {
    this.catchUp();
    const note = { frame: this.stage.frame, track: this.tracks.of(target), kind, name, ...extra };
    this.journal.add(note);
    return note;
  }

  private catchUp(): void {
    if (this.landing) this.journal.rewind(this.landing);
    this.landing = undefined;
    this.journal.lastFrame = this.stage.frame;
  }

  private get acting(): AnimationCore | undefined {
    return this.stage.acting.animation as AnimationCore | undefined;
  }

  /** The innermost of the user's callbacks that is running. */
  private cause(): Cause {
    const { acting } = this;
    const delivery = this.deliveries.at(-1);
    if (delivery && delivery.acting === acting) return delivery.cause;
    const span = acting && this.spans.get(acting);
    return span ? { track: span.track, what: span.name } : GAME;
  }

  private survey(): Landing {
    const { frame, roster } = this.stage;
    const live = new Map<Span, boolean>();
    const mayHold = new Map<AnimationCore, Span>();
    for (const animation of roster.all) {
      if (!animation.isLive) continue;
      const span = this.spanOf(animation);
      const actor = this.actorOf(animation);
      if (actor) this.dossierOf(actor).span = span;
      if (span.track.shown) live.set(span, animation.clock.stopped);
      if (animation.root.action.traits.isOpenEnded) mayHold.set(animation, span);
    }
    for (const span of this.holds.survey(mayHold, frame))
      if (span.track.shown) live.set(span, false);
    return { frame, nextOrder: roster.nextOrder, live };
  }

  private spanOf(animation: AnimationCore): Span {
    let span = this.spans.get(animation);
    if (span) return span;
    const actor = this.actorOf(animation);
    const given = actor?.state.move?.name ?? animation.extras?.options?.id;
    span = {
      track: this.tracks.of(animation.target),
      name: given ?? summarize(animation.root.action as ActionCore),
      startFrame: this.stage.frame,
      order: animation.order,
      paused: animation.clock.stopped,
      end: undefined,
      undone: false,
    };
    this.spans.set(animation, span);
    if (actor) this.dossierOf(actor).span = span;
    return span;
  }

  /** The actor whose move this animation is, if any. */
  private actorOf({ target, extras }: AnimationCore): ActorCore | undefined {
    const actors = castOf(this.stage)?.byTarget.get(target);
    return actors?.find(({ playOptions }) => playOptions.onEnd === extras?.options?.onEnd);
  }

  private dossierOf(actor: ActorCore): Dossier {
    const dossier = this.dossiers.get(actor) ?? { requests: new Map(), refusals: new Map() };
    this.dossiers.set(actor, dossier);
    return dossier;
  }
}
