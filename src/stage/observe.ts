import type { Observer } from '../timeline/run.js';
import type { Engine } from './engine.js';

const observers = new WeakMap<Engine, Observer[]>();

/**
 * Watches a stage from inside, until the returned function is called. An observer is told:
 *
 * - `target` (an object about to be animated) and `release` (one that was destroyed)
 * - `play`, `retime`, `call` and `end` (the animation), and `script` (the script)
 * - `emit` and `emitted`, around an event's listeners (the event)
 * - `request`, `freeze`, `enter`, `exit` and `refused` (the actor, then the detail)
 * - `tick`, when one is over, and `rewrite`, after a rollback or restore (the engine)
 */
export function observe(engine: Engine, observer: Observer): () => void {
  const install = (all: Observer[]): void => {
    observers.set(engine, all);
    engine.observer = all.length > 1 ? (...args) => all.forEach((one) => one(...args)) : all[0];
  };
  install([...(observers.get(engine) ?? []), observer]);
  return () => install(observers.get(engine)!.filter((other) => other !== observer));
}
