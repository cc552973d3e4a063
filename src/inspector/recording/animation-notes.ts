import type { Outcome } from '../../runtime/context.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { StageEvent } from '../../stage/events.js';
import type { Note, Span } from '../entry.js';
import type { AnimationSpans } from './animation-spans.js';
import { type Causes, RELEASE } from './causes.js';
import type { Notebook } from './notebook.js';
import { describeError } from './summary.js';

/** A tween may take thousands of an array's elements. */
const MAX_TAKEN_LENGTH = 60;

/** Notes what animations do: start, pause, call, emit, take over and end. */
export class AnimationNotes {
  /** The error of the animation that is about to be heard of as failed. */
  private failure: string | undefined = undefined;
  /** The newest takeover, which the other properties of its step join. */
  private takeover: { note: Note; taker: Span; loser: Span } | undefined = undefined;
  private readonly notebook: Notebook;
  private readonly spans: AnimationSpans;
  private readonly causes: Causes;

  constructor(notebook: Notebook, spans: AnimationSpans, causes: Causes) {
    this.notebook = notebook;
    this.spans = spans;
    this.causes = causes;
  }

  onPlay(animation: AnimationCore): Note {
    const span = this.spans.of(animation);
    const by = this.causes.innermost();
    const start = this.notebook.write('started', animation.target, span.name, { span, by });
    if (span.track.shown) this.notebook.journal.open.add(span);
    return start;
  }

  onRetime(animation: AnimationCore): void {
    const { state, stopped } = animation.clock;
    if (state !== 'playing' && state !== 'paused') return;
    const span = this.spans.of(animation);
    if (stopped === (this.notebook.landing?.live.get(span) ?? span.paused)) return;
    const detail = stopped && state === 'playing' ? 'with its group' : undefined;
    const kind = stopped ? 'paused' : 'resumed';
    this.notebook.write(kind, animation.target, span.name, { by: this.causes.innermost(), detail });
    span.paused = stopped;
  }

  onCall(animation: AnimationCore, callback: (target: never) => void): void {
    const by = { what: this.spans.of(animation).name };
    this.notebook.write('called', animation.target, callback.name || 'a function', { by });
  }

  onEmit({ name, target, replayed, skipped }: StageEvent): void {
    const { acting } = this.causes;
    const track = this.notebook.tracks.of(target);
    const source = acting && this.spans.of(acting);
    const by = source && {
      what: source.name,
      ...(source.track !== track && { track: source.track }),
    };
    const detail = [replayed && 'replayed', skipped && 'skipped'].filter(Boolean).join(', ');
    this.notebook.write('fired', target, name, { by, detail });
  }

  onTakeover(takerCore: AnimationCore, loserCore: AnimationCore, key: string): void {
    const { notebook, spans, takeover: last } = this;
    const [taker, loser] = [spans.of(takerCore), spans.of(loserCore)];
    if (last?.taker === taker && last.loser === loser && last.note.frame === notebook.stage.frame) {
      if (!last.note.name.endsWith('…'))
        last.note.name += last.note.name.length < MAX_TAKEN_LENGTH ? ` ${key}` : ' …';
      return;
    }
    const extra = { by: { what: taker.name }, detail: `from ${loser.name}` };
    this.takeover = { note: notebook.write('took', takerCore.target, key, extra), taker, loser };
  }

  onFailure(error: unknown): void {
    this.failure = describeError(error);
  }

  onEnd(animation: AnimationCore, outcome: Outcome): Note {
    const { notebook } = this;
    const { target } = animation;
    const span = this.spans.of(animation);
    const cause = notebook.stage.isReleased(target) ? RELEASE : this.causes.innermost();
    const by = outcome === 'cancelled' ? cause : undefined;
    span.end = notebook.write(outcome, target, span.name, { span, by, detail: this.failure });
    this.failure = undefined;
    notebook.journal.open.delete(span);
    return span.end;
  }

  onRewrite(): void {
    this.takeover = undefined;
  }
}
