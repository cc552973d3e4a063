import type { Copies, Copy } from '../../runtime/copies.js';

/** One call of `track`. */
export interface Tracking {
  readonly name: string;
  readonly object: object;
  /** The properties to save, as paths. Undefined for all its own. */
  readonly picks: readonly string[] | undefined;
  readonly beganInTick: boolean;
  endedInTick: boolean;
  /** The last save that was put back lacked its name, so a replay may track that name again. */
  isLeftOver: boolean;
}

export interface Root {
  readonly tracking: Tracking;
  readonly copy: Copy;
}

/** All tracked data at one moment. */
export interface TrackedState {
  readonly roots: readonly Root[];
  /** Of every object that is saved whole, roots included. */
  readonly copies: Copies;
  readonly isFromFile: boolean;
}

/** One tracked object in a snapshot. It has `fields` or `items`. */
export interface SavedObject {
  /** For a root: the name that it is tracked under. */
  tracked?: string | undefined;
  /** For a root: its `fields` are only those that were picked. */
  picked?: boolean | undefined;
  /** Which object it is, if it has a name among the targets or a move holds it. */
  is?: unknown;
  /** Something plays on it, so `spawn` is asked for it if it is missing. */
  target?: boolean | undefined;
  /** `Set`, `Map`, or the class of a typed array. */
  type?: string | undefined;
  fields?: unknown;
  items?: unknown[] | undefined;
}
