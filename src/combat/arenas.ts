// The arenas of one stage: their part of a tick, and of a save.

import { readList } from '../actions/format.js';
import { type ActorCore, castOf } from '../actor/actor-core.js';
import { frameShown, isShowing } from '../actor/move-animation.js';
import type { Struck } from '../actor/state.js';
import { checkObject, checkWhole, describe, fail, reject } from '../errors.js';
import { Listeners } from '../stage/listeners.js';
import { relay } from '../stage/observer.js';
import type { PartReader, PartWriter, SavedPart } from '../stage/saved-part.js';
import type { StageCore, TickPhase } from '../stage/stage-core.js';
import { type Contact, type Member, struckIn, survey } from './contacts.js';
import { rectOf } from './rect.js';
import { hasNewBoxes } from './world-boxes.js';

/** The inside of an `Arena`. */
export class ArenaCore {
  /** In the order added. */
  members: Map<ActorCore, Member> = new Map();
  readonly listeners: Listeners<object> = new Listeners();
}

interface ArenasState {
  readonly nextId: number;
  readonly arenas: readonly { readonly arena: ArenaCore; readonly members: readonly Member[] }[];
}

export function checkTeam(what: string, team: unknown): Member['team'] {
  const isTeam = team === undefined || typeof team === 'string' || Number.isFinite(team);
  return isTeam ? (team as Member['team']) : reject(what, 'a name or a number', team);
}

export function arenasOf(stage: StageCore): Arenas {
  if (!stage.arenas) stage.savedParts.set('arenas', (stage.arenas = new Arenas(stage)));
  return stage.arenas as Arenas;
}

export class Arenas implements TickPhase, SavedPart<ArenasState> {
  readonly stage: StageCore;
  /** In the order created. */
  private arenas = new Set<ArenaCore>();
  private nextId = 0;
  /** The last save, and the stage's actors at the time, for as long as both are still true. */
  private saved: { state: ArenasState; actors: unknown } | undefined = undefined;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  open(arena: ArenaCore): void {
    this.arenas.add(arena);
    this.saved = undefined;
  }

  close(arena: ArenaCore): void {
    this.arenas.delete(arena);
    arena.members.clear();
    this.saved = undefined;
  }

  add(arena: ArenaCore, actor: ActorCore, team: Member['team']): void {
    const known = arena.members.get(actor);
    if (known && known.team === team) return;
    // A rollback to before it was made has closed it.
    this.open(arena);
    arena.members.set(actor, { actor, team, id: known?.id ?? this.nextId++ });
    if (!known && isShowing(actor.state) && hasNewBoxes(actor.state)) noteBoxesTried(actor);
  }

  remove(arena: ArenaCore, actor: ActorCore): void {
    if (arena.members.delete(actor)) this.saved = undefined;
  }

  private removeDisposed(arena: ArenaCore): void {
    for (const actor of arena.members.keys()) if (actor.state.disposed) this.remove(arena, actor);
  }

  // A tick

  run(): void {
    const { report } = this.stage.guard;
    const found = [...this.arenas].map((arena) => ({
      arena,
      ...survey(arena.members.values(), report),
    }));
    for (const { arena, contacts, withNewBoxes, disposed } of found) {
      for (const actor of disposed) this.remove(arena, actor);
      withNewBoxes.forEach(noteBoxesTried);
      noteStruck(contacts);
    }
    // Every event is made before any is heard, since a listener may end a move or move a target.
    const deliveries = found.flatMap(({ arena, contacts }) =>
      contacts.map((contact) => ({
        arena,
        attacker: contact.hit.member.actor,
        event: this.eventOf(contact),
      })),
    );
    for (const { arena, attacker, event } of deliveries)
      relay(this.stage, 'hit', attacker.target, () => arena.listeners.deliver(event, report));
  }

  private eventOf({ hit, hurt }: Contact): object {
    const { stage } = this;
    const { target, handle, state } = hit.member.actor;
    const { name, data } = state.move!;
    const victim = hurt.member.actor.handle;
    return {
      attacker: handle,
      victim,
      move: name,
      data,
      strike: hit.strike,
      hitBox: rectOf(hit),
      hurtBox: rectOf(hurt),
      frame: stage.frame,
      // No name of the game's own begins with a null character.
      replayed: stage.wasDelivered(`\0hit ${name}`, target, [victim, hit.strike]),
    };
  }

  // Saving. Whom a play has hit is in its actor's state, so this changes only with the members.

  save(): ArenasState {
    const actors = castOf(this.stage)?.all();
    if (this.saved && this.saved.actors === actors) return this.saved.state;
    const arenas = [...this.arenas].map((arena) => {
      this.removeDisposed(arena);
      return { arena, members: [...arena.members.values()] };
    });
    this.saved = { state: { nextId: this.nextId, arenas }, actors };
    return this.saved.state;
  }

  forget(): void {
    this.load({ nextId: 0, arenas: [] });
  }

  /** A snapshot from before the game had an arena leaves them as the game has set them up. */
  load(state: ArenasState | undefined): void {
    if (!state || state === this.saved?.state) return;
    for (const arena of this.arenas) this.close(arena);
    for (const { arena, members } of state.arenas) {
      this.open(arena);
      arena.members = new Map(members.map((member) => [member.actor, member]));
    }
    this.nextId = state.nextId;
    this.saved = undefined;
  }

  write({ nextId, arenas }: ArenasState, writer: PartWriter): unknown {
    if (nextId === 0 && arenas.length === 0) return undefined;
    const writeMember = ({ actor, team, id }: Member): object => ({
      target: writer.target(actor.target),
      index: actor.cast.byTarget.get(actor.target)!.indexOf(actor),
      id,
      ...(team !== undefined && { team }),
    });
    return { nextId, members: arenas.map(({ members }) => members.map(writeMember)) };
  }

  read(json: unknown, reader: PartReader): ArenasState {
    const { nextId, members } = checkObject('it', json as Record<string, unknown>);
    const lists = readList('members', members);
    if (lists.length !== this.arenas.size) {
      fail(
        `it has ${lists.length} arenas, but the stage has ${this.arenas.size}. Create them as before.`,
      );
    }
    const arenas = [...this.arenas].map((arena, at) => ({
      arena,
      members: readList('members', lists[at]).map((saved) => this.readMember(saved, reader)),
    }));
    return { nextId: checkWhole('nextId', nextId, 0), arenas };
  }

  private readMember(json: unknown, reader: PartReader): Member {
    const { target, index, team, id } = checkObject('A member', json as Record<string, unknown>);
    const actors = castOf(this.stage)?.byTarget.get(reader.target(target));
    return {
      actor: actors?.[checkWhole('index', index)] ?? fail(`${describe(target)} has no such actor.`),
      team: checkTeam('team', team),
      id: checkWhole('id', id, 0),
    };
  }
}

/** Only when a box has appeared: an actor that has not changed costs a checkpoint nothing. */
function noteBoxesTried(actor: ActorCore): void {
  actor.edit().boxesTriedTo = frameShown(actor.state);
}

function noteStruck(contacts: readonly Contact[]): void {
  const byAttacker = new Map<ActorCore, Struck[]>();
  for (const contact of contacts) {
    const { actor } = contact.hit.member;
    if (!byAttacker.has(actor)) byAttacker.set(actor, [...actor.state.struck]);
    byAttacker.get(actor)!.push(struckIn(contact));
  }
  for (const [actor, struck] of byAttacker) {
    actor.edit().struck = struck;
    actor.flag('hit');
  }
}
