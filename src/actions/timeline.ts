import { reject } from '../errors.js';
import { type Action, ActionCore, type TargetOfAll } from './action.js';
import { type ActionFormat, Tagged, readList } from './format.js';
import { Parallel, readBranches, writeBranches } from './parallel.js';
import type { ParallelState } from './parallel-run.js';
import { type Entry, Label, Placed, type TimelineEntry } from './timeline-entries.js';
import { layOut } from './timeline-layout.js';

/** It plays as the sequences and parallels that it stands for, and is stored as it was written. */
class Timeline extends Parallel {
  readonly entries: readonly Entry[];

  constructor(entries: readonly Entry[]) {
    super([layOut(entries)]);
    this.entries = entries;
  }

  override get kind(): string {
    return 'timeline';
  }
}

/** What a target must have for all of these entries to play on it. */
export type TargetOfEntries<Entries extends readonly unknown[]> = TargetOfAll<{
  [Index in keyof Entries]: Entries[Index] extends TimelineEntry<infer Target>
    ? Action<Target>
    : Extract<Entries[Index], Action<never>>;
}>;

/**
 * A sequence whose entries can overlap. An entry begins when all those before it have ended, unless
 * `at` gives it a position. After an `until` or a `defer`, positions count from that one's end.
 *
 * @example
 * const intro = timeline(to({ x: 100 }, 1), at('-=0.25', to({ alpha: 1 }, 0.5)));
 * console.log(intro.duration); // 1.25
 */
export function timeline<Target = unknown>(
  ...entries: (Action<NoInfer<Target>> | TimelineEntry<NoInfer<Target>>)[]
): Action<Target>;
/** A sequence whose entries, given as an array, can overlap. */
export function timeline<Target = unknown>(
  entries: readonly (Action<NoInfer<Target>> | TimelineEntry<NoInfer<Target>>)[],
): Action<Target>;
/** A sequence whose entries can overlap. The target needs the properties of them all. */
export function timeline<All extends readonly (Action<never> | TimelineEntry<never>)[]>(
  ...entries: All
): Action<TargetOfEntries<All>>;
/** A timeline of an array of entries. The target needs the properties of them all. */
export function timeline<All extends readonly (Action<never> | TimelineEntry<never>)[]>(
  entries: All,
): Action<TargetOfEntries<All>>;
export function timeline(...args: readonly unknown[]): Action {
  const list: readonly unknown[] = args.length === 1 && Array.isArray(args[0]) ? args[0] : args;
  return new Timeline(Array.from(list, asEntry));
}

function asEntry(entry: unknown, index: number): Entry {
  if (entry instanceof ActionCore || entry instanceof Placed || entry instanceof Label)
    return entry;
  reject(`timeline(): item ${index}`, 'an action, at(…) or label(…)', entry);
}

function describeEntry(entry: Entry): unknown {
  if (entry instanceof Label) return new Tagged('label', { name: entry.name });
  if (!(entry instanceof Placed)) return entry;
  return new Tagged('at', { position: entry.position, entry: describeEntry(entry.entry) });
}

export const timelineFormat: ActionFormat<Timeline, ParallelState> = {
  describe: ({ entries }) => ({ entries: entries.map(describeEntry) }),
  make: ({ entries }) => timeline(readList('timeline(): entries', entries) as Action[]),
  writePlace: writeBranches,
  readPlace: readBranches,
};
