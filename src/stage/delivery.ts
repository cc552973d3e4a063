import { checkFunction, checkLastOptions, reject } from '../errors.js';
import type { Guard } from './guard.js';

/** When a listener gets its events. */
export interface ListenOptions {
  /**
   * `now` by default. `settled` waits until all the tick's values are written, before `onTick`.
   * `confirmed` waits for `confirmFrame`, and never gets an event that a rollback has taken back.
   */
  when?: 'now' | 'settled' | 'confirmed' | undefined;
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

/** A delivery that waits for `confirmFrame`. They form a chain, whose end a checkpoint keeps. */
export interface Unconfirmed {
  readonly frame: number;
  readonly deliver: () => void;
  earlier: Unconfirmed | undefined;
}

/** Each stage's newest. */
export const unconfirmed: WeakMap<DeliveringStage, Unconfirmed | undefined> = new WeakMap();

export interface DeliveringStage {
  readonly frame: number;
  readonly isTicking: boolean;
  readonly settled: SettledDeliveries;
}

/** Subscribes a listener through `subscribe`, so that it gets each event when `options` say. */
export function listen<Event extends object>(
  stage: DeliveringStage,
  subscribe: (listener: (event: Event) => void) => () => void,
  listener: (event: Event) => void,
  options: ListenOptions = {},
): () => void {
  const { when = 'now' } = checkLastOptions('on(): options', options, ['when']);
  if (when === 'now') return subscribe(listener);
  if (when !== 'settled' && when !== 'confirmed')
    reject('on(): when', '"now", "settled" or "confirmed"', when);
  checkFunction('A listener', listener);
  let isListening = true;
  const hold = (heard: Event): void => {
    // However often a frame was played, a confirmed listener gets its events for the first time.
    const event = when === 'confirmed' ? { ...heard, replayed: false } : heard;
    const deliver = (): void => {
      if (isListening) listener(event);
    };
    if (when === 'settled') return stage.settled.add(deliver);
    // What happens between two ticks follows from the inputs of the next.
    const frame = stage.isTicking ? stage.frame : stage.frame + 1;
    unconfirmed.set(stage, { frame, deliver, earlier: unconfirmed.get(stage) });
  };
  // First, so that an event is confirmed before those that its other listeners cause.
  const unsubscribe = subscribe(Object.assign(hold, { goesFirst: when === 'confirmed' }));
  return () => {
    isListening = false;
    unsubscribe();
  };
}
