// Who is hitting whom. Nothing here changes anything.

import type { ActorCore } from '../actor/actor-core.js';
import type { BoxRule } from '../actor/boxes.js';
import { isPaused } from '../actor/effects.js';
import { frameShown, isInWindow, isShowing } from '../actor/move-animation.js';
import type { Struck } from '../actor/state.js';
import { checkNumber } from '../errors.js';
import { appears, isThere } from './box-timing.js';
import { findOverlaps } from './overlaps.js';
import type { Rect } from './rect.js';

export interface Member {
  readonly actor: ActorCore;
  readonly team: string | number | undefined;
  /** Counts up as members are added to the stage's arenas. A play notes its victims by it. */
  readonly id: number;
}

/** A member's box, in the world. */
export interface PlacedBox extends Rect {
  readonly member: Member;
  readonly strike: number;
  /** Its place among its move's boxes of that kind. */
  readonly index: number;
}

export interface Contact {
  readonly hit: PlacedBox;
  readonly hurt: PlacedBox;
}

interface Placed {
  x?: unknown;
  y?: unknown;
  facing?: unknown;
}

const coordinate = (what: string, value: unknown): number =>
  Number.isFinite(value)
    ? (value as number)
    : checkNumber(`The ${what} of a target in an arena`, value);

/** Where a box lies in the world. Throws if the target has no position. */
export function place(box: Rect, { x, y, facing }: Placed): Rect {
  const isMirrored = coordinate('facing', facing ?? 1) < 0;
  return {
    x: coordinate('x', x) + (isMirrored ? -box.x - box.w : box.x),
    y: coordinate('y', y) + box.y,
    w: box.w,
    h: box.h,
  };
}

/** The boxes of a kind that an actor's move has, on any of its frames. */
export function boxesOf({ state }: ActorCore, kind: string): readonly BoxRule[] | undefined {
  return isShowing(state) ? state.move!.boxes.get(kind) : undefined;
}

/** Adds those that are there, and those that this tick has jumped over. */
function addBoxes(member: Member, boxes: readonly BoxRule[], placed: PlacedBox[]): void {
  const { state, target } = member.actor;
  const move = state.move!;
  const frame = frameShown(state);
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index]!;
    if (!isThere(move, box, frame) && !appears(move, box, state.boxesTriedTo, frame)) continue;
    const { x, y, w, h } = place(box, target);
    placed.push({ x, y, w, h, member, strike: box.strike, index });
  }
}

const canStrike = ({ group }: ActorCore): boolean => !isPaused(group);
const canBeHit = ({ state }: ActorCore): boolean => !isInWindow(state, 'invulnerable');

const areFoes = (a: Member, b: Member): boolean =>
  a.actor.target !== b.actor.target && (a.team === undefined || a.team !== b.team);

const inOrder = (a: Contact, b: Contact): number =>
  a.hit.member.id - b.hit.member.id ||
  a.hurt.member.id - b.hurt.member.id ||
  a.hit.strike - b.hit.strike ||
  a.hit.index - b.hit.index ||
  a.hurt.index - b.hurt.index;

/** The new contacts, by attacker and then by victim. A member whose target throws is left out. */
export function findContacts(
  members: ReadonlyMap<ActorCore, Member>,
  report: (error: unknown) => void,
): Contact[] {
  const gather = (kind: string, takesPart: (actor: ActorCore) => boolean): PlacedBox[] => {
    const placed: PlacedBox[] = [];
    for (const member of members.values()) {
      const boxes = boxesOf(member.actor, kind);
      try {
        if (boxes && takesPart(member.actor)) addBoxes(member, boxes, placed);
      } catch (error) {
        report(error);
      }
    }
    return placed;
  };
  const hits = gather('hit', canStrike);
  if (hits.length === 0) return [];
  const contacts: Contact[] = [];
  findOverlaps(hits, gather('hurt', canBeHit), (hit, hurt) => {
    if (areFoes(hit.member, hurt.member)) contacts.push({ hit, hurt });
  });
  return onlyNew(contacts.sort(inOrder));
}

const keyOf = ({ victim, strike }: Struck): string => `${victim} ${strike}`;

export const struckIn = ({ hit, hurt }: Contact): Struck => ({
  victim: hurt.member.id,
  strike: hit.strike,
});

/** Keeps the first for each victim and strike that the attacker's play has not yet hit. */
function onlyNew(sorted: readonly Contact[]): Contact[] {
  let attacker: Member | undefined;
  let struck = new Set<string>();
  return sorted.filter((contact) => {
    if (contact.hit.member !== attacker) {
      attacker = contact.hit.member;
      struck = new Set(attacker.actor.state.struck.map(keyOf));
    }
    const { size } = struck;
    return struck.add(keyOf(struckIn(contact))).size > size;
  });
}

/** Whether one of the actor's boxes has appeared since an arena last noted that. */
export function hasNewBoxes(actor: ActorCore): boolean {
  const { state } = actor;
  if (!isShowing(state) || state.move!.boxes.size === 0) return false;
  const frame = frameShown(state);
  for (const boxes of state.move!.boxes.values()) {
    for (const box of boxes) if (appears(state.move!, box, state.boxesTriedTo, frame)) return true;
  }
  return false;
}
