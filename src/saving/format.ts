import { isObject } from '../errors.js';
import { hashText } from '../hash.js';

export const FORMAT = 'cueframe-snapshot';
export const VERSION = 1;

/** A snapshot's contents. Fields of type `unknown` hold what `Encoder` writes. */
export interface Sections {
  stage: { fps: number; frame: number; time: number; speed?: number };
  table: unknown[][];
  /** Each after its parent. */
  groups: { id: string | null; parent: number | null; paused: boolean; speed: number }[];
  actors: SavedActor[];
  /** In the order started. */
  animations: SavedAnimation[];
}

export const SECTIONS = ['stage', 'table', 'groups', 'actors', 'animations'] as const;

export interface SavedAnimation {
  target: unknown;
  id: string | null;
  group: number | null;
  /** An actor's move is saved by name, in `actors`; any other animation has its action here. */
  actor: number | null;
  action: unknown;
  paused: boolean;
  speed: number;
  /** Its time was `base` when the stage's was `anchor`, in 1/720000 s. */
  base: number;
  anchor: number;
  furthest: number;
  /** What its runs' `save` gives. */
  state: unknown;
}

export interface SavedActor {
  target: unknown;
  /** Its place among the actors of that target. */
  index: number;
  move: string | null;
  /** The move's length and number of steps, to notice that it has been redefined. */
  shape: string | null;
  entered: boolean;
  requests: string[];
  buffered: string | null;
  bufferFramesLeft: number;
  frozenUntil: number;
  frozen: boolean;
  speed: number;
  restFailed: boolean;
  /** Its place in the order of deciding, or -1. */
  pending: number;
}

/** Sixteen hexadecimal digits. Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const text = JSON.stringify(json, (_, value: unknown) =>
    isObject(value) && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return [1, 2].map((seed) => hashText(text, seed).toString(16).padStart(8, '0')).join('');
}

export const shapeOf = (action: { length: number; stepCount?: number }): string =>
  `${action.length}/${action.stepCount ?? 1}`;
