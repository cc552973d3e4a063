import type { AnimationCore } from '../stage/animation-core.js';
import type { GroupCore } from '../stage/group-core.js';
import type { StageCore } from '../stage/stage-core.js';
import { Cast, type CastMember } from './cast.js';
import { createEffects, setHitStop } from './effects.js';
import type { ActorEvents } from './events.js';
import { actionOf, frameShown, hasBegun, markAsMove, moveTime, skipTo } from './move-animation.js';
import type { Rule } from './moves.js';
import { type PassedHold, withHeard } from './passed-holds.js';
import { type ActorState, NONE, clearPlay } from './state.js';

interface Entrance {
  readonly move: Rule;
  readonly frames: number | undefined;
  /** Where in the move it begins, in units. */
  readonly time: number;
  readonly passedHolds?: readonly PassedHold[];
}

/** No closure over the actor, which an ended animation would keep alive. */
function noteHeard(animation: AnimationCore): void {
  const actors = castFor(animation.stage as StageCore).byTarget.get(animation.target);
  const state = actors?.find((actor) => actor.state.animation === animation)?.edit();
  if (state) state.passedHolds = withHeard(state.passedHolds, animation);
}

const castFor = (stage: StageCore): Cast<MovePlayer> =>
  (stage.cast ??= new Cast()) as Cast<MovePlayer>;

/** The half of an actor that enters, times and exits its moves. `ActorCore` adds the half that chooses them. */
export abstract class MovePlayer implements CastMember {
  readonly stage: StageCore;
  readonly cast: Cast<MovePlayer>;
  readonly target: object;
  readonly group: GroupCore | undefined;
  state: Readonly<ActorState>;
  /** Made when the game first asks for it. */
  effects: GroupCore | undefined = undefined;
  readonly playOptions: { onEnd: () => void } = { onEnd: () => this.noticeEnd() };
  /** Counts `putAtRest`, which a listener may call in the middle of a decision, and so void it. */
  protected restCount = 0;
  /** The copy of `state` in the last checkpoint, for as long as it is still true. */
  private saved: Readonly<ActorState> | undefined = undefined;

  constructor(stage: StageCore, target: object, group: GroupCore | undefined, state: ActorState) {
    this.stage = stage;
    this.cast = castFor(stage);
    this.target = target;
    this.group = group;
    this.state = state;
  }

  abstract beginTick(): void;
  abstract closeTick(): () => void;
  abstract putAtRest(): void;
  abstract dispose(): void;
  protected abstract announce<Kind extends keyof ActorEvents>(
    kind: Kind,
    move: Rule,
    reason: ActorEvents[Kind]['reason'],
  ): void;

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
    if (saved.animation) markAsMove(saved.animation, saved.move!, noteHeard);
    // The save may know nothing of the group, if that was made later or was empty.
    if (this.effects) setHitStop(this.effects, saved.frozen);
  }

  ensureEffects(): GroupCore {
    if (this.effects) return this.effects;
    this.effects = createEffects(this.stage, this.group);
    setHitStop(this.effects, this.state.frozen);
    return this.effects;
  }

  /** After a change of speed or freeze. Within a tick, that waits for the tick's end. */
  retime(): void {
    const { stage, cast } = this;
    if (this.state.disposed) return;
    if (stage.isTicking && !cast.isDeciding) return void cast.pending.add(this);
    const state = this.edit();
    const { animation } = state;
    state.frozen = state.frozenUntil > stage.frame;
    if (state.frozen) cast.pending.add(this);
    if (this.effects) setHitStop(this.effects, state.frozen);
    const speed = state.frozen ? 0 : state.speed;
    if (!animation || animation.speed === speed) return;
    if (animation.isLive && moveTime(state) === 0) state.hasBegun = hasBegun(state);
    animation.speed = speed;
  }

  // Changing its move

  /** Between ticks. Requests made by the listeners meanwhile wait, as they do at a tick's end. */
  atOnce(work: () => void): void {
    const { cast, stage } = this;
    const { isDeciding } = cast;
    stage.guard.perform(() => {
      cast.isDeciding = isDeciding || !stage.isTicking;
      stage.isolate(work);
      cast.isDeciding = isDeciding;
    });
  }

  /** Whether no listener has disposed of it, or put it at rest, since `restCount` was read. */
  protected stands(restCount: number): boolean {
    return restCount === this.restCount && !this.state.disposed;
  }

  enterRest(): void {
    this.enter({ move: this.state.rest, frames: undefined, time: 0 }, 'followed');
  }

  enter(
    { move, frames, time, passedHolds = NONE }: Entrance,
    reason: ActorEvents['enter']['reason'],
  ): void {
    const { restCount } = this;
    const state = this.edit();
    clearPlay(state);
    state.move = move;
    state.frames = frames;
    state.passedHolds = passedHolds;
    state.entered = true;
    if (move === state.rest) state.restFailed = false;
    this.animateFrom(time);
    if (this.stands(restCount)) this.announce('enter', move, reason);
  }

  /** Gives the move a new animation, at a time in units, in place of any that it has. */
  animateFrom(time: number): void {
    const { stage, restCount } = this;
    const state = this.edit();
    const old = state.animation;
    state.animation = undefined;
    // Taken back first, so that a `to` starts from the same value again.
    if (old) stage.isolate(() => skipTo(old, 0));
    // The old one is still there, so that an opening `from` can keep its goal.
    stage.isolate(() => this.adopt(this.play(), restCount));
    old?.cancel();
    const animation = state.animation as AnimationCore | undefined;
    if (animation) stage.isolate(() => skipTo(animation, time, state.passedHolds));
    if (!this.stands(restCount)) return;
    // A seek that failed has already ended the move.
    state.boxesTriedTo = state.move?.boxes.size ? frameShown(state) : 0;
    if (!animation) this.cast.pending.add(this);
    this.retime();
  }

  private play(): AnimationCore {
    const { stage, state } = this;
    const action = actionOf(state, stage.scheduler.tickLength);
    return stage.play(this.target, action, this.playOptions, this.group);
  }

  /** A setter that an opening `from` writes to may already have ended the move. */
  private adopt(animation: AnimationCore, restCount: number): void {
    if (!this.stands(restCount)) animation.cancel();
    if (!animation.isLive) return;
    markAsMove(animation, this.state.move!, noteHeard);
    this.edit().animation = animation;
  }

  /** Cleanups, then `exit` values, then the event. `ifLive` is the reason if the move is cut short. */
  exit(ifLive: 'interrupted' | 'cancelled' | 'disposed'): void {
    const { stage, target } = this;
    const state = this.edit();
    const { move, animation } = state;
    if (!state.entered) return;
    const reason = animation?.isLive ? ifLive : ((animation?.state ?? 'failed') as 'failed');
    state.entered = false;
    state.animation = undefined;
    if (reason === 'failed' && move === state.rest) state.restFailed = true;
    animation?.cancel();
    if (move!.exit && !stage.isReleased(target)) {
      stage.isolate(() => stage.play(target, move!.exit).finish());
    }
    this.announce('exit', move!, reason);
    // A cleanup or a listener may have put it at rest.
    if (state.entered) return;
    clearPlay(state);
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
}
