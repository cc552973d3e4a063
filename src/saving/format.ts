import { fail, isObject } from '../errors.js';
import { hashText } from '../hash.js';

export const FORMAT = 'cueframe-snapshot';
export const VERSION = 1;
export const MAX_CHARACTERS: number = 256 * 1024 * 1024;
export const MAX_NESTING = 1000;

/** A snapshot's contents. Fields of type `unknown` hold what `Encoder` writes. */
export interface Sections {
  stage: { fps: number; frame: number; time: number; speed: number };
  table: unknown[][];
  /** Each after its parent. */
  groups: SavedGroup[];
  actors: SavedActor[];
  /** In the order started. */
  animations: SavedAnimation[];
}

export const SECTIONS = ['stage', 'table', 'groups', 'actors', 'animations'] as const;

export interface SavedGroup {
  id: string | null;
  parent: number | null;
  paused: boolean;
  speed: number;
}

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
  /** Cleanups that wait for its end, each after its target. */
  owed: unknown[][];
  /** What its runs' `save` gives. */
  state: unknown;
}

export interface SavedActor {
  target: unknown;
  /** Its place among the actors of that target. */
  index: number;
  move: string | null;
  /** A digest of the move's steps, to notice that it has been redefined. */
  shape: string | null;
  entered: boolean;
  requests: string[];
  buffered: string | null;
  bufferFramesLeft: number;
  frozenUntil: number;
  speed: number;
  restFailed: boolean;
  /** Its place in the order of deciding, or -1. */
  pending: number;
}

/** JSON text with no spacing and with sorted keys. */
function canonical(json: unknown, depth: number): string {
  if (!isObject(json)) return JSON.stringify(json);
  if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
  const inner = (value: unknown): string => canonical(value, depth + 1);
  if (Array.isArray(json)) return `[${json.map(inner)}]`;
  const keys = Object.keys(json).sort();
  return `{${keys.map((key) => `${inner(key)}:${inner(json[key])}`)}}`;
}

/** Sixteen hexadecimal digits. Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const text = canonical(json, 0);
  return [1, 2].map((seed) => hashText(text, seed).toString(16).padStart(8, '0')).join('');
}
