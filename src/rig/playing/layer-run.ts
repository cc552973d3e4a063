import type { Scope } from '../../runtime/context.js';
import type { Phase } from '../../runtime/leaf.js';
import { type Mode, SEEK } from '../../runtime/modes.js';
import { type Opening, Run } from '../../runtime/run.js';
import type { Undone } from '../../runtime/undone.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { Travel } from '../model/root-path.js';
import type { Ending, Voice } from '../posing/voice.js';
import { NO_VOICES } from '../posing/voice.js';
import type { Rival } from '../posing/layer.js';
import { findPose, poseOf } from '../posing/poses.js';
import type { Binding, LayerAction } from './layer-action.js';
import { loopPlaceOf } from './loops.js';
import { RootMotion, type RootState } from './root-motion.js';
import { type Take, isKeptFrom, takeOf } from './take.js';

export interface LayerRunState<Own> {
  /** How many of the action's marks are behind it. */
  readonly played: number;
  readonly take: Take | undefined;
  readonly isLost: boolean;
  readonly covers: number;
  readonly root: RootState | undefined;
  readonly own: Own;
}

/** Plays a motion or a blend: takes its layer, moves it on each tick, and leaves it to coast. */
export abstract class LayerRun<Action extends LayerAction, Own>
  extends Run<LayerRunState<Own>>
  implements Rival
{
  readonly action: Action;
  readonly animation: AnimationCore;
  /** Units since its beginning, as of its last move. */
  protected elapsed = 0;
  /** The time of its voice at that moment, and what that gains in a unit of `elapsed`. */
  protected time = 0;
  protected timePerUnit = 1;
  protected root: RootMotion | undefined = undefined;
  private played = 0;
  private phase: Phase = 'waiting';
  /** Undefined until it begins, and in a pass that never gets the layer. */
  private take: Take | undefined = undefined;
  private isLost = false;
  /** How many later steps of its own animation have taken the layer. Undoing them gives it back. */
  private covers = 0;
  private isStopped = false;
  private bound: Binding | undefined = undefined;

  constructor(action: Action, scope: Scope) {
    super(scope);
    this.action = action;
    this.animation = scope.animation as AnimationCore;
  }

  /** What it shows, at the present `time`. */
  protected abstract contents(): Pick<Voice, 'clips' | 'period' | 'loops'>;

  /** Reads what it needs of the target, to play from its beginning. */
  protected abstract start(): void;

  /** Reads the target again, before it moves on. */
  protected steer(): void {}

  /** Sets `elapsed` and `time`. */
  protected abstract moveTo(elapsed: number, isUndoing: boolean): void;

  /** Writes how far its clips have carried the root by `time`. */
  protected abstract findTravel(travel: Travel): void;

  protected abstract saveOwn(): Own;

  protected abstract loadOwn(own: Own): void;

  protected get binding(): Binding {
    const { action, scope } = this;
    const stage = scope.animation.stage as StageCore;
    return (this.bound ??= action.bind(poseOf(action.what, stage, scope.target)));
  }

  protected get wraps(): boolean {
    return this.take?.wraps === true;
  }

  get length(): number {
    return this.action.length;
  }

  override get ahead(): number {
    const { marks } = this.action;
    return this.played < marks.length ? marks[this.played]!.key : Infinity;
  }

  override get behind(): number {
    return this.played > 0 ? this.action.marks[this.played - 1]!.key : -Infinity;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { does } = this.action.marks[forward ? this.played++ : --this.played]!;
    if (typeof does === 'object') {
      if (mode.fires) this.emit(does.emit, forward);
    } else if (this.phase === 'running') this.leave(forward, mode);
    else if (forward && !this.isComingRound(mode)) this.begin();
    else this.comeBack(forward);
    return undefined;
  }

  /** It has begun before, and that still stands: a scrub goes round, or a yoyo's return is undone. */
  private isComingRound({ undoes }: Mode): boolean {
    const { take, animation, scope } = this;
    if (!take) return false;
    return undoes || (scope.slope === undefined && !take.followsStep && animation.now > take.zero);
  }

  private emit(name: string, forward: boolean): void {
    const { scope, length } = this;
    // An event at time 0 is an instant, and so comes just before the step begins.
    const isSilent =
      this.phase === 'waiting' && forward
        ? isKeptFrom(this.binding.layer, this.animation, loopPlaceOf(scope, length))
        : !this.isOwner;
    if (isSilent) return;
    scope.catchUp(SEEK);
    if (!this.isStopped) scope.animation.emit(name, undefined, scope.target);
  }

  // Taking and leaving the layer

  private begin(): void {
    const { scope, animation, action } = this;
    const { layer, root } = this.binding;
    const place = loopPlaceOf(scope, this.length);
    this.isLost = isKeptFrom(layer, animation, place);
    if (!this.isLost) layer.owner?.catchUp();
    if (this.isStopped) return;
    this.covers = 0;
    this.take = this.root = undefined;
    this.start();
    this.moveTo(0, false);
    if (!this.isLost) {
      this.take = takeOf(layer, scope, action, place);
      if (root !== undefined) this.root = new RootMotion(scope);
      this.coverOwnSteps(1);
    }
    this.enter();
  }

  /** Comes in at its end, or at its beginning again. */
  private comeBack(forward: boolean): void {
    if (forward) this.coverOwnSteps(1);
    this.moveTo(forward ? 0 : this.length, false);
    this.enter();
  }

  private enter(): void {
    this.phase = 'running';
    this.attach();
    if (this.isOwner) this.install();
  }

  private install(): void {
    const { layer } = this.binding;
    const { outgoing, fade, isNextPass } = this.take!;
    for (const rival of layer.rivals) if (rival.animation !== this.animation) rival.lose();
    layer.take(this, outgoing, this.voice(fade), this.age());
    if (!isNextPass) layer.lastTick.forgetVoice();
  }

  private voice(fade: number): Voice {
    const { pose, root } = this.binding;
    const { clips, period, loops } = this.contents();
    return {
      clips,
      period,
      time: this.time,
      rate: this.timePerUnit * (this.scope.slope ?? 1),
      loops,
      root: root === undefined ? undefined : pose.rig.skeleton.names[root],
      fade,
      faded: 0,
    };
  }

  private age(): number {
    const { followsStep, zero, pace } = this.take!;
    return followsStep ? zero + this.elapsed / pace : Math.max(this.animation.now - zero, 0);
  }

  private leave(forward: boolean, mode: Mode): void {
    this.show(forward ? this.length : 0, mode, true);
    if (this.isStopped) return;
    this.root?.forgetBase();
    this.withdraw();
    this.phase = forward ? 'ended' : 'waiting';
    const { take } = this;
    if (!take) return;
    // A yoyo that comes home has played to an end, unless an earlier step of its own is next.
    const isUndone = !forward && !take.isNextPass && (mode.undoes || take.followsStep);
    if (this.isOwner && isUndone) this.binding.layer.giveBack(take.before, this.animation);
    else if (this.isOwner) this.end(forward, mode);
    if (!forward) this.coverOwnSteps(-1);
  }

  private coverOwnSteps(change: 1 | -1): void {
    const { rivals } = this.binding.layer;
    for (const rival of rivals) if (rival.animation === this.animation) rival.cover(change);
  }

  private end(forward: boolean, mode: Mode): void {
    const { layer } = this.binding;
    const { isNextPass, hasNextPass } = this.take!;
    const undoesPass = !forward && mode.undoes && isNextPass;
    // What is left is the end of the pass before.
    if (undoesPass && this.action.length > 0) {
      this.moveTo(this.length, false);
      layer.voice!.time = this.time;
    }
    this.coast(undoesPass || hasNextPass ? 'looping' : 'finished');
  }

  private coast(cause: Ending['cause']): void {
    const fadeOut = this.action.settings.fadeOut / this.take!.pace;
    this.binding.layer.end(cause, fadeOut, this.animation);
  }

  /** With nothing to fade from, a new pose or a seek to the start shows its first frame. */
  override open(why: Opening): void {
    if (why !== 'play' || this.action.settings.fade > 0 || this.phase !== 'waiting') return;
    const { layer, pose } = this.binding;
    const isSeeking = pose.stage.acting.animation === this.animation && this.animation.now === 0;
    if (layer.owner || !(isSeeking || (layer.isBase && !layer.voice))) return;
    this.start();
    this.moveTo(0, false);
    layer.take(this, NO_VOICES, this.voice(0), 0);
    layer.lastTick.forget();
    layer.end('cancelled', 0, this.animation);
  }

  // Moving

  override settle(): boolean {
    return this.phase === 'running' && this.isOwner;
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    if (this.phase !== 'running') return;
    const elapsed = this.scope.localTime(this.animation.now);
    this.show(Math.min(Math.max(elapsed, 0), this.length), mode, isCatchUp);
  }

  private show(elapsed: number, mode: Mode, isCatchUp: boolean): void {
    const { root, isOwner } = this;
    // One that has lost its layer adds no more, but going back still takes away what it added.
    if (!isOwner && !(mode.undoes && root && elapsed < root.elapsed)) return;
    if (!mode.undoes) root?.steer();
    if (!mode.undoes && !isCatchUp) this.steer();
    this.moveTo(elapsed, mode.undoes);
    if (isOwner && this.animation.isSkipping) this.skipAge();
    if (isOwner) this.moveLayer(isCatchUp);
    if (!root) return;
    this.animation.touch();
    if (mode.undoes) root.unwindTo(elapsed);
    root.elapsed = elapsed;
    this.findTravel(root.travel);
    root.write();
  }

  /** A move that is entered part-way still fades in from there. */
  private skipAge(): void {
    const take = this.take!;
    if (!take.followsStep)
      this.take = { ...take, zero: this.animation.now - this.binding.layer.age };
  }

  private moveLayer(isCatchUp: boolean): void {
    const { layer, pose } = this.binding;
    const { lastTick } = layer;
    const { slope } = this.scope;
    // Going back into a race resumes a step that had been cut short.
    if (layer.mover !== this) this.install();
    const voice = layer.voice!;
    const age = this.age();
    const aged = age - layer.age;
    const moved = this.time - voice.time;
    lastTick.open();
    lastTick.age += aged;
    lastTick.time += moved;
    if (slope !== undefined) voice.rate = this.timePerUnit * slope;
    else if (aged > 0 && !isCatchUp) voice.rate = moved / aged;
    voice.time = this.time;
    layer.age = age;
    layer.outgoing = this.take!.outgoing;
    pose.noteChange();
  }

  // What the others on its layer ask of it

  get isOwner(): boolean {
    return !this.isLost && this.covers === 0;
  }

  catchUp(): void {
    this.animation.touch();
    this.render(SEEK, true);
  }

  lose(): void {
    this.isLost = true;
    this.animation.touch();
  }

  cover(change: 1 | -1): void {
    this.covers = Math.max(this.covers + change, 0);
    if (!this.isOwner) return;
    this.moveTo(this.scope.localTime(this.animation.now), true);
    this.install();
  }

  // Its life

  override attach(): void {
    if (this.phase !== 'running') return;
    const { layer } = this.binding;
    layer.rivals.push(this);
    if (this.isOwner && layer.voice && !layer.ending) layer.mover ??= this;
    this.root?.join();
  }

  private withdraw(): void {
    const layer = this.bound?.layer;
    if (!layer?.rivals.includes(this)) return;
    layer.rivals.splice(layer.rivals.indexOf(this), 1);
    if (layer.mover === this) layer.mover = undefined;
    this.root?.leave();
  }

  override cutShort(): void {
    if (this.bound?.layer.mover === this) this.coast('cancelled');
  }

  override detach(ending: boolean): void {
    if (ending) this.cutShort();
    this.isStopped = true;
    this.withdraw();
    this.phase = 'ended';
  }

  override cleanUp(): void {
    const { animation, scope, action } = this;
    // Not through its binding, which a step that was restored as ended has never made.
    const layers = findPose(animation.stage as StageCore, scope.target)?.layers;
    layers?.find(({ setup }) => setup.name === action.settings.layer)?.outlive(animation);
  }

  save(): LayerRunState<Own> {
    const { played, take, isLost, covers, root } = this;
    return { played, take, isLost, covers, root: root?.save(), own: this.saveOwn() };
  }

  load({ played, take, isLost, covers, root, own }: LayerRunState<Own>): void {
    const last = this.action.marks
      .slice(0, played)
      .findLast(({ does }) => typeof does === 'string');
    this.played = played;
    this.phase = !last ? 'waiting' : last.does === 'begin' ? 'running' : 'ended';
    this.take = take;
    this.isLost = isLost;
    this.covers = covers;
    this.root = root && new RootMotion(this.scope, root);
    this.loadOwn(own);
  }
}
