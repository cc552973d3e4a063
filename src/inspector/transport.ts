import { fail } from '../errors.js';
import { observe } from '../stage/observer.js';
import type { AnyStage } from '../stage/stage.js';
import type { Tape } from './tape.js';
import type { Recording } from './trace.js';

/** Pause, single step and scrubbing, apart from how they are drawn. */
export class Transport {
  /** The speed to go back to, while the stage is held at 0. */
  private heldSpeed: number | undefined = undefined;
  /** The past frame that is being looked at, if any. */
  private cursor: number | undefined = undefined;
  /** The tape has put the stage on an earlier frame, and still holds the later ones. */
  private rewound = false;
  private loading = false;
  private readonly stage: AnyStage;
  private readonly trace: Recording;
  private readonly tape: Tape<unknown> | undefined;
  private readonly unobserve: () => void;

  constructor(stage: AnyStage, trace: Recording, tape: Tape<unknown> | undefined) {
    this.stage = stage;
    this.trace = trace;
    this.tape = tape;
    tape?.save();
    this.unobserve = observe(stage.core(), {
      ticked: () => this.onTick(),
      rewritten: () => this.loading || this.onRewrite(),
    });
  }

  /** A game that sets the stage's speed itself has thereby resumed. */
  get paused(): boolean {
    return this.heldSpeed !== undefined && this.stage.speed === 0;
  }

  get frame(): number {
    return Math.min(this.cursor ?? Infinity, this.trace.journal.lastFrame);
  }

  /** Whether the game is on the cursor's frame, and not only the trace. */
  get showsGame(): boolean {
    return this.stage.frame === this.frame;
  }

  pause(): void {
    if (this.paused) return;
    this.heldSpeed = this.stage.speed;
    this.stage.speed = 0;
  }

  resume(): void {
    if (this.paused) this.stage.speed = this.heldSpeed!;
    this.heldSpeed = undefined;
    this.cursor = this.rewound ? this.stage.frame : undefined;
  }

  step(): void {
    this.checkBetweenTicks('step');
    this.pause();
    if (this.frame < this.trace.journal.lastFrame) this.seek(this.frame + 1);
    else this.stage.step();
  }

  seek(frame: number): void {
    const { stage, tape, trace } = this;
    const { firstFrame, lastFrame } = trace.journal;
    this.checkBetweenTicks('seek');
    this.pause();
    const cursor = (this.cursor = Math.min(Math.max(frame, firstFrame), lastFrame));
    if (!tape || !trace.live || cursor === stage.frame) return;
    // The game may have acted since the last tick, and this is the way back to that.
    if (stage.frame === lastFrame) {
      tape.forgetFrom(lastFrame);
      tape.save();
    }
    if (tape.has(cursor) && tape.has(lastFrame)) this.load(tape, cursor);
  }

  close(): void {
    this.resume();
    this.unobserve();
    this.tape?.forgetFrom(-Infinity);
  }

  private load(tape: Tape<unknown>, frame: number): void {
    const { recorder } = this.trace.live!;
    this.loading = recorder.previewing = this.rewound = true;
    try {
      tape.load(frame);
    } finally {
      this.loading = recorder.previewing = false;
      // A rollback puts the speed back too.
      this.stage.speed = 0;
    }
  }

  private onTick(): void {
    const { stage, tape } = this;
    if (this.rewound) tape?.forgetFrom(stage.frame);
    this.rewound = false;
    this.cursor = undefined;
    if (this.trace.live) stage.core().isolate(() => tape?.save());
  }

  private onRewrite(): void {
    // Not saved anew: the game may not have put its own objects back yet.
    this.tape?.forgetFrom(this.stage.frame + 1);
    this.rewound = false;
    this.cursor = undefined;
  }

  private checkBetweenTicks(method: string): void {
    if (!this.stage.core().guard.nesting) return;
    fail(`A timeline's ${method}() cannot run inside a tick or a callback. Use pause() there.`);
  }
}
