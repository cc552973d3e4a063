import type { AnimationContext, Outcome, RunObserver, StageContext } from '../runtime/context.js';
import type { Acting } from './acting.js';
import type { Guard } from './guard.js';
import type { MarkLimit } from './mark-limit.js';
import type { Scheduler } from './scheduler.js';

export interface AnimationObserver extends RunObserver {
  /** Its state, its speed or its time has been changed. */
  retimed?(animation: AnimationContext): void;
  /** Comes just before its `ended`. */
  failing?(animation: AnimationContext, error: unknown): void;
  ended?(animation: AnimationContext, outcome: Outcome): void;
}

/** What an animation needs of its stage. */
export interface StageServices extends StageContext {
  readonly scheduler: Scheduler;
  readonly guard: Guard;
  readonly acting: Acting;
  readonly markLimit: MarkLimit;
  readonly observer: AnimationObserver | undefined;
  /** The tick has not yet written all its values. */
  readonly isWriting: boolean;
  /** The stage itself, even if it was reached through a reactive proxy. */
  readonly unwrapped: () => StageServices;
  /** The live animation with this place in the order. */
  animationAt(order: number): object;
  /** Takes an animation that has ended off the stage's lists. */
  remove(animation: AnimationContext): void;
}
