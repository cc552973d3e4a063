import { checkObject, checkWhole, didYouMean, isObject, reject } from '../errors.js';
import { checkFields } from './fields.js';
import { type Rule, type Rules, ruleNamed } from './moves.js';

/** How one play of a move differs from the others. They stay with a request that is buffered. */
export interface MoveOptions {
  /** It lasts this many of its own frames, cut short or held on its last values. For hit-stun. */
  frames?: number | undefined;
  /** It begins as if it had run this many frames, with their events unfired and no `by` added. */
  startFrame?: number | undefined;
  /** It is allowed over anything, beats the requests that are not forced, and empties the buffer. */
  force?: boolean | undefined;
}

export interface Request {
  readonly move: Rule;
  readonly frames: number | undefined;
  readonly startFrame: number;
  readonly force: boolean;
}

export const plainRequest = (move: Rule): Request => ({
  move,
  frames: undefined,
  startFrame: 0,
  force: false,
});

const OPTIONS = ['frames', 'startFrame', 'force'];

/**
 * A `play` that is bound to a name and used as a listener is handed whatever its source sends: a
 * time, an event, or an engine's animation with `frames` of its own. That is not meant as options.
 */
export function meansOptions(given: unknown, target: object): given is MoveOptions {
  if (!isObject(given) || given === target) return false;
  const fields = Object.keys(given);
  const isOption = (field: string): boolean => OPTIONS.includes(field);
  const isLiteral = Object.getPrototypeOf(given) === Object.prototype;
  if (isLiteral && fields.some(isOption)) return true;
  return fields.every((field) => isOption(field) || didYouMean(field, OPTIONS) !== '');
}

/** No move can last longer than an action can. */
export function checkFrames(what: string, count: unknown): number {
  return checkWhole(what, count, 0) <= 1e9 ? (count as number) : reject(what, 'at most 1e9', count);
}

export function toRequest(what: string, move: Rule, options: MoveOptions | undefined): Request {
  if (options === undefined) return plainRequest(move);

  const { frames, startFrame = 0, force } = checkFields(`${what}: options`, options, OPTIONS);
  return {
    move,
    frames: frames === undefined ? undefined : checkFrames(`${what}: frames`, frames),
    startFrame: checkFrames(`${what}: startFrame`, startFrame),
    force: !!force,
  };
}

/** A request as plain values. Options that were not given are left out. */
export interface SavedRequest<Name extends string = string> extends MoveOptions {
  move: Name;
}

export function saveRequest({ move, frames, startFrame, force }: Request): SavedRequest {
  return {
    move: move.name,
    ...(frames !== undefined && { frames }),
    ...(startFrame > 0 && { startFrame }),
    ...(force && { force }),
  };
}

export function readRequest(what: string, saved: SavedRequest, rules: Rules): Request {
  const { move, frames, startFrame, force } = checkObject(what, saved);
  return toRequest(what, ruleNamed(rules, what, move), { frames, startFrame, force });
}
