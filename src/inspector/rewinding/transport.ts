import type { ActorObserver } from '../../actor/actor-core.js';
import { fail } from '../../errors.js';
import { observe } from '../../stage/observer.js';
import type { AnyStage } from '../../stage/stage.js';
import type { Recording } from '../trace.js';
import type { Tape } from './tape.js';

/** Pause, single step and scrubbing, apart from how they are drawn. */
export class Transport {
  /** The speed to go back to, while the stage is held at 0. */
  private heldSpeed: number | undefined = undefined;
  /** The past frame that is being looked at, if any. */
  private cursor: number | undefined = undefined;
  private loading = false;
  /** The game has done something to the stage since the present frame was saved. */
  private hasUnsavedActs = false;
  private readonly stage: AnyStage;
  private readonly trace: Recording;
  private readonly tape: Tape<unknown> | undefined;
  private readonly unobserve: () => void;

  constructor(stage: AnyStage, trace: Recording, tape: Tape<unknown> | undefined) {
    this.stage = stage;
    this.trace = trace;
    this.tape = tape;
    if (this.isBetweenTicks) tape?.saveNewest();
    const onAct = (): void => this.onAct();
    const observer: ActorObserver = {
      played: onAct,
      ended: onAct,
      emitting: onAct,
      recycling: onAct,
      scriptStarted: onAct,
      requested: onAct,
      frozen: onAct,
      retimed: () => this.saveActsSoon(),
      advancing: () => this.saveActs(),
      ticked: () => this.onTick(),
      rewritten: () => this.onRewrite(),
    };
    this.unobserve = observe(stage.core(), observer);
  }

  /** A game that sets the stage's speed itself has thereby resumed. */
  get paused(): boolean {
    return this.heldSpeed !== undefined && this.stage.speed === 0;
  }

  get frame(): number {
    return Math.min(this.cursor ?? Infinity, this.newestFrame);
  }

  /** Why the game is not on the cursor's frame, and where it is. Undefined if it is there. */
  get whyTraceOnly(): string | undefined {
    const { frame } = this.stage;
    if (frame === this.frame) return undefined;
    if (!this.trace.live) return 'The trace has been stopped, so it no longer follows the game.';
    const obstacle = this.obstacleTo(this.frame) ?? 'The game could not be loaded.';
    return `${obstacle} The game is on frame ${frame}, and input acts there.`;
  }

  pause(): void {
    if (this.paused) return;
    this.heldSpeed = this.stage.speed;
    this.stage.speed = 0;
  }

  resume(): void {
    const wasPaused = this.paused;
    this.giveSpeedBack();
    this.returnToGame();
    if (wasPaused && this.isBetweenTicks) this.savePresent();
  }

  step(): void {
    const { stage, tape } = this;
    this.prepareTo('step');
    const isEdited = stage.frame === this.frame && tape?.isEdited(stage.frame);
    if (this.frame < this.newestFrame && !isEdited) this.moveTo(this.frame + 1);
    else stage.step();
  }

  seek(frame: number): void {
    this.prepareTo('seek');
    this.moveTo(Math.min(Math.max(frame, this.trace.journal.firstFrame), this.newestFrame));
  }

  close(): void {
    this.giveSpeedBack();
    this.returnToGame();
    this.unobserve();
    this.hasUnsavedActs = false;
    this.tape?.clear();
  }

  private get newestFrame(): number {
    return this.trace.journal.lastFrame;
  }

  private get isBetweenTicks(): boolean {
    return this.stage.core().guard.nesting === 0;
  }

  private giveSpeedBack(): void {
    if (this.paused) this.stage.speed = this.heldSpeed!;
    this.heldSpeed = undefined;
  }

  // Moving

  private prepareTo(method: string): void {
    if (!this.isBetweenTicks)
      fail(`A timeline's ${method}() cannot run inside a tick or a callback. Use pause() there.`);
    this.pause();
    this.savePresent();
  }

  private obstacleTo(frame: number): string | undefined {
    const { tape, newestFrame } = this;
    if (!tape) return 'This timeline has no "rewind" option, so only the trace goes back.';
    // The game is not taken away from the newest frame unless it can return there.
    return tape.obstacleTo(frame, newestFrame) ?? tape.obstacleTo(newestFrame, newestFrame);
  }

  private moveTo(frame: number): void {
    this.cursor = frame;
    if (frame === this.stage.frame || !this.trace.live || this.obstacleTo(frame)) return;
    const { recorder } = this.trace.live;
    this.loading = recorder.previewing = true;
    try {
      this.tape!.load(frame);
    } finally {
      this.loading = recorder.previewing = false;
      // A rollback puts the speed back too.
      this.stage.speed = 0;
    }
  }

  private returnToGame(): void {
    const { frame } = this.stage;
    this.cursor = frame < this.newestFrame ? frame : undefined;
  }

  // Keeping the tape true. A frame holds its tick, and what the game did between that and the next.

  private onTick(): void {
    this.cursor = undefined;
    this.stage.core().isolate(() => this.savePresent());
  }

  private onRewrite(): void {
    if (this.loading) return;
    this.cursor = undefined;
    // Not saved anew: the game may not have put its own objects back yet.
    this.hasUnsavedActs = false;
    this.tape?.forgetFrom(this.stage.frame + 1);
  }

  private onAct(): void {
    if (!this.tape || this.loading) return;
    // The cursor may be on a frame that the game could not reach, and should show where it acted.
    this.returnToGame();
    this.saveActsSoon();
  }

  /**
   * Acts are saved before the next `advance`, or once the game's code has returned. So those that a
   * game's loop makes just before its own `step` are left out: a replay makes them again.
   */
  private saveActsSoon(): void {
    if (!this.tape || this.loading || this.hasUnsavedActs || this.stage.core().isTicking) return;
    this.hasUnsavedActs = true;
    queueMicrotask(() => this.saveActs());
  }

  private saveActs(): void {
    if (this.hasUnsavedActs) this.stage.core().isolate(() => this.savePresent());
  }

  private savePresent(): void {
    this.hasUnsavedActs = false;
    if (!this.trace.live) return;
    if (this.stage.frame < this.newestFrame) this.tape?.saveEdits();
    else this.tape?.saveNewest();
  }
}
