// A file has only the name of an actor's move. The rest comes from the game, which defines it again.

import { checkWhole, fail, isObject } from '../../errors.js';
import { Layout } from './layout.js';
import { Step } from './step.js';
import { type Written, isBlend, kindOf } from './written.js';

/**
 * A move in version 2's JSON. The game's own objects and functions are `Decoded`, and what is one
 * object in the move is one object here.
 */
export interface LiveMove {
  readonly action: Written;
  readonly exit: Written | undefined;
}

/** Gives the same object each time for one move. Throws if there is no such actor or move. */
export type FindMove = (target: unknown, actor: unknown, name: unknown) => LiveMove;

export interface LaidOut {
  readonly action: Written;
  readonly layout: Layout;
}

/** Enough for every layout of a move with ten doubts, and bounds the time spent on a changed one. */
const MAX_LAYOUTS = 1024;

const redefined = (name: unknown): never =>
  fail(`the move "${name}" has been redefined since it was saved.`);

export class Moves {
  /** The layouts that have matched a shape in the file. */
  private readonly layouts = new Map<LiveMove, Layout>();
  private readonly heldByMove = new Map<LiveMove, unknown[]>();
  private readonly find: FindMove;

  constructor(find: FindMove) {
    this.find = find;
  }

  /** The move that an actor was in, laid out so that it has the shape that was saved. */
  match(target: unknown, actor: unknown, name: string, shape: unknown): LaidOut {
    const move = this.find(target, actor, name);
    const { action } = move;
    for (const layout of layoutsOf(action, this.layouts.get(move) ?? new Layout())) {
      if (layout.stepOf(action).shape !== shape) continue;
      this.layouts.set(move, layout);
      return { action, layout };
    }
    return redefined(name);
  }

  /** What `{"held": address}` stands for. */
  held([target, actor, name, index]: readonly unknown[]): unknown {
    const move = this.find(target, actor, name);
    if (!this.heldByMove.has(move))
      this.heldByMove.set(move, heldBy(move, this.layouts.get(move) ?? new Layout()));
    return this.heldByMove.get(move)![checkWhole('index', index)] ?? redefined(name);
  }
}

/** `first`, then the layouts in which no guess is wrong, one is, two are, and so on. */
function* layoutsOf(action: Written, first: Layout): Generator<Layout> {
  yield first;
  first.stepOf(action);
  const doubts = [...first.doubts];
  let count = 0;
  for (let size = 0; size <= doubts.length; size++) {
    for (const wrongGuesses of choose(doubts, size)) {
      if (++count > MAX_LAYOUTS) return;
      yield new Layout(wrongGuesses);
    }
  }
}

function* choose<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) return yield [];
  for (let at = 0; at + size <= items.length; at++) {
    for (const rest of choose(items.slice(at + 1), size - 1)) yield [items[at]!, ...rest];
  }
}

/** The blends, easings, objects and functions of a move, breadth first, each once. */
function heldBy({ action, exit }: LiveMove, layout: Layout): unknown[] {
  const held = [];
  const easingNames = new Set<unknown>();
  // A set visits what is added to it meanwhile, so it is both the queue and the memory.
  const found = new Set<unknown>();
  const add = (json: unknown): void => {
    if (!isObject(json)) return;
    const kind = kindOf(json);
    if (kind === 'easing') {
      if (!easingNames.has(json.name)) found.add(json);
      easingNames.add(json.name);
    } else found.add(kind === undefined || isBlend(json) ? json : layout.stepOf(json));
  };
  add([action, exit]);
  for (const value of found) {
    const contents = value instanceof Step ? value.contents : value;
    if (Array.isArray(contents)) contents.forEach(add);
    else held.push(value);
  }
  return held;
}
