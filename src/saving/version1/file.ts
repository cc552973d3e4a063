// The layout of a version 1 snapshot. Fields of type `unknown` hold values that `Values` reads.

export interface OldSections {
  stage: { fps: number; frame: number; time: number; speed: number };
  /** Actions, values, easings and plain objects, as `[kind, ...arguments]`. Each cites earlier ones. */
  table: unknown[];
  /** Each after its parent. */
  groups: OldGroup[];
  actors: OldActor[];
  animations: OldAnimation[];
}

export const OLD_SECTIONS = ['stage', 'table', 'groups', 'actors', 'animations'] as const;

export interface OldGroup {
  id: string | null;
  parent: number | null;
  paused: boolean;
  speed: number;
}

export interface OldAnimation {
  target: unknown;
  id: string | null;
  group: number | null;
  /** It has one of these two. */
  actor: number | null;
  action: unknown;
  paused: boolean;
  speed: number;
  /** Its time was `base` when the stage's was `anchor`. */
  base: number;
  anchor: number;
  /** -1 if it had never gone back. */
  furthest: number;
  /** Pairs of a target's name and a cleanup. */
  owed: unknown[];
  state: unknown;
}

export interface OldActor {
  target: unknown;
  index: number;
  move: string | null;
  shape: string | null;
  entered: boolean;
  requests: string[];
  buffered: string | null;
  bufferFramesLeft: number;
  frozenUntil: number;
  speed: number;
  restFailed: boolean;
  /** -1 if it had nothing to decide. */
  pending: number;
}
