import type { Scope } from '../../runtime/context.js';
import type { Mode } from '../../runtime/modes.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { Rival } from '../posing/layer.js';
import { type Ending, NO_VOICES, type Voice } from '../posing/voice.js';
import type { Binding, LayerAction } from './layer-action.js';
import type { LoopPlace } from './loops.js';
import { type Take, isKeptFrom, takeOf } from './take.js';

/** What a tenure needs of its step. */
export interface Tenant {
  readonly action: LayerAction;
  readonly scope: Scope;
  readonly binding: Binding;
  /** Units since its beginning, as of its last move. */
  readonly elapsed: number;
  /** The time of its voice at that moment, and what that gains in a unit of `elapsed`. */
  readonly time: number;
  readonly timePerUnit: number;
  /** What it shows, at the present `time`. */
  contents(): Pick<Voice, 'clips' | 'period' | 'loops'>;
  /** Sets `elapsed` and `time`. */
  moveTo(elapsed: number, isUndoing: boolean): void;
  /** Shows itself as of the present instant. */
  catchUp(): void;
}

export interface TenureState {
  /** Undefined until the step begins, and in a pass that never gets the layer. */
  readonly take: Take | undefined;
  readonly isLost: boolean;
  /** How many later steps of its own animation have taken the layer. Undoing them gives it back. */
  readonly covers: number;
}

/** One step's hold on its layer: takes it, moves it on each tick, loses it, or leaves it to coast. */
export class Tenure implements Rival, TenureState {
  readonly animation: AnimationCore;
  take: Take | undefined = undefined;
  isLost = false;
  covers = 0;
  private readonly step: Tenant;

  constructor(step: Tenant) {
    this.step = step;
    this.animation = step.scope.animation as AnimationCore;
  }

  // Taking the layer

  /** Finds whether the step may have the layer, and if so brings its owner up to this instant. */
  ask(place: LoopPlace): void {
    const { layer } = this.step.binding;
    this.isLost = isKeptFrom(layer, this.animation, place);
    if (!this.isLost) layer.owner?.catchUp();
  }

  /** Notes what the step finds on the layer, after `ask`. */
  begin(place: LoopPlace): void {
    const { binding, scope, action } = this.step;
    this.covers = 0;
    this.take = this.isLost ? undefined : takeOf(binding.layer, scope, action, place);
    if (this.take) this.coverOwnSteps(1);
  }

  /** Puts the step's voice on the layer. */
  install(): void {
    const { layer } = this.step.binding;
    const { outgoing, fade, isNextPass } = this.take!;
    for (const rival of layer.rivals) if (rival.animation !== this.animation) rival.lose();
    layer.take(this, outgoing, this.voice(fade), this.age());
    if (!isNextPass) layer.lastTick.forgetVoice();
  }

  /** Shows the step's voice before it has begun, and leaves the layer free. */
  preview(): void {
    const { layer } = this.step.binding;
    layer.take(this, NO_VOICES, this.voice(0), 0);
    layer.lastTick.forget();
    layer.end('cancelled', 0, this.animation);
  }

  coverOwnSteps(change: 1 | -1): void {
    const { rivals } = this.step.binding.layer;
    for (const rival of rivals) if (rival.animation === this.animation) rival.cover(change);
  }

  private voice(fade: number): Voice {
    const { step } = this;
    const { pose, root } = step.binding;
    const { clips, period, loops } = step.contents();
    return {
      clips,
      period,
      time: step.time,
      rate: step.timePerUnit * (step.scope.slope ?? 1),
      loops,
      root: root === undefined ? undefined : pose.rig.skeleton.names[root],
      fade,
      faded: 0,
    };
  }

  private age(): number {
    const { followsStep, zero, pace } = this.take!;
    return followsStep ? zero + this.step.elapsed / pace : Math.max(this.animation.now - zero, 0);
  }

  // Moving it

  /** Brings the layer to the step's time. */
  moveLayer(isCatchUp: boolean): void {
    const { step } = this;
    const { layer, pose } = step.binding;
    const { lastTick } = layer;
    const { slope } = step.scope;
    if (this.animation.skipsTo !== undefined) this.skipAge();
    // Going back into a race resumes a step that had been cut short.
    if (layer.mover !== this) this.install();
    const voice = layer.voice!;
    const age = this.age();
    const aged = age - layer.age;
    const moved = step.time - voice.time;
    lastTick.open();
    lastTick.age += aged;
    lastTick.time += moved;
    if (slope !== undefined) voice.rate = step.timePerUnit * slope;
    else if (aged > 0 && !isCatchUp) voice.rate = moved / aged;
    voice.time = step.time;
    layer.age = age;
    layer.outgoing = this.take!.outgoing;
    pose.noteChange();
  }

  /** A move that is entered part-way still fades in from there. */
  private skipAge(): void {
    const take = this.take!;
    if (!take.followsStep)
      this.take = { ...take, zero: this.animation.now - this.step.binding.layer.age };
  }

  // Leaving it

  /** The step has gone out at its end, or back out at its beginning. */
  leave(forward: boolean, mode: Mode): void {
    const { take } = this;
    if (!take) return;
    // A yoyo that comes home has played to an end, unless an earlier step of its own is next.
    const isUndone = !forward && !take.isNextPass && (mode.undoes || take.followsStep);
    if (this.isOwner && isUndone) this.step.binding.layer.giveBack(take.before, this.animation);
    else if (this.isOwner) this.end(forward, mode);
    if (!forward) this.coverOwnSteps(-1);
  }

  private end(forward: boolean, mode: Mode): void {
    const { step } = this;
    const { isNextPass, hasNextPass } = this.take!;
    const undoesPass = !forward && mode.undoes && isNextPass;
    // What is left is the end of the pass before.
    if (undoesPass && step.action.length > 0) {
      step.moveTo(step.action.length, false);
      step.binding.layer.voice!.time = step.time;
    }
    this.coast(undoesPass || hasNextPass ? 'looping' : 'finished');
  }

  coast(cause: Ending['cause']): void {
    const { action, binding } = this.step;
    binding.layer.end(cause, action.settings.fadeOut / this.take!.pace, this.animation);
  }

  // What the others on its layer ask of it

  get isOwner(): boolean {
    return !this.isLost && this.covers === 0;
  }

  catchUp(): void {
    this.step.catchUp();
  }

  lose(): void {
    this.isLost = true;
    this.animation.touch();
  }

  cover(change: 1 | -1): void {
    this.covers = Math.max(this.covers + change, 0);
    if (!this.isOwner) return;
    this.step.moveTo(this.step.scope.localTime(this.animation.now), true);
    this.install();
  }

  load({ take, isLost, covers }: TenureState): void {
    this.take = take;
    this.isLost = isLost;
    this.covers = covers;
  }
}
