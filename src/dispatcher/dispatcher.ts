import { checkFunction, checkWhole, fail, rethrow } from '../errors.js';
import { type Link, append, createList, unlink } from './list.js';
import { Wheel } from './wheel.js';

/** Work that waits for a frame. */
export interface ActionFrame {
  /** The frame to run on: a safe integer, read at each add and push-back. */
  readonly nextActionFrame: number;
  /**
   * Does the item's work. The dispatcher calls it on the frame `nextActionFrame`.
   *
   * @example
   * const fuse: ActionFrame = {
   *   nextActionFrame: 30,
   *   doAction: () => console.log('bang'), // bang
   *   needToPushBack: () => false,
   * };
   * const stage = new Stage();
   * stage.dispatcher.add(fuse);
   * stage.advance(1);
   */
  doAction(): void;
  /**
   * Asked after `doAction`: true schedules the item again, for its new `nextActionFrame`.
   *
   * @example
   * const everySecond = {
   *   nextActionFrame: 60,
   *   doAction: () => (everySecond.nextActionFrame += 60),
   *   needToPushBack: () => true,
   * };
   * new Stage().dispatcher.add(everySecond);
   */
  needToPushBack(): boolean;
}

/** An item's links. It waits for as long as they are set. */
interface Entry extends Link {
  readonly item: ActionFrame;
  askedFrame: number;
}

/**
 * Runs the game's own work by frame number: cooldowns, spawns and hand-written frame logic. Each
 * stage has one, as `stage.dispatcher`. One that stands alone counts from `frame`, 0 by default.
 *
 * @example
 * const dispatcher = new AnimationDispatcher({ frame: 100 });
 * const doAction = () => console.log(dispatcher.frame); // 101
 * dispatcher.add({ nextActionFrame: 101, doAction, needToPushBack: () => false });
 * dispatcher.enterFrame();
 */
export class AnimationDispatcher {
  /** @internal Set on a stage's dispatcher, whose frames only the stage may count. */
  driven?: true;
  /** @internal */
  onAdd?: (() => void) | undefined;
  #frame: number;
  #size = 0;
  /** Weak, and never deleted from: a shrinking table would stall the frame that shrinks it. */
  readonly #entries = new WeakMap<ActionFrame, Entry>();
  readonly #wheel = new Wheel<Entry>();
  readonly #ready = createList();
  readonly #makeReady = (entry: Entry): void => append(this.#ready, entry);
  /** Added for a frame already reached, since that frame began. Some may since have gone. */
  #late: Entry[] = [];
  #lateIsSorted = false;
  #inFrame = false;
  /** The item inside `doAction`, unless it has been removed meanwhile. */
  #running: ActionFrame | undefined;
  /** `this` may be a reactive proxy, which has no private fields. */
  private readonly unwrapped = (): AnimationDispatcher => this;

  constructor({ frame = 0 }: { frame?: number } = {}) {
    this.#frame = checkWhole('frame', frame);
  }

  /** @internal Vue leaves an object with a tag of its own unproxied. That saves time. */
  get [Symbol.toStringTag](): string {
    return 'AnimationDispatcher';
  }

  /** The last frame entered. */
  get frame(): number {
    return this.unwrapped().#frame;
  }

  /** How many items wait. */
  get size(): number {
    return this.unwrapped().#size;
  }

  /**
   * Schedules an item for the frame `nextActionFrame`, or reschedules it. One whose frame is
   * already reached runs on the next.
   *
   * @example
   * const stage = new Stage();
   * const doAction = () => console.log(stage.frame); // 30
   * stage.dispatcher.add({ nextActionFrame: 30, doAction, needToPushBack: () => false });
   * stage.advance(1);
   */
  add(item: ActionFrame | null | undefined): void {
    const self = this.unwrapped();
    if (item == null) return;
    const askedFrame = checkWhole('nextActionFrame', item.nextActionFrame);
    checkFunction('doAction', item.doAction);
    checkFunction('needToPushBack', item.needToPushBack);
    let entry = self.#entries.get(item);
    if (!entry) {
      entry = { before: undefined, after: undefined, dueFrame: 0, item, askedFrame };
      self.#entries.set(item, entry);
    }
    entry.askedFrame = askedFrame;
    self.#schedule(entry);
  }

