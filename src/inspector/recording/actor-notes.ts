import { type ActorCore, castOf } from '../../actor/actor-core.js';
import type { ActorEvents } from '../../actor/events.js';
import type { Request } from '../../actor/request.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { Cause, Note } from '../entry.js';
import type { AnimationSpans } from './animation-spans.js';
import { type Causes, DISPOSE, RELEASE } from './causes.js';
import type { Notebook } from './notebook.js';
import { describeError } from './summary.js';

/** Who asked for a move, and when. */
interface Asking {
  readonly by: Cause;
  readonly frame: number;
}

/** What must be remembered of an actor, because it decides later than it is asked. */
interface Dossier {
  /** The newest request for each move. */
  readonly requests: Map<string, Asking | undefined>;
  /** The newest refusal of each move. */
  readonly refusals: Map<string, { key: string; frame: number; note: Note }>;
  /** The start of a move that is about to be announced. */
  start?: Note | undefined;
  /** The end of a move, which waits to hear what interrupted it. */
  interrupted?: Note | undefined;
}

/** Notes refusals and hit-stop, and gives the starts and ends of moves their causes. */
export class ActorNotes {
  private readonly dossiers = new WeakMap<ActorCore, Dossier>();
  /** For the buffered requests that a rollback may bring back. */
  private readonly savedAskings = new WeakMap<Request, Asking | undefined>();
  private lastThrown: string | undefined = undefined;
  private readonly notebook: Notebook;
  private readonly spans: AnimationSpans;
  private readonly causes: Causes;

  constructor(notebook: Notebook, spans: AnimationSpans, causes: Causes) {
    this.notebook = notebook;
    this.spans = spans;
    this.causes = causes;
  }

  onRequest(actor: ActorCore, move: string): void {
    // One that is only buffered writes no note, but the game has gone another way all the same.
    this.notebook.catchUp();
    const asking = { by: this.causes.innermost(), frame: this.notebook.stage.frame };
    this.dossierOf(actor).requests.set(move, asking);
  }

  onPlay(animation: AnimationCore, start: Note): void {
    const actor = this.spans.actorOf(animation);
    if (actor) this.dossierOf(actor).start = start;
  }

  onThrow(error: unknown): void {
    this.lastThrown = describeError(error);
  }

  onEnter(actor: ActorCore, { move, reason }: ActorEvents['enter']): void {
    const dossier = this.dossierOf(actor);
    const { start, interrupted } = dossier;
    const request = reason === 'followed' ? undefined : dossier.requests.get(move);
    if (interrupted) interrupted.by = { what: move };
    dossier.start = dossier.interrupted = undefined;
    if (!start) {
      // Its action was refused by the target, so it had no animation whose end could be noted.
      this.notebook.write('failed', actor.target, move, { detail: this.lastThrown });
      return;
    }
    start.by = request?.by;
    if (request && reason === 'buffered') start.detail = `buffered on frame ${request.frame}`;
  }

  onExit(actor: ActorCore, { reason }: ActorEvents['exit']): void {
    const end = this.spans.ofMove(actor)?.end;
    if (reason === 'interrupted') this.dossierOf(actor).interrupted = end;
    if (reason === 'disposed' && end && end.by !== RELEASE) end.by = DISPOSE;
  }

  onRefused(actor: ActorCore, { move, reason, frame }: ActorEvents['refused']): void {
    const { state, target } = actor;
    const { refusals } = this.dossierOf(actor);
    const obstacle = (reason === 'replaced' ? state.buffered?.move : state.move)?.name;
    const key = `${reason} ${state.animation?.order}`;
    const last = refusals.get(move);
    this.notebook.catchUp();
    // A held key asks on every frame, and would soon push all else out of the trace.
    if (last?.key === key && !last.note.undone && [frame - 1, frame].includes(last.frame)) {
      last.frame = frame;
      return;
    }
    const by = obstacle === undefined ? undefined : { what: obstacle };
    const note = this.notebook.write('refused', target, move, { by, detail: reason });
    refusals.set(move, { key, frame, note });
  }

  onFreeze({ state, target, stage }: ActorCore, count: number): void {
    const detail = `${count} ${count === 1 ? 'frame' : 'frames'}`;
    const extra = { by: this.causes.innermost(), detail, untilFrame: stage.frame + count };
    this.notebook.write('frozen', target, state.move?.name ?? '', extra);
  }

  onCheckpoint(): void {
    for (const { buffered, requests } of this.buffers())
      this.savedAskings.set(buffered, requests.get(buffered.move.name));
  }

  /** A request that is back in its buffer must not be taken for one of the abandoned frames. */
  onRewrite(): void {
    for (const { buffered, requests } of this.buffers())
      requests.set(buffered.move.name, this.savedAskings.get(buffered));
  }

  private *buffers(): Generator<{ buffered: Request; requests: Dossier['requests'] }> {
    for (const actor of castOf(this.notebook.stage)?.pending ?? []) {
      const { buffered } = actor.state;
      if (buffered) yield { buffered, requests: this.dossierOf(actor).requests };
    }
  }

  private dossierOf(actor: ActorCore): Dossier {
    const dossier = this.dossiers.get(actor) ?? { requests: new Map(), refusals: new Map() };
    this.dossiers.set(actor, dossier);
    return dossier;
  }
}
