import type { Outcome } from '../runtime/context.js';
import type { AnimationCore } from './animation-core.js';
import type { StageEvent } from './events.js';
import type { AnimationObserver } from './services.js';

/** Lets an adapter or the inspector watch a stage from inside. It has the methods that it wants. */
export interface StageObserver extends AnimationObserver {
  played?(animation: AnimationCore): void;
  called?(animation: AnimationCore, callback: (target: never) => void): void;
  retimed?(animation: AnimationCore): void;
  failing?(animation: AnimationCore, error: unknown): void;
  tookOver?(taker: AnimationCore, loser: AnimationCore, key: string): void;
  ended?(animation: AnimationCore, outcome: Outcome): void;
  /** These two come before and after the event's listeners. */
  emitting?(event: StageEvent): void;
  emitted?(event: StageEvent): void;
  /** These two come before and after listeners that hear of something later, or from an arena. */
  relaying?(name: string, target: object): void;
  relayed?(): void;
  released?(target: object): void;
  /** These two come before and after all that `recycle` ends. */
  recycling?(target: object): void;
  recycled?(target: object): void;
  /** Work that the stage guards has thrown, as `play` does for a move that does not fit its target. */
  threw?(error: unknown): void;
  scriptStarted?(): void;
  /** An `advance` is about to run its ticks, if any are due. */
  advancing?(): void;
  ticked?(): void;
  /** A rollback to this checkpoint will give `rewritten` the same `moment`. */
  checkpointed?(moment: object): void;
  /** A rollback or a restore has replaced what the stage plays. */
  rewritten?(moment: object): void;
}

interface Observed {
  observer: StageObserver | undefined;
}

/** Runs listeners, and tells the observer what they are hearing of. */
export function relay(
  { observer }: Observed,
  name: string,
  target: object,
  work: () => void,
): void {
  observer?.relaying?.(name, target);
  try {
    work();
  } finally {
    observer?.relayed?.();
  }
}

const observersOf = new WeakMap<Observed, readonly StageObserver[]>();

/** Watches a stage until the returned function is called. `observer` is an object literal. */
export function observe(stage: Observed, observer: StageObserver): () => void {
  const install = (observers: readonly StageObserver[]): void => {
    observersOf.set(stage, observers);
    stage.observer = observers.length > 1 ? combine(observers) : observers[0];
  };
  install([...(observersOf.get(stage) ?? []), observer]);
  return () => install(observersOf.get(stage)!.filter((other) => other !== observer));
}

type Methods = Record<string, ((...args: unknown[]) => void) | undefined>;

function combine(observers: readonly StageObserver[]): StageObserver {
  const combined: Methods = {};
  for (const name of observers.flatMap((observer) => Object.keys(observer))) {
    combined[name] = (...args) =>
      observers.forEach((observer) => (observer as Methods)[name]?.(...args));
  }
  return combined;
}
