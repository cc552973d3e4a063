import type { Scope } from '../runtime/context.js';
import { instantKey } from '../runtime/keys.js';
import type { Phase } from '../runtime/leaf.js';
import { DETOUR, type Mode } from '../runtime/modes.js';
import { type Opening, type PlayableAction, Run } from '../runtime/run.js';
import { isInEndlessLoop } from '../runtime/repeat-run.js';
import type { Undone } from '../runtime/undone.js';
import { type Condition, type Listening, holdsOf } from './holds.js';

export interface HoldState {
  readonly phase: Phase;
  readonly length: number;
  readonly isOpened: boolean;
}

interface HoldAction extends PlayableAction {
  readonly condition: Condition;
}

/** A step with a mark at its start, whose length is Infinity until it has heard what it waits for. */
export class HoldRun extends Run<HoldState> implements Listening {
  readonly action: HoldAction;
  length: number = Infinity;
  listensSince: number | undefined = undefined;
  /** Set from when it hears until `passHolds`, which follows before anything else can see it. */
  hasHeard = false;
  private phase: Phase = 'waiting';
  /** It opens its action, so it listens before its start is reached. */
  private isOpened = false;

  constructor(action: HoldAction, scope: Scope) {
    super(scope);
    this.action = action;
  }

  get condition(): Condition {
    return this.action.condition;
  }

  override get isEndless(): boolean {
    return false;
  }

  override get ahead(): number {
    if (this.phase === 'running') return instantKey(this.length);
    return this.phase === 'waiting' ? 0 : Infinity;
  }

  override get behind(): number {
    if (this.phase === 'running') return 0;
    return this.phase === 'ended' ? instantKey(this.length) : -Infinity;
  }

  override get isHolding(): boolean {
    return this.length === Infinity && (this.phase === 'running' || this.isOpened);
  }

  override get hasLearnt(): boolean {
    return this.length < Infinity;
  }

  override open(why: Opening): void {
    if (this.phase !== 'waiting') return;
    this.isOpened = why === 'play';
    this.attach();
  }

  override cross(forward: boolean, mode: Mode): Undone {
    if (this.phase === 'running') this.phase = forward ? 'ended' : 'waiting';
    else this.phase = 'running';
    this.isOpened = false;
    if (!forward && mode !== DETOUR) this.length = Infinity;
    else if (this.scope.animation.isFinishing && this.isSkippable) this.length = 0;
    this.attach();
    return undefined;
  }

  override passHolds(): boolean {
    if (!this.hasHeard) return false;
    this.hasHeard = false;
    if (!this.isHolding) return false;
    this.endNow();
    this.phase = 'ended';
    return true;
  }

  override enterQuietly(): void {
    if (!this.isOpened) return;
    this.phase = 'running';
    this.isOpened = false;
  }

  /** Passing the holds of an endless loop brings no end nearer, and may go on for ever in no time. */
  private get isSkippable(): boolean {
    return this.isHolding && !isInEndlessLoop(this.scope);
  }

  override skipHold(): void {
    if (this.isSkippable) this.endNow();
  }

  private endNow(): void {
    const { scope } = this;
    this.length = Math.max(0, Math.round(scope.localTime(scope.animation.now)));
    this.isOpened = false;
    this.attach();
  }

  /** Listens if it is holding, and not otherwise. */
  override attach(): void {
    if (this.isHolding) holdsOf(this.scope).add(this);
    else this.stopListening();
  }

  private stopListening(): void {
    if (this.listensSince !== undefined) holdsOf(this.scope).remove(this);
  }

  override detach(): void {
    this.phase = 'ended';
    this.isOpened = false;
    this.stopListening();
  }

  save(): HoldState {
    const { phase, length, isOpened } = this;
    return { phase, length, isOpened };
  }

  load(state: HoldState): void {
    this.phase = state.phase;
    this.length = state.length;
    this.isOpened = state.isOpened;
  }
}
