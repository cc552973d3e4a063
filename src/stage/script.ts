import { reject } from '../errors.js';
import type { Outcome } from '../timeline/run.js';
import type { Animation } from './animation.js';
import type { Engine } from './engine.js';
import { Playback } from './playback.js';

/** What `stage.run` drives: yield an animation to get its outcome, or nothing to wait a tick. */
export type ScriptBody = Generator<Animation | undefined | void, unknown, Outcome>;

/** A running `stage.run`. */
export interface Script {
  readonly state: 'playing' | Outcome;
  /** Settles however the script ends, and never rejects. */
  readonly done: Promise<Outcome>;
  /** Cancels what it waits for, and runs its `finally` blocks. */
  cancel(): void;
}

export class ScriptRun implements Script {
  state: Script['state'] = 'playing';
  readonly done: Promise<Outcome>;
  readonly name: string;
  private readonly engine: Engine;
  private readonly body: ScriptBody;
  private resolve!: (outcome: Outcome) => void;
  /** Gives up what it waits for. Unset while the generator itself is running. */
  stopWaiting: (() => void) | undefined;
  awaitsTick = false;

  constructor(engine: Engine, body: ScriptBody, name: string) {
    this.engine = engine;
    this.body = body;
    this.name = name;
    this.done = new Promise((resolve) => (this.resolve = resolve));
    engine.scripts.add(this);
  }

  cancel(): void {
    if (this.state !== 'playing') return;
    this.engine.perform(() => {
      this.close('cancelled');
      // A generator that has cancelled itself cannot be unwound until it yields.
      if (this.stopWaiting) this.unwind();
    });
  }

  close(outcome: Outcome): void {
    if (this.state !== 'playing') return;
    this.resolve((this.state = outcome));
    this.engine.scripts.delete(this);
  }

  /** Runs the generator until it has something to wait for. */
  proceed(outcome: Outcome): void {
    try {
      while (this.state === 'playing') {
        this.stopWaiting = undefined;
        this.engine.scheduler.countMark(this);
        const { done, value } = this.body.next(outcome);
        if (done) return this.close('finished');
        if (value instanceof Playback && !value.live) outcome = value.state as Outcome;
        else {
          this.waitFor(value);
          if (this.state === 'playing') return;
        }
      }
    } catch (error) {
      this.close('failed');
      this.engine.report(error);
    }
    this.unwind();
  }

  private waitFor(yielded: unknown): void {
    const { engine } = this;
    const resume = (outcome: Outcome): void => {
      if (this.state === 'playing') this.proceed(outcome);
    };
    this.awaitsTick = yielded === undefined;
    if (yielded instanceof Playback) {
      yielded.rewinds.waiters.push(() => resume(yielded.state as Outcome));
      this.stopWaiting = () => yielded.cancel();
    } else if (yielded === undefined) {
      const since = engine.frame;
      const unsubscribe = (this.stopWaiting = engine.tickListeners.add((frame) => {
        if (frame === since) return;
        unsubscribe();
        resume('finished');
      }));
    } else reject('What a script yields', 'an animation from stage.play, or nothing', yielded);
  }

  /** Runs the `finally` blocks. One that yields is cut short there, and the outer ones still run. */
  private unwind(): void {
    this.engine.isolate(() => {
      this.stopWaiting?.();
      for (let step; !(step = this.body.return(undefined)).done;) {
        this.engine.scheduler.countMark(this);
        if (step.value instanceof Playback) step.value.cancel();
      }
    });
  }
}
