import { type Action, type ActionCore, asAction } from '../actions/action.js';
import { set } from '../actions/set.js';
import {
  checkNumber,
  checkObject,
  checkWhole,
  describe,
  didYouMean,
  fail,
  reject,
} from '../errors.js';

/** Frames that a move has run, from `first` to `last` inclusive. `last` may be `Infinity`. */
export type FrameRange = readonly [first: number, last: number];

/** One of an actor's named actions, and the rules for interrupting it. */
export interface Move<Target = never, Name extends string = string> {
  readonly action: Action<Target>;
  /** 0 by default. A request is allowed over a lower one, or an endless move of the same. */
  readonly priority?: number;
  /** The move may interrupt itself. */
  readonly restart?: boolean;
  /** Moves that are allowed over this one within a range, whatever their priority. */
  readonly cancelInto?: { readonly [Other in Name]?: FrameRange };
  /** A refused request for this move is tried again for this many frames. */
  readonly bufferFrames?: number;
  /** The move that follows. The rest move by default. */
  readonly next?: Name;
  /** Values written, as by `set`, when the move ends in any way. */
  readonly exit?: object;
  /** Once it is entered, nothing interrupts or follows it. */
  readonly final?: boolean;
  /** Named ranges for `actor.inWindow`, such as when a hit box is active. */
  readonly windows?: Readonly<Record<string, FrameRange>>;
}

/** A move, checked and with its defaults filled in. */
export interface Rule {
  readonly name: string;
  /** Its place in `Object.keys(moves)`, which breaks ties. */
  readonly rank: number;
  readonly action: ActionCore;
  readonly priority: number;
  readonly restart: boolean;
  readonly final: boolean;
  readonly bufferFrames: number;
  readonly next: string | undefined;
  readonly cancelInto: ReadonlyMap<string, FrameRange>;
  readonly windows: ReadonlyMap<string, FrameRange>;
  readonly exit: ActionCore | undefined;
}

export type Rules = ReadonlyMap<string, Rule>;

const FIELDS = 'action priority restart cancelInto bufferFrames next exit final windows'.split(' ');

function rangesOf(what: string, ranges: object = {}): Map<string, FrameRange> {
  return new Map(
    Object.entries(checkObject(what, ranges)).map(([name, range]) => {
      const where = `${what}.${name}`;
      if (!Array.isArray(range) || range.length !== 2) reject(where, '[first, last]', range);
      const first = checkWhole(`${where}: first`, range[0], 0);
      return [
        name,
        [first, range[1] === Infinity ? Infinity : checkWhole(`${where}: last`, range[1], first)],
      ];
    }),
  );
}

export function toRule(name: string, rank: number, move: Move): Rule {
  const what = `Move "${name}"`;
  for (const field of Object.keys(checkObject(what, move))) {
    if (!FIELDS.includes(field))
      fail(`${what} has no field "${field}".${didYouMean(field, FIELDS)}`);
  }
  return {
    name,
    rank,
    action: asAction(`${what}: action`, move.action),
    priority: checkNumber(`${what}: priority`, move.priority ?? 0),
    restart: !!move.restart,
    final: !!move.final,
    bufferFrames: checkWhole(`${what}: bufferFrames`, move.bufferFrames ?? 0, 0),
    next: move.next,
    cancelInto: rangesOf(`${what}: cancelInto`, move.cancelInto),
    windows: rangesOf(`${what}: windows`, move.windows),
    exit:
      move.exit === undefined
        ? undefined
        : (set(checkObject(`${what}: exit`, move.exit)) as ActionCore),
  };
}

export function ruleNamed(rules: Rules, what: string, name: string): Rule {
  return (
    rules.get(name) ??
    fail(
      `${what}: there is no move ${describe(name)}.${didYouMean(String(name), [...rules.keys()])}`,
    )
  );
}

/** So that a thousand actors with the same moves share one set of rules. */
const defined = new WeakMap<object, Rules>();

export function rulesOf(moves: Readonly<Record<string, Move>>): Rules {
  const known = defined.get(moves);
  if (known) return known;
  const entries = Object.entries(checkObject('moves', moves));
  const rules = new Map(entries.map(([name, move], rank) => [name, toRule(name, rank, move)]));
  for (const { name, next, cancelInto } of rules.values()) {
    if (next !== undefined) ruleNamed(rules, `Move "${name}": next`, next);
    for (const other of cancelInto.keys()) ruleNamed(rules, `Move "${name}": cancelInto`, other);
  }
  return rules;
}

/** Checks a set of moves, and gives their names to the compiler. Any number of actors share it. */
export function defineMoves<Targets>(moves: {
  [Name in keyof Targets]: Move<Targets[Name], NoInfer<keyof Targets & string>>;
}): { readonly [Name in keyof Targets]: Move<Targets[Name], keyof Targets & string> } {
  const rules = rulesOf(moves as Record<string, Move>);
  const copy = Object.freeze({ ...moves });
  defined.set(copy, rules);
  return copy;
}

export const within = (range: FrameRange | undefined, frame: number): boolean =>
  !!range && frame >= range[0] && frame <= range[1];
