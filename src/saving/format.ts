// The layout of a snapshot, which docs/formats.md describes. Fields of type `unknown` hold what
// `Encoder` writes. A field that would be false, empty or at its default is left out.

import type { SavedRequest } from '../actor/request.js';

export const FORMAT = 'cueframe-snapshot';
export const VERSION = 2;

export interface Sections {
  /** `units` is its time, in 1/720000 s. */
  stage: { fps: number; frame: number; units: number; speed: number };
  /** The game's own arrays and objects, each once. An entry cites only earlier ones. */
  data: unknown[];
  /** Each once. */
  actions: unknown[];
  /** Each after its parent. */
  groups: SavedGroup[];
  actors: SavedActor[];
  /** In the order started. */
  animations: SavedAnimation[];
  /** What features keep beside the animations, each under its name. */
  parts?: Record<string, unknown>;
}

export const SECTIONS = ['stage', 'data', 'actions', 'groups', 'actors', 'animations'] as const;

/** The sections that a file must have, and `parts` if any of `mentions` has it. */
export function sectionsIn(...mentions: object[]): readonly (keyof Sections)[] {
  return mentions.some((mention) => 'parts' in mention) ? [...SECTIONS, 'parts'] : SECTIONS;
}

/** A time was `units` when the stage's was `atStageUnits`. */
export interface SavedClock {
  units: number;
  atStageUnits: number;
  /** For an animation in a group: the group's time at that moment. */
  atGroupUnits?: number | undefined;
}

export interface SavedGroup {
  id?: string | undefined;
  parent?: number | undefined;
  paused?: boolean | undefined;
  speed?: number | undefined;
  /** Only a group with animations has a time. */
  clock?: SavedClock | undefined;
}

export interface SavedAnimation {
  target: unknown;
  id?: string | undefined;
  group?: number | undefined;
  /** It has one of these two: an actor's move is saved by name, and any other action in `actions`. */
  actor?: number | undefined;
  action?: number | undefined;
  paused?: boolean | undefined;
  speed?: number | undefined;
  clock: SavedClock;
  /** The time of the latest mark that it had crossed before going back. */
  furthestUnits?: number | undefined;
  /** Cleanups that wait for its end. */
  owedCleanups?: { target: unknown; cleanup: unknown }[] | undefined;
  /** It was played with `keep`. */
  keep?: boolean | undefined;
  /** The targets whose parts in it `recycle` has ended. */
  recycled?: unknown[] | undefined;
  place: unknown;
}

/** What follows from an actor's state alone. */
export interface SavedActorState {
  move?: string | undefined;
  /** A digest of the move's steps, to notice that it has been redefined. */
  shape?: string | undefined;
  entered?: boolean | undefined;
  /** These six belong to the present play of the move. */
  frames?: number | undefined;
  flags?: readonly string[] | undefined;
  hasBegun?: boolean | undefined;
  passedHolds?: readonly { units: number; heard: readonly number[] }[] | undefined;
  struck?: readonly { victim: number; strike: number }[] | undefined;
  boxesTriedTo?: number | undefined;
  /** One with no options is only the name of its move. */
  requests?: (string | SavedRequest)[] | undefined;
  buffered?: (SavedRequest & { framesLeft: number }) | undefined;
  frozenUntil?: number | undefined;
  speed?: number | undefined;
  restFailed?: boolean | undefined;
}

export interface SavedActor extends SavedActorState {
  target: unknown;
  /** Its place among the actors of that target. */
  index: number;
  /** Indexes of its groups. `effects` is left out while it is empty and unchanged. */
  group?: number | undefined;
  effects?: number | undefined;
  /** Its place in the order of deciding, if it has something to decide. */
  pending?: number | undefined;
}
