import { reject } from '../errors.js';
import type { Outcome } from '../runtime/context.js';
import type { Animation } from './animation.js';
import { AnimationCore } from './animation-core.js';
import type { Listeners } from './listeners.js';
import type { StageServices } from './services.js';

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

/** What a script needs of its stage. */
export interface ScriptStage extends StageServices {
  readonly frame: number;
  readonly scripts: Set<ScriptCore>;
  readonly tickListeners: Listeners<number>;
}

/** The inside of a `Script`. */
export class ScriptCore implements Script {
  state: Script['state'] = 'playing';
  readonly done: Promise<Outcome>;
  readonly name: string;
  private readonly stage: ScriptStage;
  private readonly body: ScriptBody;
  private resolve!: (outcome: Outcome) => void;
  /** Gives up what it waits for. Unset while the generator itself is running. */
  stopWaiting: (() => void) | undefined;
  awaitsTick = false;

  constructor(stage: ScriptStage, body: ScriptBody, name: string) {
    this.stage = stage;
    this.body = body;
    this.name = name;
    this.done = new Promise((resolve) => (this.resolve = resolve));
    stage.scripts.add(this);
  }

  /** An arrow, so that it acts on the script itself even through a reactive proxy. */
  readonly cancel = (): void => {
    if (this.state !== 'playing') return;
    this.stage.guard.perform(() => {
      this.close('cancelled');
      // A generator that has cancelled itself cannot be unwound until it yields.
      if (this.stopWaiting) this.unwind();
    });
  };

  close(outcome: Outcome): void {
    if (this.state !== 'playing') return;
    this.resolve((this.state = outcome));
    this.stage.scripts.delete(this);
  }

  /** Runs the generator until it has something to wait for. */
  proceed(outcome: Outcome): void {
    try {
      while (this.state === 'playing') {
        this.stopWaiting = undefined;
        this.stage.markLimit.count(this);
        const { done, value } = this.body.next(outcome);
        if (done) return this.close('finished');
        if (value instanceof AnimationCore && !value.isLive) outcome = value.state as Outcome;
        else {
          this.waitFor(value);
          if (this.state === 'playing') return;
        }
      }
    } catch (error) {
      this.close('failed');
      this.stage.guard.report(error);
    }
    this.unwind();
  }

  private waitFor(yielded: unknown): void {
    const { stage } = this;
    const resume = (outcome: Outcome): void => {
      if (this.state === 'playing') this.proceed(outcome);
    };
    this.awaitsTick = yielded === undefined;
    if (yielded instanceof AnimationCore) {
      (yielded.live()!.ensureExtras().waiters ??= []).push(() => resume(yielded.state as Outcome));
      this.stopWaiting = () => yielded.cancel();
    } else if (yielded === undefined) {
      const since = stage.frame;
      const unsubscribe = (this.stopWaiting = stage.tickListeners.add((frame) => {
        if (frame === since) return;
        unsubscribe();
        resume('finished');
      }));
    } else reject('What a script yields', 'an animation from stage.play, or nothing', yielded);
  }

  /** Runs the `finally` blocks. One that yields is cut short there, and the outer ones still run. */
  private unwind(): void {
    this.stage.isolate(() => {
      this.stopWaiting?.();
      for (let step; !(step = this.body.return(undefined)).done;) {
        this.stage.markLimit.count(this);
        if (step.value instanceof AnimationCore) step.value.cancel();
      }
    });
  }
}
