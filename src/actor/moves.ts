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
import { type BoxRule, type Boxes, toBoxRules } from './boxes.js';
import { checkFields } from './fields.js';
import { type FrameRange, type Ranges, toMap, toRanges } from './ranges.js';

/** One of an actor's named actions, and the rules for interrupting it. */
export interface Move<Target = never, Name extends string = string, Data = unknown> {
  readonly action: Action<Target>;
  /** 0 by default. A request is allowed over a lower one, or an endless move of the same. */
  readonly priority?: number;
  /** The move may interrupt itself. */
  readonly restart?: boolean;
  /** Any other request is allowed over it, as over the rest move. */
  readonly interruptible?: boolean;
  /** Moves that are allowed over this one within a range, whatever their priority. */
  readonly cancelInto?: { readonly [Other in Name]?: FrameRange };
  /** By the name of a flag: as `cancelInto`, while the move has that flag. */
  readonly cancelOn?: Readonly<Record<string, { readonly [Other in Name]?: FrameRange }>>;
  /** It is never allowed over any other move than these. `force` and `next` ignore this. */
  readonly onlyFrom?: readonly Name[];
  /** A refused request for this move is tried again for this many frames. */
  readonly bufferFrames?: number;
  /** The move that follows. The rest move by default. */
  readonly next?: Name;
  /** Values written, as by `set`, when the move ends in any way. */
  readonly exit?: object;
  /** Once it is entered, nothing follows it, and only `force` interrupts it. */
  readonly final?: boolean;
  /** What each of its `by` steps adds to `x` is multiplied by the target's `facing`. */
  readonly mirror?: boolean;
  /** Named ranges for `actor.inWindow`. In one named `invulnerable`, an arena does not hit it. */
  readonly windows?: Readonly<Record<string, FrameRange>>;
  /** Hit boxes and hurt boxes, for an `Arena`. */
  readonly boxes?: Boxes;
  /** The game's own values, such as damage. */
  readonly data?: Data;
}

/** The `data` that the moves of a set have. */
export type MoveData<Moves> = unknown extends Moves
  ? unknown
  : {
      [Name in keyof Moves]: Moves[Name] extends { readonly data?: infer Data }
        ? Exclude<Data, undefined>
        : never;
    }[keyof Moves];

/** A move, checked and with its defaults filled in. */
export interface Rule {
  readonly name: string;
  /** Its place in `Object.keys(moves)`, which breaks ties. */
  readonly rank: number;
  readonly action: ActionCore;
  readonly priority: number;
  readonly restart: boolean;
  readonly interruptible: boolean;
  readonly final: boolean;
  readonly mirror: boolean;
  readonly bufferFrames: number;
  readonly next: string | undefined;
  readonly cancelInto: Ranges;
  readonly cancelOn: ReadonlyMap<string, Ranges>;
  readonly onlyFrom: readonly string[] | undefined;
  readonly windows: Ranges;
  readonly boxes: ReadonlyMap<string, readonly BoxRule[]>;
  readonly exit: ActionCore | undefined;
  readonly data: unknown;
}

export type Rules = ReadonlyMap<string, Rule>;

/** Beside `action`. */
export const RULE_FIELDS: readonly string[] = [
  'priority',
  'restart',
  'interruptible',
  'cancelInto',
  'cancelOn',
  'onlyFrom',
  'bufferFrames',
  'next',
  'exit',
  'final',
  'mirror',
  'windows',
  'boxes',
  'data',
];

export function toRule(name: string, rank: number, move: Move): Rule {
  const what = `Move "${name}"`;
  const { onlyFrom, exit } = checkFields(what, move, ['action', ...RULE_FIELDS]);
  if (onlyFrom !== undefined && !Array.isArray(onlyFrom))
    reject(`${what}: onlyFrom`, 'an array of names', onlyFrom);
  return {
    name,
    rank,
    action: asAction(`${what}: action`, move.action),
    priority: checkNumber(`${what}: priority`, move.priority ?? 0),
    restart: !!move.restart,
    interruptible: !!move.interruptible,
    final: !!move.final,
    mirror: !!move.mirror,
    bufferFrames: checkWhole(`${what}: bufferFrames`, move.bufferFrames ?? 0, 0),
    next: move.next,
    cancelInto: toRanges(`${what}: cancelInto`, move.cancelInto),
    cancelOn: toMap(`${what}: cancelOn`, move.cancelOn, toRanges),
    onlyFrom: onlyFrom && [...onlyFrom],
    windows: toRanges(`${what}: windows`, move.windows),
    boxes: toMap(`${what}: boxes`, move.boxes, toBoxRules),
    exit: exit === undefined ? undefined : (set(checkObject(`${what}: exit`, exit)) as ActionCore),
    data: move.data,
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

function checkNames(rules: Rules, { name, next, cancelInto, cancelOn, onlyFrom }: Rule): void {
  const check = (field: string, others: Iterable<string>): void => {
    for (const other of others) ruleNamed(rules, `Move "${name}": ${field}`, other);
  };
  check('next', next === undefined ? [] : [next]);
  check('cancelInto', cancelInto.keys());
  check('onlyFrom', onlyFrom ?? []);
  for (const [flag, ranges] of cancelOn) check(`cancelOn.${flag}`, ranges.keys());
}

/** So that a thousand actors with the same moves share one set of rules. */
const defined = new WeakMap<object, Rules>();

export function rulesOf(moves: Readonly<Record<string, Move>>): Rules {
  const known = defined.get(moves);
  if (known) return known;
  const entries = Object.entries(checkObject('moves', moves));
  const rules = new Map(entries.map(([name, move], rank) => [name, toRule(name, rank, move)]));
  for (const rule of rules.values()) checkNames(rules, rule);
  return rules;
}

/** What `defineMoves` gives: by each move's name, what it needs of a target, and its `data`. */
export type DefinedMoves<Targets, Data> = {
  readonly [Name in keyof Targets]: unknown extends Data[Name & keyof Data]
    ? Move<Targets[Name], keyof Targets & string, never>
    : Move<Targets[Name], keyof Targets & string, Data[Name & keyof Data]> & {
        readonly data: Data[Name & keyof Data];
      };
};

/**
 * Checks a set of moves, and gives their names and `data` to the compiler. Any number of actors can
 * share it. Ranges and buffers are in frames.
 *
 * @example
 * const moves = defineMoves({
 *   idle: { action: repeat(flipbook(['stand', 'breathe'], { fps: 4 })) },
 *   jab: { action: flipbook(['wind', 'hit'], { fps: 15 }), priority: 1, data: { damage: 5 } },
 * });
 * console.log(moves.jab.data.damage); // 5
 */
export function defineMoves<Targets, Data = unknown>(
  moves: { [Name in keyof Targets]: Move<Targets[Name], NoInfer<keyof Targets & string>> } & {
    [Name in keyof Data]: { readonly action: unknown; readonly data?: Data[Name] };
  },
): DefinedMoves<Targets, Data> {
  const rules = rulesOf(moves as Record<string, Move>);
  const copy = Object.freeze({ ...moves });
  defined.set(copy, rules);
  return copy as object as DefinedMoves<Targets, Data>;
}
