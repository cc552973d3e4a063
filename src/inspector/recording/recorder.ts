import type { ActorObserver } from '../../actor/actor-core.js';
import type { HoldRun } from '../../reacting/hold-run.js';
import type { HoldObserver } from '../../reacting/holds.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { Span } from '../entry.js';
import type { Bookmark, Journal, Landing } from '../journal.js';
import { ActorNotes } from './actor-notes.js';
import { AnimationNotes } from './animation-notes.js';
import { AnimationSpans } from './animation-spans.js';
import { Causes, RECYCLE } from './causes.js';
import { HoldNotes } from './hold-notes.js';
import { HoldSpans } from './hold-spans.js';
import { Notebook } from './notebook.js';
import type { Tracks } from './tracks.js';

/** Listens to a stage, and hands each thing that it hears to whatever takes notes of that. */
export class Recorder {
  /** Set while a timeline scrubs. Its rollbacks count only if the game goes on from one of them. */
  previewing = false;
  /** Where the journal stood at each checkpoint. */
  private readonly bookmarks = new WeakMap<object, Bookmark>();
  private readonly notebook: Notebook;
  private readonly spans: AnimationSpans;
  private readonly holdSpans: HoldSpans;
  private readonly causes: Causes;
  private readonly animations: AnimationNotes;
  private readonly holds: HoldNotes;
  private readonly actors: ActorNotes;

  constructor(stage: StageCore, journal: Journal, tracks: Tracks) {
    this.notebook = new Notebook(stage, journal, tracks);
    this.spans = new AnimationSpans(stage, tracks);
    this.holdSpans = new HoldSpans(journal);
    this.causes = new Causes(stage, this.spans);
    this.animations = new AnimationNotes(this.notebook, this.spans, this.causes);
    this.holds = new HoldNotes(this.notebook, this.spans, this.holdSpans);
    this.actors = new ActorNotes(this.notebook, this.spans, this.causes);
    for (const span of this.survey().keys()) journal.open.add(span);
  }

  /** What to watch the stage with. It calls `onChange` after each thing that changes the journal. */
  observer(onChange: () => void): ActorObserver & HoldObserver<HoldRun> {
    const { notebook, causes, animations, holds, actors } = this;
    const hear =
      <Args extends unknown[]>(handle: (...args: Args) => void) =>
      (...args: Args): void => {
        handle(...args);
        onChange();
      };
    const enterListeners = (what: string, target: object): void =>
      causes.enter({ track: notebook.tracks.of(target), what });
    return {
      played: hear((animation) => actors.onPlay(animation, animations.onPlay(animation))),
      retimed: hear((animation) => animations.onRetime(animation)),
      called: hear((animation, callback) => animations.onCall(animation, callback)),
      tookOver: hear((taker, loser, key) => animations.onTakeover(taker, loser, key)),
      failing: (_, error) => animations.onFailure(error),
      ended: hear((ended, outcome) => holds.onAnimationEnd(animations.onEnd(ended, outcome))),

      holding: hear((hold) => holds.onHold(hold)),
      holdEnded: hear((hold, event) => holds.onHoldEnd(hold, event)),

      emitting: hear((event) => {
        enterListeners(event.name, event.target);
        animations.onEmit(event);
      }),
      emitted: () => causes.exit(),
      relaying: enterListeners,
      relayed: () => causes.exit(),
      recycling: () => causes.enter(RECYCLE),
      recycled: () => causes.exit(),

      requested: hear((actor, move) => actors.onRequest(actor, move)),
      threw: (error) => actors.onThrow(error),
      enter: hear((actor, event) => actors.onEnter(actor, event)),
      exit: hear((actor, event) => actors.onExit(actor, event)),
      refused: hear((actor, event) => actors.onRefused(actor, event)),
      frozen: hear((actor, count) => actors.onFreeze(actor, count)),

      scriptStarted: hear(() => notebook.catchUp()),
      ticked: hear(() => notebook.catchUp()),
      checkpointed: (moment) => this.onCheckpoint(moment),
      rewritten: hear((moment) => this.onRewrite(moment)),
    };
  }

  private onCheckpoint(moment: object): void {
    this.bookmarks.set(moment, this.notebook.journal.bookmark());
    this.actors.onCheckpoint();
  }

  private onRewrite(moment: object): void {
    const { notebook } = this;
    for (const notes of [this.animations, this.holds, this.actors]) notes.onRewrite();
    notebook.landing = {
      frame: notebook.stage.frame,
      nextOrder: notebook.stage.roster.nextOrder,
      live: this.survey(),
      bookmark: this.bookmarks.get(moment),
    };
    if (!this.previewing) notebook.catchUp();
  }

  private survey(): Landing['live'] {
    const animations = this.spans.survey();
    const live = new Map<Span, boolean>();
    for (const [{ clock }, span] of animations) if (span.track.shown) live.set(span, clock.stopped);
    for (const span of this.holdSpans.survey(animations, this.notebook.stage.frame))
      if (span.track.shown) live.set(span, false);
    return live;
  }
}
