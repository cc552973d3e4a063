import { checkFunction, checkObject, checkString, checkWhole } from '../errors.js';
import { observe } from '../stage/observer.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import { type TraceEntry, toEntry } from './entry.js';
import { Journal } from './journal.js';
import { Recorder } from './recording/recorder.js';
import { toText } from './text.js';
import { Tracks } from './recording/tracks.js';

/** Options of `record`. */
export interface TraceOptions {
  /** The most entries to keep; the oldest make way. 2000 by default. */
  limit?: number | undefined;
  /** Targets by name, such as `{ hero, monster }`. Others get a number. */
  names?: Readonly<Record<string, object>> | undefined;
  /** Asked once for each target. Return false to leave it out, as for particles. */
  filter?: ((target: object) => boolean) | undefined;
}

/** What happened on a stage, on which frame and by what. */
export interface Trace {
  /** A copy of what is kept, oldest first. */
  readonly entries: readonly TraceEntry[];
  /** How many entries the limit has pushed out. */
  readonly dropped: number;
  /**
   * Names a target, in past entries too.
   *
   * @example
   * const stage = new Stage();
   * const trace = record(stage);
   * const door = {};
   * stage.play(door, wait(1));
   * trace.name(door, 'door');
   * console.log(trace.entries[0]?.target); // door
   */
  name(target: object, name: string): void;
  /**
   * Forgets the entries so far, and goes on recording.
   *
   * @example
   * const stage = new Stage();
   * const trace = record(stage);
   * stage.emit('goal');
   * trace.clear();
   * console.log(trace.entries.length); // 0
   */
  clear(): void;
  /**
   * Ends the recording and lets go of the stage. The entries stay.
   *
   * @example
   * const stage = new Stage();
   * const trace = record(stage);
   * stage.emit('goal');
   * trace.stop();
   * stage.emit('whistle');
   * console.log(trace.entries.map(({ name }) => name)); // [ 'goal' ]
   */
  stop(): void;
  /**
   * The entries as text, one on each line.
   *
   * @example
   * const stage = new Stage();
   * const door = {};
   * const trace = record(stage, { names: { door } });
   * stage.play(door, wait(1), { id: 'opening' });
   * console.log(trace.toString()); // 0  door  started opening by game code
   */
  toString(): string;
}

/** A trace inside, as a timeline sees it. */
export class Recording implements Trace {
  readonly journal: Journal;
  /** Unset once stopped. */
  live: { stage: AnyStage; recorder: Recorder; unobserve: () => void } | undefined;
  /** Told whenever there may be something new to draw. */
  readonly watchers: Set<() => void> = new Set();
  private readonly tracks: Tracks;

  constructor(stage: AnyStage, journal: Journal, tracks: Tracks) {
    const core = coreOf('record', stage);
    const recorder = new Recorder(core, journal, tracks);
    const unobserve = observe(
      core,
      recorder.observer(() => this.changed()),
    );
    this.journal = journal;
    this.tracks = tracks;
    this.live = { stage, recorder, unobserve };
  }

  get entries(): TraceEntry[] {
    return this.journal.notes.toArray().map(toEntry);
  }

  get dropped(): number {
    return this.journal.notes.dropped;
  }

  name(target: object, name: string): void {
    checkString('name(): name', name);
    this.tracks.name(checkObject('name(): target', target), name);
    this.changed();
  }

  clear(): void {
    this.journal.clear();
    this.changed();
  }

  stop(): void {
    this.live?.unobserve();
    this.live = undefined;
    this.tracks.close();
    this.changed();
  }

  toString(): string {
    return toText(this.entries, this.dropped);
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }
}

/**
 * Starts a trace: a list of what happens on a stage, on which frame, and what caused it. Recording
 * changes no result, and keeps no target alive.
 *
 * @example
 * const stage = new Stage();
 * const trace = record(stage);
 * stage.play({ x: 0 }, to({ x: 100 }, 0.5));
 * stage.advance(1);
 * for (const { frame, kind } of trace.entries) console.log(frame, kind);
 * // → 0 started
 * // → 30 finished
 */
export function record(stage: AnyStage, options: TraceOptions = {}): Trace {
  const core = coreOf('record', stage);
  const { limit = 2000, names = {}, filter } = checkObject('record(): options', options);
  const journal = new Journal(checkWhole('record(): limit', limit, 1), core.frame);
  if (filter !== undefined) checkFunction('record(): filter', filter);
  const tracks = new Tracks(filter, core.guard.report);
  for (const [name, target] of Object.entries(checkObject('record(): names', names))) {
    tracks.name(checkObject(`record(): names.${name}`, target), name);
  }
  return new Recording(stage, journal, tracks);
}
