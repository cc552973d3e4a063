import type { Step } from '../actions/action.js';
import type { Cast } from '../actor/cast.js';
import type { ActorEvents } from '../actor/events.js';
import type { Performer } from '../actor/performer.js';
import type { Engine, StageEvent } from '../stage/engine.js';
import type { Playback } from '../stage/playback.js';
import type { Outcome } from '../timeline/run.js';
import type { Cause, Note, Span, TraceKind } from './entry.js';
import type { Journal, Landing } from './journal.js';
import { summarize } from './summary.js';
import type { Tracks } from './tracks.js';

const GAME: Cause = { what: 'game code' };
const RELEASE: Cause = { what: 'release()' };
const DISPOSE: Cause = { what: 'dispose()' };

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
  private readonly spans = new WeakMap<Playback, Span>();
  private readonly dossiers = new WeakMap<Performer, Dossier>();
  /** The events whose listeners are running, innermost last. */
  private readonly deliveries: { cause: Cause; acting: Playback | undefined }[] = [];
  private readonly engine: Engine;
  private readonly journal: Journal;
  private readonly tracks: Tracks;

  constructor(engine: Engine, journal: Journal, tracks: Tracks) {
    this.engine = engine;
    this.journal = journal;
    this.tracks = tracks;
    for (const span of this.survey().live.keys()) journal.open.add(span);
  }

  hear(happening: string, subject: object, detail: unknown): void {
    const playback = subject as Playback;
    const performer = subject as Performer;
    switch (happening) {
      case 'play':
        return this.onPlay(playback);
      case 'retime':
        return this.onRetime(playback);
      case 'call':
        return this.onCall(playback, detail as () => void);
      case 'end':
        return this.onEnd(playback, detail as Outcome);
      case 'emit':
        return this.onEmit(subject as StageEvent);
      case 'emitted':
        return void this.deliveries.pop();
      case 'request':
        return this.onRequest(performer, detail as string);
      case 'enter':
        return this.onEnter(performer, detail as ActorEvents['enter']);
      case 'exit':
        return this.onExit(performer, detail as ActorEvents['exit']);
      case 'refused':
        return this.onRefused(performer, detail as ActorEvents['refused']);
      case 'freeze':
        return this.onFreeze(performer, detail as number);
      case 'rewrite':
        this.landing = this.survey();
        return this.previewing ? undefined : this.catchUp();
      case 'tick':
        return this.catchUp();
    }
  }

  // Animations

  private onPlay(playback: Playback): void {
    const span = this.spanOf(playback);
    const start = this.write('started', playback.target, span.name, { span, by: this.cause() });
    if (span.track.shown) this.journal.open.add(span);
    const performer = this.performerOf(playback);
    if (performer) this.dossierOf(performer).start = start;
  }

  private onRetime(playback: Playback): void {
    const { state, stopped } = playback.clock;
    if (state !== 'playing' && state !== 'paused') return;
    const span = this.spanOf(playback);
    if (stopped === (this.landing?.live.get(span) ?? span.paused)) return;
    const detail = stopped && state === 'playing' ? 'with its group' : undefined;
    const kind = stopped ? 'paused' : 'resumed';
    this.write(kind, playback.target, span.name, { by: this.cause(), detail });
    span.paused = stopped;
  }

  private onCall(playback: Playback, callback: () => void): void {
    const by = { what: this.spanOf(playback).name };
    this.write('called', playback.target, callback.name || 'a function', { by });
  }

  private onEnd(playback: Playback, outcome: Outcome): void {
    const { target } = playback;
    const span = this.spanOf(playback);
    const cause = this.engine.released?.has(target) ? RELEASE : this.cause();
    const by = outcome === 'cancelled' ? cause : undefined;
    span.end = this.write(outcome, target, span.name, { span, by });
    this.journal.open.delete(span);
  }

  private onEmit({ name, target, replayed }: StageEvent): void {
    const { acting } = this.engine;
    const track = this.tracks.of(target);
    const source = acting && this.spanOf(acting);
    const by = source && {
      what: source.name,
      ...(source.track !== track && { track: source.track }),
    };
    this.deliveries.push({ cause: { track, what: name }, acting });
    this.write('fired', target, name, { by, detail: replayed ? 'replayed' : undefined });
  }

  // Actors

  private onRequest(performer: Performer, move: string): void {
    this.dossierOf(performer).requests.set(move, { by: this.cause(), frame: this.engine.frame });
  }

  private onEnter(performer: Performer, { move, reason }: ActorEvents['enter']): void {
    const dossier = this.dossierOf(performer);
    const { start, interrupted } = dossier;
    const request = reason === 'followed' ? undefined : dossier.requests.get(move);
    if (interrupted) interrupted.by = { what: move };
    dossier.start = dossier.interrupted = undefined;
    // Its action was refused by the target, so it had no animation whose end could be noted.
    if (!start) return void this.write('failed', performer.target, move, {});
    start.by = request?.by;
    if (request && reason === 'buffered') start.detail = `buffered on frame ${request.frame}`;
  }

  private onExit(performer: Performer, { reason }: ActorEvents['exit']): void {
    const dossier = this.dossierOf(performer);
    const end = dossier.span?.end;
    if (reason === 'interrupted') dossier.interrupted = end;
    if (reason === 'disposed' && end && end.by !== RELEASE) end.by = DISPOSE;
  }

  private onRefused(performer: Performer, { move, reason, frame }: ActorEvents['refused']): void {
    const { state, target } = performer;
    const { refusals } = this.dossierOf(performer);
    const obstacle = (reason === 'replaced' ? state.buffered : state.move)?.name;
    const key = `${reason} ${state.playback?.order}`;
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

  private onFreeze({ state, target }: Performer, count: number): void {
    const detail = `${count} ${count === 1 ? 'frame' : 'frames'}`;
    const extra = { by: this.cause(), detail, untilFrame: this.engine.frame + count };
    this.write('frozen', target, state.move?.name ?? '', extra);
  }

  // Bookkeeping

  private write(kind: TraceKind, target: object, name: string, extra: Partial<Note>): Note {
    this.catchUp();
    const note = { frame: this.engine.frame, track: this.tracks.of(target), kind, name, ...extra };
    this.journal.add(note);
    return note;
  }

  private catchUp(): void {
    if (this.landing) this.journal.rewind(this.landing);
    this.landing = undefined;
    this.journal.lastFrame = this.engine.frame;
  }

  /** The innermost of the user's callbacks that is running. */
  private cause(): Cause {
    const { acting } = this.engine;
    const delivery = this.deliveries.at(-1);
    if (delivery && delivery.acting === acting) return delivery.cause;
    const span = acting && this.spans.get(acting);
    return span ? { track: span.track, what: span.name } : GAME;
  }

  private survey(): Landing {
    const { frame, roster } = this.engine;
    const live = new Map<Span, boolean>();
    for (const playback of roster.all) {
      if (!playback.live) continue;
      const span = this.spanOf(playback);
      const performer = this.performerOf(playback);
      if (performer) this.dossierOf(performer).span = span;
      if (span.track.shown) live.set(span, playback.clock.stopped);
    }
    return { frame, nextOrder: roster.nextOrder, live };
  }

  private spanOf(playback: Playback): Span {
    let span = this.spans.get(playback);
    if (span) return span;
    const performer = this.performerOf(playback);
    const given = performer?.state.move?.name ?? playback.extras?.options?.id;
    span = {
      track: this.tracks.of(playback.target),
      name: given ?? summarize(playback.root.action as Step),
      startFrame: this.engine.frame,
      order: playback.order,
      paused: playback.clock.stopped,
      end: undefined,
      undone: false,
    };
    this.spans.set(playback, span);
    if (performer) this.dossierOf(performer).span = span;
    return span;
  }

  /** The actor whose move this animation is, if any. */
  private performerOf({ target, extras }: Playback): Performer | undefined {
    const performers = (this.engine.cast as Cast | undefined)?.performers.get(target);
    return performers?.find(({ playOptions }) => playOptions.onEnd === extras?.options?.onEnd);
  }

  private dossierOf(performer: Performer): Dossier {
    const dossier = this.dossiers.get(performer) ?? { requests: new Map(), refusals: new Map() };
    this.dossiers.set(performer, dossier);
    return dossier;
  }
}
