import { observe } from '../stage/observer.js';
import { Stage } from '../stage/stage.js';
import type { StageCore } from '../stage/stage-core.js';
import { type Acquaintance, Acquaintances } from './acquaintances.js';
import { EventHash } from './event-hash.js';
import type { Moment } from './moment.js';

/** How many frames of delivered events are remembered. */
const MEMORY = 600;

interface Delivery {
  event: EventHash;
  /** How many checkpoints had been taken. */
  madeAfter: number;
  /** The earliest checkpoint that a rollback has taken it back to. Targets met since are alike. */
  alikeAfter: number;
}

interface FrameLog {
  readonly deliveries: Delivery[];
  readonly met: Acquaintance[];
}

/** Made at a stage's first checkpoint, so that a game that never rolls back records nothing. */
export const deliveriesOf = (stage: StageCore): Deliveries =>
  (stage.deliveries ??= new Deliveries(stage)) as Deliveries;

/** Which events were delivered before a rollback, so that a replay does not sound them twice. */
export class Deliveries {
  private readonly frames = new Map<number, FrameLog>();
  /** Those that the last rollback took back, and that the replay has not matched yet. */
  private readonly unmatched = new Map<number, Delivery[]>();
  /** The latest frame that a rollback has gone back from. */
  private latest = -Infinity;
  private readonly known: Acquaintances;
  /** The states whose objects have been met. */
  private readonly partsMet = new WeakSet<object>();
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
    this.known = new Acquaintances(stage.claims, (met) => this.logOfFrame().met.push(met));
    this.known.meetTarget(stage);
    observe(stage, { targeted: (target) => void this.known.meetTarget(target) });
  }

  /** Gives the checkpoint's serial number. */
  noteCheckpoint({ parts }: Moment): number {
    const { known, partsMet } = this;
    for (const [name, part] of this.stage.savedParts) {
      const state = parts.get(name) as object;
      if (!part.objectsIn || partsMet.has(state)) continue;
      partsMet.add(state);
      for (const object of part.objectsIn(state)) known.meet(object);
    }
    return known.checkpoints++;
  }

  /** Call before the stage's frame goes back to that of the checkpoint. */
  noteRollback(frame: number, serial: number): void {
    this.latest = Math.max(this.latest, this.stage.frame);
    this.unmatched.clear();
    for (let at = Math.max(frame, this.latest - MEMORY); at <= this.latest; at++) {
      const log = this.frames.get(at);
      if (!log) continue;
      for (const met of log.met.splice(0)) {
        if (met.metAfter > serial) met.isMet = false;
        else log.met.push(met);
      }
      for (const delivery of log.deliveries)
        if (at > frame || delivery.madeAfter > serial) this.takeBack(delivery, serial);
    }
  }

  /** For a restore: what was delivered belongs to another history. */
  forget(): void {
    this.frames.clear();
    this.unmatched.clear();
    this.latest = -Infinity;
  }

  /** Answers for the deliveries before the last rollback, and records this one for the next. */
  wasDelivered(name: string, target: object, data: unknown): boolean {
    const { known, stage } = this;
    if (stage.frame <= this.latest - MEMORY) return true;
    const subject = known.meetTarget(target instanceof Stage ? stage : target);
    const event = new EventHash(stage.frame, name, subject);
    event.addData(data, known);
    const earlier =
      this.unmatched.size > 0
        ? (this.match(event, keyOf(event, subject)) ?? this.match(event, keyOf(event)))
        : undefined;
    const delivery = { event, madeAfter: known.checkpoints, alikeAfter: Infinity };
    if (earlier) Object.assign(earlier, delivery);
    else this.logOfFrame().deliveries.push(delivery);
    return earlier !== undefined;
  }

  private takeBack(delivery: Delivery, serial: number): void {
    const { event } = delivery;
    const target = event.subjects[0]!;
    delivery.alikeAfter = Math.min(delivery.alikeAfter, serial);
    const key = keyOf(event, target.metAfter > delivery.alikeAfter ? undefined : target);
    const others = this.unmatched.get(key);
    if (others) others.push(delivery);
    else this.unmatched.set(key, [delivery]);
  }

  private match(event: EventHash, key: number): Delivery | undefined {
    const candidates = this.unmatched.get(key);
    const index = candidates?.findIndex((delivery) => isAlike(delivery, event)) ?? -1;
    if (index < 0) return undefined;
    if (candidates!.length === 1) this.unmatched.delete(key);
    return candidates!.splice(index, 1)[0];
  }

  private logOfFrame(): FrameLog {
    const { frames } = this;
    const { frame } = this.stage;
    let log = frames.get(frame);
    if (log) return log;
    const forgotten = Math.max(this.latest, frame) - MEMORY;
    // Nearly in order of age, and whatever this misses goes when those before it have.
    for (const old of frames.keys()) {
      if (old > forgotten) break;
      frames.delete(old);
    }
    frames.set(frame, (log = { deliveries: [], met: [] }));
    return log;
  }
}

/** Without a target, it is the key of all the newcomers. It is small, as the fastest keys are. */
const keyOf = (event: EventHash, target?: Acquaintance): number =>
  (event.low + (target?.id ?? 0)) & 0x3fffffff;

function isAlike({ event: earlier, alikeAfter }: Delivery, event: EventHash): boolean {
  if (earlier.low !== event.low || earlier.high !== event.high) return false;
  return earlier.subjects.every((one, index) => {
    const other = event.subjects[index]!;
    return one === other || (one.metAfter > alikeAfter && other.metAfter > alikeAfter);
  });
}
