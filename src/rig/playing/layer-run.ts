import type { Scope } from '../../runtime/context.js';
import type { Phase } from '../../runtime/leaf.js';
import { type Mode, SEEK } from '../../runtime/modes.js';
import { type Opening, Run } from '../../runtime/run.js';
import type { Undone } from '../../runtime/undone.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { Travel } from '../model/root-path.js';
import type { Voice } from '../posing/voice.js';
import { findPose, poseOf } from '../posing/poses.js';
import type { Binding, LayerAction } from './layer-action.js';
import { loopPlaceOf } from './loops.js';
import { RootMotion, type RootState } from './root-motion.js';
import { isKeptFrom } from './take.js';
import { type Tenant, Tenure, type TenureState } from './tenure.js';

export interface LayerRunState<Own> extends TenureState {
  /** How many of the action's marks are behind it. */
  readonly played: number;
  readonly root: RootState | undefined;
  readonly own: Own;
}

/** Plays a motion or a blend: its marks, its time and its root motion. Its `Tenure` has the layer. */
export abstract class LayerRun<Action extends LayerAction, Own>
  extends Run<LayerRunState<Own>>
  implements Tenant
{
  readonly action: Action;
  readonly animation: AnimationCore;
  elapsed = 0;
  time = 0;
  timePerUnit = 1;
  protected root: RootMotion | undefined = undefined;
  private played = 0;
  private phase: Phase = 'waiting';
  private readonly tenure: Tenure;
  private isStopped = false;
  private bound: Binding | undefined = undefined;

  constructor(action: Action, scope: Scope) {
    super(scope);
    this.action = action;
    this.animation = scope.animation as AnimationCore;
    this.tenure = new Tenure(this);
  }

  abstract contents(): Pick<Voice, 'clips' | 'period' | 'loops'>;

  /** Reads what it needs of the target, to play from its beginning. */
  protected abstract start(): void;

  /** Reads the target again, before it moves on. */
  protected steer(): void {}

  abstract moveTo(elapsed: number, isUndoing: boolean): void;

  /** Writes how far its clips have carried the root by `time`. */
  protected abstract findTravel(travel: Travel): void;

  protected abstract saveOwn(): Own;

  protected abstract loadOwn(own: Own): void;

  get binding(): Binding {
    const { action, scope } = this;
    const stage = scope.animation.stage as StageCore;
    return (this.bound ??= action.bind(poseOf(action.what, stage, scope.target)));
  }

  protected get wraps(): boolean {
    return this.tenure.take?.wraps === true;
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
    const { animation, scope } = this;
    const { take } = this.tenure;
    if (!take) return false;
    return undoes || (scope.slope === undefined && !take.followsStep && animation.now > take.zero);
  }

  private emit(name: string, forward: boolean): void {
    const { scope, length } = this;
    // An event at time 0 is an instant, and so comes just before the step begins.
    const isSilent =
      this.phase === 'waiting' && forward
        ? isKeptFrom(this.binding.layer, this.animation, loopPlaceOf(scope, length))
        : !this.tenure.isOwner;
    if (isSilent) return;
    scope.catchUp(SEEK);
    if (!this.isStopped) scope.animation.emit(name, undefined, scope.target);
  }

  // Beginning and ending

  private begin(): void {
    const { scope, tenure } = this;
    const place = loopPlaceOf(scope, this.length);
    tenure.ask(place);
    if (this.isStopped) return;
    this.start();
    this.moveTo(0, false);
    tenure.begin(place);
    const travels = !tenure.isLost && this.binding.root !== undefined;
    this.root = travels ? new RootMotion(scope) : undefined;
    this.enter();
  }

  /** Comes in at its end, or at its beginning again. */
  private comeBack(forward: boolean): void {
    if (forward) this.tenure.coverOwnSteps(1);
    this.moveTo(forward ? 0 : this.length, false);
    this.enter();
  }

  private enter(): void {
    this.phase = 'running';
    this.attach();
    if (this.tenure.isOwner) this.tenure.install();
  }

  private leave(forward: boolean, mode: Mode): void {
    this.show(forward ? this.length : 0, mode, true);
    if (this.isStopped) return;
    this.root?.forgetBase();
    this.withdraw();
    this.phase = forward ? 'ended' : 'waiting';
    this.tenure.leave(forward, mode);
  }

  /** With nothing to fade from, a new pose or a seek to the start shows its first frame. */
  override open(why: Opening): void {
    if (why !== 'play' || this.action.settings.fade > 0 || this.phase !== 'waiting') return;
    const { layer, pose } = this.binding;
    const isSeeking = pose.stage.acting.animation === this.animation && this.animation.now === 0;
    if (layer.owner || !(isSeeking || (layer.isBase && !layer.voice))) return;
    this.start();
    this.moveTo(0, false);
    this.tenure.preview();
  }

  // Moving

  override settle(): boolean {
    return this.phase === 'running' && this.tenure.isOwner;
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    if (this.phase !== 'running') return;
    const elapsed = this.scope.localTime(this.animation.now);
    this.show(Math.min(Math.max(elapsed, 0), this.length), mode, isCatchUp);
  }

  private show(elapsed: number, mode: Mode, isCatchUp: boolean): void {
    const { root, tenure } = this;
    const { isOwner } = tenure;
    // One that has lost its layer adds no more, but going back still takes away what it added.
    if (!isOwner && !(mode.undoes && root && elapsed < root.elapsed)) return;
    if (!mode.undoes) root?.steer();
    if (!mode.undoes && !isCatchUp) this.steer();
    this.moveTo(elapsed, mode.undoes);
    if (isOwner) tenure.moveLayer(isCatchUp);
    if (!root) return;
    this.animation.touch();
    if (mode.undoes) root.unwindTo(elapsed);
    root.elapsed = elapsed;
    this.findTravel(root.travel);
    root.write();
  }

  catchUp(): void {
    this.animation.touch();
    this.render(SEEK, true);
  }

  // Its life

  override attach(): void {
    if (this.phase !== 'running') return;
    const { layer } = this.binding;
    layer.rivals.push(this.tenure);
    if (this.tenure.isOwner && layer.voice && !layer.ending) layer.mover ??= this.tenure;
    this.root?.join();
  }

  private withdraw(): void {
    const layer = this.bound?.layer;
    if (!layer?.rivals.includes(this.tenure)) return;
    layer.rivals.splice(layer.rivals.indexOf(this.tenure), 1);
    if (layer.mover === this.tenure) layer.mover = undefined;
    this.root?.leave();
  }

  override cutShort(): void {
    if (this.bound?.layer.mover === this.tenure) this.tenure.coast('cancelled');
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
    const { played, root } = this;
    const { take, isLost, covers } = this.tenure;
    return { played, take, isLost, covers, root: root?.save(), own: this.saveOwn() };
  }

  load(state: LayerRunState<Own>): void {
    const { played, root, own } = state;
    const last = this.action.marks
      .slice(0, played)
      .findLast(({ does }) => typeof does === 'string');
    this.played = played;
    this.phase = !last ? 'waiting' : last.does === 'begin' ? 'running' : 'ended';
    this.tenure.load(state);
    this.root = root && new RootMotion(this.scope, root);
    this.loadOwn(own);
  }
}
