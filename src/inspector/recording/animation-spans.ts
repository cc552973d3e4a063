import type { ActionCore } from '../../actions/action.js';
import { type ActorCore, castOf } from '../../actor/actor-core.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { Span } from '../entry.js';
import { summarize } from './summary.js';
import type { Tracks } from './tracks.js';

/** Gives each animation a span, and knows which of them are actors' moves. */
export class AnimationSpans {
  private readonly byAnimation = new WeakMap<AnimationCore, Span>();
  private readonly byActor = new WeakMap<ActorCore, Span>();
  private readonly stage: StageCore;
  private readonly tracks: Tracks;

  constructor(stage: StageCore, tracks: Tracks) {
    this.stage = stage;
    this.tracks = tracks;
  }

  /** Makes one if it has none. */
  of(animation: AnimationCore): Span {
    let span = this.find(animation);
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
    this.byAnimation.set(animation, span);
    if (actor) this.byActor.set(actor, span);
    return span;
  }

  find(animation: AnimationCore): Span | undefined {
    return this.byAnimation.get(animation);
  }

  /** That of the actor's newest move. */
  ofMove(actor: ActorCore): Span | undefined {
    return this.byActor.get(actor);
  }

  /** The actor whose move this animation is, if any. */
  actorOf({ target, extras }: AnimationCore): ActorCore | undefined {
    const actors = castOf(this.stage)?.byTarget.get(target);
    return actors?.find(({ playOptions }) => playOptions.onEnd === extras?.options?.onEnd);
  }

  /** The spans of all that is playing, as a rollback has left it. */
  survey(): Map<AnimationCore, Span> {
    const live = new Map<AnimationCore, Span>();
    for (const animation of this.stage.roster.all) {
      if (!animation.isLive) continue;
      const span = this.of(animation);
      const actor = this.actorOf(animation);
      if (actor) this.byActor.set(actor, span);
      live.set(animation, span);
    }
    return live;
  }
}
