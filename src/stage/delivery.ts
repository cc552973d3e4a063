import { checkFunction, checkObject, reject } from '../errors.js';
import type { Guard } from './guard.js';

/** When a listener gets its events. */
export interface ListenOptions {
  /** `now` by default. `settled` waits until all the tick's values are written, before `onTick`. */
  when?: 'now' | 'settled' | undefined;
}

/** The deliveries that wait until all of a tick's values are written. */
export class SettledDeliveries {
  private isWaiting = false;
  private readonly waiting: (() => void)[] = [];

  beginTick(): void {
    this.isWaiting = true;
  }

  /** Later in the tick, or between ticks, there is nothing to wait for. */
  add(deliver: () => void): void {
    if (this.isWaiting) this.waiting.push(deliver);
    else deliver();
  }

  deliver(guard: Guard): void {
    const { waiting } = this;
    // A listener's own events join the end of the line.
    for (let index = 0; index < waiting.length; index++) guard.isolate(waiting[index]!);
    if (waiting.length > 0) waiting.length = 0;
    this.isWaiting = false;
  }
}

export interface DeliveringStage {
  readonly settled: SettledDeliveries;
}

/** Subscribes a listener through `subscribe`, so that it gets each event when `options` say. */
export function listen<Event>(
  stage: DeliveringStage,
  subscribe: (listener: (event: Event) => void) => () => void,
  listener: (event: Event) => void,
  options: ListenOptions = {},
): () => void {
  const { when = 'now' } = checkObject('on(): options', options);
  if (when === 'now') return subscribe(listener);
  if (when !== 'settled') reject('on(): when', '"now" or "settled"', when);
  checkFunction('A listener', listener);
  let isListening = true;
  const unsubscribe = subscribe((event) =>
    stage.settled.add(() => {
      if (isListening) listener(event);
    }),
  );
  return () => {
    isListening = false;
    unsubscribe();
  };
}
