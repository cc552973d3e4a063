// A file has only the name of an actor's move. The rest comes from the game, which defines it again.

import { checkWhole, fail, isObject } from '../../errors.js';
import { findLayout } from './arrangements.js';
import { Layout } from './layout.js';
import { Step } from './step.js';
import { type Written, isBlend, kindOf } from './written.js';

/**
 * A move in version 2's JSON. The game's own objects and functions are `Decoded`, and what is one
 * object in the move is one object here. A wait that `reverse` put before a lone step has `padding`.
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

const redefined = (name: unknown): never =>
  fail(
    `the move "${name}" has been redefined since it was saved. With changedMoves: 'restart' it begins again.`,
  );

export class Moves {
  /** By the shape that was saved. Undefined where none gives it. */
  private readonly layouts = new Map<LiveMove, Map<unknown, Layout | undefined>>();
  private readonly heldByMove = new Map<LiveMove, unknown[]>();
  private readonly find: FindMove;

  constructor(find: FindMove) {
    this.find = find;
  }

  /** The move that an actor was in, which must have the shape that was saved. */
  match(target: unknown, actor: unknown, name: string, shape: unknown): LaidOut {
    const move = this.find(target, actor, name);
    const { action } = move;
    const byShape = this.layouts.get(move) ?? this.layouts.set(move, new Map()).get(move)!;
    if (!byShape.has(shape)) byShape.set(shape, findLayout(action, shape));
    return { action, layout: byShape.get(shape) ?? redefined(name) };
  }

  /** What `{"held": address}` stands for. */
  held([target, actor, name, index]: readonly unknown[]): unknown {
    const move = this.find(target, actor, name);
    if (!this.heldByMove.has(move)) {
      const [layout = new Layout()] = this.layouts.get(move)?.values() ?? [];
      this.heldByMove.set(move, heldBy(move, layout));
    }
    return this.heldByMove.get(move)![checkWhole('index', index)] ?? redefined(name);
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
