// Where an actor's boxes are in the world.

import type { ActorCore } from '../actor/actor-core.js';
import type { BoxRule } from '../actor/boxes.js';
import { isPaused } from '../actor/effects.js';
import { frameShown, isShowing } from '../actor/move-animation.js';
import { within } from '../actor/ranges.js';
import type { ActorState } from '../actor/state.js';
import { checkNumber } from '../errors.js';
import { appears, isThere } from './box-timing.js';
import { type Rect, rectOf } from './rect.js';

interface Positioned {
  x?: unknown;
  y?: unknown;
  facing?: unknown;
}

const coordinate = (what: string, value: unknown): number =>
  Number.isFinite(value)
    ? (value as number)
    : checkNumber(`The ${what} of a target in an arena`, value);

/** One for every box in turn, so that ten thousand of them make no garbage. */
const scratch = { x: 0.5, y: 0.5, w: 0.5, h: 0.5 };

/** Good until the next call. Throws if the target has no position. */
function place(box: Rect, { x, y, facing }: Positioned): Rect {
  const isMirrored = coordinate('facing', facing ?? 1) < 0;
  scratch.x = coordinate('x', x) + (isMirrored ? -box.x - box.w : box.x);
  scratch.y = coordinate('y', y) + box.y;
  scratch.w = box.w;
  scratch.h = box.h;
  return scratch;
}

/** Most boxes are, and then the move's clock need not be read. */
const isAlwaysThere = ({ frames }: BoxRule): boolean => frames[0] === 0 && frames[1] === Infinity;

/** Those that are there now. */
export function boxesInWorld({ state, target }: ActorCore, kind: string): Rect[] {
  const boxes = isShowing(state) ? state.move!.boxes.get(kind) : undefined;
  return (boxes ?? [])
    .filter((box) => isThere(state.move!, box, frameShown(state)))
    .map((box) => rectOf(place(box, target)));
}

/** Those that are there, and those that this tick has jumped over. `visit` must not keep its rectangle. */
export function visitBoxesToTry(
  actor: ActorCore,
  kind: string,
  visit: (rect: Rect, index: number) => void,
): void {
  const { state, target } = actor;
  const boxes = state.move!.boxes.get(kind)!;
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index]!;
    const isTried =
      isAlwaysThere(box) ||
      isThere(state.move!, box, frameShown(state)) ||
      (isNew(state, box) && (kind !== 'hurt' || isOpenToLateHit(actor, box)));
    if (isTried) visit(place(box, target), index);
  }
}

/** For a hurt box that has come and gone. It must not linger through a pause, or outlast its shield. */
function isOpenToLateHit({ state, group }: ActorCore, { frames }: BoxRule): boolean {
  const shield = state.move!.windows.get('invulnerable');
  const isShielded = within(shield, frames[0]) && within(shield, frames[1]);
  return !isShielded && !isPaused(group);
}

function isNew(state: Readonly<ActorState>, box: BoxRule): boolean {
  return !isAlwaysThere(box) && appears(state.move!, box, state.boxesTriedTo, frameShown(state));
}

/** Whether one of the move's boxes has appeared since an arena last noted that. */
export function hasNewBoxes(state: Readonly<ActorState>): boolean {
  for (const boxes of state.move!.boxes.values()) {
    for (const box of boxes) if (isNew(state, box)) return true;
  }
  return false;
}