  /**
   * Withdraws an item: it will not run, nor be pushed back if it is running.
   *
   * @example
   * const { dispatcher } = new Stage();
   * const fuse = { nextActionFrame: 30, doAction() {}, needToPushBack: () => false };
   * dispatcher.add(fuse);
   * dispatcher.remove(fuse);
   * console.log(dispatcher.size); // 0
   */
  remove(item: ActionFrame | null | undefined): void {
    const self = this.unwrapped();
    if (item === self.#running) self.#running = undefined;
    self.#withdraw(self.#entries.get(item!));
  }

  /**
   * Counts a frame and runs all that is due. If items throw, the frame completes first. A stage
   * calls this on its own dispatcher, once a tick.
   *
   * @example
   * const dispatcher = new AnimationDispatcher();
   * dispatcher.enterFrame();
   * console.log(dispatcher.frame); // 1
   */
  enterFrame(): void {
    const self = this.unwrapped();
    if (self.#inFrame || self.driven) {
      fail(
        `enterFrame() cannot run ${self.driven ? "on a stage's dispatcher" : 'inside a frame'}.`,
      );
    }
    const errors: unknown[] = [];
    self.countFrame();
    self.runDue((error) => errors.push(error));
    rethrow(errors);
  }

  /**
   * Takes out the next item that is due by now, without running it, or gives null.
   *
   * @example
   * const dispatcher = new AnimationDispatcher();
   * dispatcher.add({ nextActionFrame: 30, doAction() {}, needToPushBack: () => false });
   * console.log(dispatcher.nextActiveFrame()); // null
   */
  nextActiveFrame(): ActionFrame | null {
    const self = this.unwrapped();
    const first = self.#ready.after;
    // Late items are held back during a frame, so that the frame always ends.
    const entry = first !== self.#ready ? (first as Entry) : !self.#inFrame && self.#takeLate();
    if (!entry) return null;
    self.#withdraw(entry);
    return entry.item;
  }

  /** @internal */
  countFrame(): void {
    this.#inFrame = true;
    if (this.#late.length) this.#late = [];
    this.#wheel.take(++this.#frame, this.#frame, this.#makeReady);
  }

  /** @internal */
  runDue(report: (error: unknown) => void): void {
    for (let item; (item = this.nextActiveFrame());) {
      this.#running = item;
      try {
        item.doAction();
        if (this.#running && item.needToPushBack() && this.#running) this.add(item);
      } catch (error) {
        this.remove(item);
        report(error);
      }
    }
    this.#running = undefined;
    this.#inFrame = false;
  }

  /** @internal For a rollback. Items keep the frames they asked for; any that is passed runs next. */
  jumpTo(frame: number): void {
    const misplaced = frame > this.#frame ? [] : this.#late.filter((entry) => entry.before);
    this.#wheel.take(this.#frame + 1, frame, (entry) => (this.#size--, misplaced.push(entry)));
    this.#frame = frame;
    this.#late = [];
    for (const entry of misplaced.sort((a, b) => a.dueFrame - b.dueFrame)) this.#schedule(entry);
  }

  #schedule(entry: Entry): void {
    this.#withdraw(entry);
    this.#size++;
    this.#wheel.add(entry, Math.max(entry.askedFrame, this.#frame + 1));
    if (entry.askedFrame <= this.#frame) {
      this.#late.push(entry);
      this.#lateIsSorted = false;
    }
    this.onAdd?.();
  }

  #withdraw(entry: Entry | undefined): void {
    if (!entry?.before) return;
    unlink(entry);
    this.#size--;
  }

  #takeLate(): Entry | undefined {
    const late = this.#late;
    if (!this.#lateIsSorted) late.sort((a, b) => a.askedFrame - b.askedFrame);
    this.#lateIsSorted = true;
    let entry;
    do entry = late.shift();
    while (entry && !(entry.before && entry.askedFrame <= this.#frame));
    return entry;
  }
}
