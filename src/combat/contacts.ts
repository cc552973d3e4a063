// Who is hitting whom. Nothing here changes anything.

import type { ActorCore } from '../actor/actor-core.js';
import { isPaused } from '../actor/effects.js';
import { isInWindow, isShowing } from '../actor/move-animation.js';
import type { Struck } from '../actor/state.js';
import { Grid, usualSize } from './grid.js';
import type { Rect } from './rect.js';
import { hasNewBoxes, visitBoxesToTry } from './world-boxes.js';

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

const areFoes = (a: Member, b: Member): boolean =>
  a.actor.target !== b.actor.target && (a.team === undefined || a.team !== b.team);

const inOrder = (a: Contact, b: Contact): number =>
  a.hit.member.id - b.hit.member.id ||
  a.hurt.member.id - b.hurt.member.id ||
  a.hit.strike - b.hit.strike ||
  a.hit.index - b.hit.index ||
  a.hurt.index - b.hurt.index;

/** What one look at an arena has found. */
export interface Findings {
  /** Those that are new, by attacker and then by victim. */
  readonly contacts: readonly Contact[];
  /** The actors on which a box has appeared since an arena last noted that. */
  readonly withNewBoxes: readonly ActorCore[];
  readonly disposed: readonly ActorCore[];
}

/** A member whose target throws is reported, and left out. */
export function survey(members: Iterable<Member>, report: (error: unknown) => void): Findings {
  const hits: PlacedBox[] = [];
  const exposed: Member[] = [];
  const withNewBoxes: ActorCore[] = [];
  const disposed: ActorCore[] = [];
  // One pass: with thousands of actors, reaching each costs more than all that is done with it.
  for (const member of members) {
    const { actor } = member;
    const { state } = actor;
    if (state.disposed) disposed.push(actor);
    if (!state.move?.boxes.size || !isShowing(state)) continue;
    // A paused actor hits no one, so its new boxes wait until it goes on.
    if (hasNewBoxes(state) && !isPaused(actor.group)) withNewBoxes.push(actor);
    if (state.move.boxes.has('hurt') && !isInWindow(state, 'invulnerable')) exposed.push(member);
    if (!state.move.boxes.has('hit') || isPaused(actor.group)) continue;
    const add = (rect: Rect, index: number): void =>
      void hits.push(placed(rect, member, 'hit', index));
    try {
      visitBoxesToTry(actor, 'hit', add);
    } catch (error) {
      report(error);
    }
  }
  const contacts = hits.length && exposed.length ? findContacts(hits, exposed, report) : [];
  return { contacts: onlyNew(contacts.sort(inOrder)), withNewBoxes, disposed };
}

function placed({ x, y, w, h }: Rect, member: Member, kind: string, index: number): PlacedBox {
  const { strike } = member.actor.state.move!.boxes.get(kind)![index]!;
  return { x, y, w, h, member, strike, index };
}

const NO_BOX: Rect = { x: 0, y: 0, w: 0, h: 0 };
const firstHurtBox = ({ actor }: Member): Rect => actor.state.move!.boxes.get('hurt')![0] ?? NO_BOX;

/** Hurt boxes far outnumber hit boxes, so they only look into the grid, and are kept only if met. */
function findContacts(
  hits: readonly PlacedBox[],
  exposed: readonly Member[],
  report: (error: unknown) => void,
): Contact[] {
  const size = Math.max(
    usualSize(hits, (hit) => hit),
    usualSize(exposed, firstHurtBox),
  );
  const grid = new Grid(hits, 2 * size);
  const contacts: Contact[] = [];
  const met: PlacedBox[] = [];
  const note = (hit: PlacedBox): void => void met.push(hit);
  let victim: Member;
  const search = (rect: Rect, index: number): void => {
    grid.search(rect, note);
    for (let hit; (hit = met.pop());) {
      if (areFoes(hit.member, victim))
        contacts.push({ hit, hurt: placed(rect, victim, 'hurt', index) });
    }
  };
  for (victim of exposed) {
    try {
      visitBoxesToTry(victim.actor, 'hurt', search);
    } catch (error) {
      report(error);
    }
  }
  return contacts;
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
