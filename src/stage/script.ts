import { fail, reject } from '../errors.js';
import type { Outcome } from '../runtime/context.js';
import type { Animation } from './animation.js';
import { AnimationCore } from './animation-core.js';
import type { Listeners } from './listeners.js';
import type { StageServices } from './services.js';

/**
 * What `stage.run` drives. Yield an animation or a script to get its outcome, a generator to run it
 * as a script, an array of those to wait for them all, or nothing to wait a tick.
 */
export type ScriptBody = Generator<
  Animation | Script | ScriptBody | readonly (Animation | Script | ScriptBody)[] | undefined | void,
  unknown,
  Outcome
>;

/** A running `stage.run`. */
export interface Script {
  readonly state: 'playing' | Outcome;
  /** Settles however the script ends, and never rejects. */
  readonly done: Promise<Outcome>;
  /**
   * Ends the script. What it waits for is cancelled, and its `finally` blocks run.
   *
   * @example
   * const stage = new Stage();
   * const script = stage.run(function* () {
   *   try {
   *     yield stage.play({}, wait(5));
   *   } finally {
   *     console.log('tidied'); // tidied
   *   }
   * });
   * script.cancel();
   */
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
  /** Run once it has ended and its `finally` blocks have run. */
  private readonly waiters: (() => void)[] = [];
  private readonly unwrapped = (): ScriptCore => this;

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
        if (done) {
          this.close('finished');
          break;
        }
        const awaited = value === undefined ? undefined : this.startAll(value);
        if (awaited && !awaited.some(isUnderWay)) outcome = outcomeOfAll(awaited);
        else {
          if (awaited) this.waitForAll(awaited);
          else this.waitForTick();
          if (this.state === 'playing') return;
        }
      }
    } catch (error) {
      this.close('failed');
      this.stage.guard.report(error);
    }
    this.unwind();
  }

  /** Nothing is started unless all of it can be waited for. */
  private startAll(yielded: unknown): Awaitable[] {
    const list: unknown[] = Array.isArray(yielded) ? [...yielded] : [yielded];
    for (const item of list) {
      if (item instanceof ScriptCore && item.unwrapped() === this)
        fail('A script cannot wait for itself.');
      if (isAwaitable(item) || isScriptBody(item)) continue;
      const expected = 'an animation from stage.play, a script, an array of those, or nothing';
      reject('What a script yields', expected, item);
    }
    return list.map((item) => (isAwaitable(item) ? item : this.startInner(item as ScriptBody)));
  }

  private startInner(body: ScriptBody): ScriptCore {
    const inner = new ScriptCore(this.stage, body, this.name);
    this.stage.guard.perform(() => inner.proceed('finished'));
    return inner;
  }

  private waitForAll(awaited: readonly Awaitable[]): void {
    const underWay = awaited.filter(isUnderWay);
    let count = underWay.length;
    const noteEnd = (): void => {
      if (--count === 0) this.resume(outcomeOfAll(awaited));
    };
    for (const item of underWay) {
      if (item instanceof ScriptCore) item.unwrapped().waiters.push(noteEnd);
      else (item.live()!.ensureExtras().waiters ??= []).push(noteEnd);
    }
    this.awaitsTick = false;
    this.stopWaiting = () => underWay.forEach((item) => item.cancel());
  }

  private waitForTick(): void {
    const { frame: since, tickListeners } = this.stage;
    this.awaitsTick = true;
    const unsubscribe = (this.stopWaiting = tickListeners.add((frame) => {
      if (frame === since) return;
      unsubscribe();
      this.resume('finished');
    }));
  }

  private resume(outcome: Outcome): void {
    if (this.state === 'playing') this.proceed(outcome);
  }

  /** Runs the `finally` blocks. One that yields is cut short there, and the outer ones still run. */
  private unwind(): void {
    this.stage.isolate(() => {
      this.stopWaiting?.();
      for (let step; !(step = this.body.return(undefined)).done;) {
        this.stage.markLimit.count(this);
        for (const item of [step.value].flat()) if (isAwaitable(item)) item.cancel();
      }
    });
    for (const waiter of this.waiters.splice(0)) this.stage.isolate(waiter);
  }
}

type Awaitable = AnimationCore | ScriptCore;

const isAwaitable = (item: unknown): item is Awaitable =>
  item instanceof AnimationCore || item instanceof ScriptCore;

export const isScriptBody = (body: unknown): body is ScriptBody =>
  !!(body as ScriptBody | undefined)?.[Symbol.iterator] && !!(body as ScriptBody).return;

const isUnderWay = ({ state }: Awaitable): boolean => state === 'playing' || state === 'paused';

/** The worst of their outcomes. */
function outcomeOfAll(awaited: readonly Awaitable[]): Outcome {
  const has = (outcome: Outcome): boolean => awaited.some(({ state }) => state === outcome);
  if (has('failed')) return 'failed';
  return has('cancelled') ? 'cancelled' : 'finished';
}
