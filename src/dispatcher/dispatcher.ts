import { checkFunction, checkWhole, fail, rethrow } from '../errors.js';
import { type Link, append, createList, unlink } from './list.js';
import { Wheel } from './wheel.js';

/** Work that waits for a frame. */
export interface ActionFrame {
  /** The frame to run on: a safe integer, read at each add and push-back. */
  readonly nextActionFrame: number;
  doAction(): void;
  /** Asked after `doAction`: true puts the item back, for its new `nextActionFrame`. */
  needToPushBack(): boolean;
}

/** @internal */
export interface Entry extends Link {
  readonly item: ActionFrame;
  readonly askedFrame: number;
}

/** A frame scheduler for cooldowns, spawns and hand-written frame logic. */
export class AnimationDispatcher {
  /** @internal */ counted: number;
  /** @internal In the order added. */ readonly entries: Map<ActionFrame, Entry> = new Map();
  /** @internal Added for a frame already reached, since that frame began. */ late: Entry[] = [];
  /** @internal Set on a stage's dispatcher, whose frames only the stage may count. */ driven?: true;
  /** @internal */ onAdd?: (() => void) | undefined;
  readonly #wheel = new Wheel<Entry>();
  readonly #ready = createList();
  readonly #makeReady = (entry: Entry): void => append(this.#ready, entry);
  #inFrame = false;
  #lateIsSorted = false;
  /** The item inside `doAction`, unless it has been removed meanwhile. */
  #running: ActionFrame | undefined;

  constructor({ frame = 0 }: { frame?: number } = {}) {
    this.counted = checkWhole('frame', frame);
  }

  /** The last frame entered. */
  get frame(): number {
    return this.counted;
  }

  /** How many items wait. */
  get size(): number {
    return this.entries.size;
  }

  /** Schedules an item, or reschedules it. One whose frame is already reached runs on the next. */
  add(item: ActionFrame | null | undefined): void {
    if (item == null) return;
    const askedFrame = checkWhole('nextActionFrame', item.nextActionFrame);
    checkFunction('doAction', item.doAction);
    checkFunction('needToPushBack', item.needToPushBack);
    this.schedule(item, askedFrame);
  }

  /** @internal */
  schedule(item: ActionFrame, askedFrame: number): void {
    this.#withdraw(item);
    const entry = { before: undefined, after: undefined, due: 0, item, askedFrame };
    this.entries.set(item, entry);
    this.#wheel.add(entry, Math.max(askedFrame, this.counted + 1));
    if (askedFrame <= this.counted) {
      this.late.push(entry);
      this.#lateIsSorted = false;
    }
    this.onAdd?.();
  }

  /** Withdraws an item: it will not run, nor be pushed back if it is running. */
  remove(item: ActionFrame | null | undefined): void {
    if (item === this.#running) this.#running = undefined;
    this.#withdraw(item!);
  }

  /** Counts a frame and runs all that is due. If items throw, the frame completes first. */
  enterFrame(): void {
    if (this.#inFrame || this.driven) {
      fail(
        `enterFrame() cannot run ${this.driven ? "on a stage's dispatcher" : 'inside a frame'}.`,
      );
    }
    const errors: unknown[] = [];
    this.countFrame();
    this.runDue((error) => errors.push(error));
    rethrow(errors);
  }

  /** Takes out the next item due by now, without running it, or gives null. */
  nextActiveFrame(): ActionFrame | null {
    const first = this.#ready.after;
    // Late items are held back during a frame, so that the frame always ends.
    const entry = first !== this.#ready ? (first as Entry) : !this.#inFrame && this.#takeLate();
    if (!entry) return null;
    this.#withdraw(entry.item);
    return entry.item;
  }

  /** @internal */
  countFrame(): void {
    this.#inFrame = true;
    if (this.late.length) this.late = [];
    this.#wheel.take(++this.counted, this.counted, this.#makeReady);
  }

  /** @internal */
  runDue(report: (error: unknown) => void): void {
    for (let item; (item = this.nextActiveFrame());) {
      this.#running = item;
      try {
        item.doAction();
        if (this.#running && item.needToPushBack() && this.#running) this.add(item);
      } catch (error) {
        this.#withdraw(item);
        report(error);
      }
    }
    this.#running = undefined;
    this.#inFrame = false;
  }

  #withdraw(item: ActionFrame): void {
    const entry = this.entries.get(item);
    if (!entry) return;
    unlink(entry);
    this.entries.delete(item);
  }

  #takeLate(): Entry | undefined {
    if (!this.#lateIsSorted) this.late.sort((a, b) => a.askedFrame - b.askedFrame);
    this.#lateIsSorted = true;
    let entry;
    do entry = this.late.shift();
    while (entry && !entry.before);
    return entry;
  }
}
