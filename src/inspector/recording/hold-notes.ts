import type { HoldRun } from '../../reacting/hold-run.js';
import type { SentEvent } from '../../reacting/holds.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { Note, Span } from '../entry.js';
import type { AnimationSpans } from './animation-spans.js';
import { FINISH } from './causes.js';
import type { HoldSpans } from './hold-spans.js';
import type { Notebook } from './notebook.js';

/** Notes when a hold begins to listen, and what ends it. */
export class HoldNotes {
  /** The holds of the animation that is about to be heard of as ended. */
  private readonly ending: Span[] = [];
  private readonly notebook: Notebook;
  private readonly owners: AnimationSpans;
  private readonly spans: HoldSpans;

  constructor(notebook: Notebook, owners: AnimationSpans, spans: HoldSpans) {
    this.notebook = notebook;
    this.owners = owners;
    this.spans = spans;
  }

  onHold(hold: HoldRun): void {
    const { notebook } = this;
    const animation = hold.scope.animation as AnimationCore;
    const owner = this.owners.of(animation);
    const span = this.spans.begin(hold, owner, notebook.stage.frame);
    if (!span) return;
    notebook.write('held', animation.target, span.name, { span, by: { what: owner.name } });
    if (span.track.shown) notebook.journal.open.add(span);
  }

  onHoldEnd(hold: HoldRun, event: SentEvent | undefined): void {
    const { notebook } = this;
    const animation = hold.scope.animation as AnimationCore;
    const span = this.spans.end(hold);
    if (!span) return;
    if (!animation.isLive) return void this.ending.push(span);
    const isPassed = hold.length < Infinity;
    const heard = event && { track: notebook.tracks.of(event.target), what: event.name };
    const by = !isPassed ? undefined : animation.extras?.isForced ? FINISH : heard;
    const kind = isPassed ? 'passed' : 'dropped';
    span.end = notebook.write(kind, animation.target, span.name, { span, by });
    notebook.journal.open.delete(span);
  }

  /** Holds that end with their animation get no note of their own in the journal. */
  onAnimationEnd(end: Note): void {
    for (const span of this.ending.splice(0)) {
      span.end = { ...end, kind: 'dropped', name: span.name, span };
      this.notebook.journal.open.delete(span);
    }
  }

  onRewrite(): void {
    this.ending.length = 0;
  }
}
