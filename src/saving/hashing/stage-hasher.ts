import type { ActionCore } from '../../actions/action.js';
import { recycledToSave } from '../../actions/guests-of.js';
import { GONE, TargetReference } from '../../actions/with-target.js';
import type { ActorCore } from '../../actor/actor-core.js';
import type { Rules } from '../../actor/moves.js';
import type { ActorState } from '../../actor/state.js';
import { isObject } from '../../errors.js';
import { type GroupCore, namedGroups } from '../../stage/group-core.js';
import type { PartWriter } from '../../stage/saved-part.js';
import { type StageCore, groupOf } from '../../stage/stage-core.js';
import { writeActorGroups, writeActorState } from '../actors.js';
import type { Entry } from '../entry.js';
import { GroupWriter } from '../group-writer.js';
import { HashSum, ROOT, pathToField, pathToItem } from '../hash-sum.js';
import type { Moment } from '../moment.js';
import { rulesDigest } from '../outline.js';
import { TRACKED } from '../parts.js';
import { placesFor } from '../places.js';
import type { TrackedState } from '../tracking/state.js';
import { writeAnimationState } from '../writer.js';
import { Fingerprint, PossibleTarget } from './fingerprint.js';
import { Mentions } from './mentions.js';
import { TargetNumbers, type Ticket } from './target-numbers.js';
import { TrackedHasher } from './tracked-hasher.js';

/** What is kept on an entry, for as long as its animation does not change. */
class EntryHash extends Fingerprint {
  readonly ticket: Ticket;
  /** The other targets in its place. It must be hashed again if one of them is released. */
  borrowed: readonly object[] | undefined = undefined;

  constructor(ticket: Ticket, rules: Rules | undefined) {
    super(rules);
    this.ticket = ticket;
  }
}

const STATE = /* @__PURE__ */ pathToField(ROOT, 'state');
const ACTION = /* @__PURE__ */ pathToField(ROOT, 'action');
const PLACE = /* @__PURE__ */ pathToField(ROOT, 'place');
const CLEANUPS = /* @__PURE__ */ pathToField(ROOT, 'cleanups');
const RECYCLED = /* @__PURE__ */ pathToField(ROOT, 'recycled');

/** The hash of an actor's last state. */
interface ActorHash {
  readonly ticket: Ticket;
  state: Readonly<ActorState> | undefined;
  fingerprint: Fingerprint | undefined;
}

const ofSources = new WeakMap<object, Fingerprint>();

const PART_WRITER: PartWriter = {
  target: (target) => new TargetReference(target),
  encode: (value) => value,
  cite: (object) => new PossibleTarget(object),
  once(source, write) {
    if (!ofSources.has(source)) ofSources.set(source, new Fingerprint().add(ROOT, write()));
    return ofSources.get(source);
  },
};

/** Hashes the moments of one stage, and keeps the hash of each thing in them that has not changed. */
export class StageHasher {
  private readonly numbers = new TargetNumbers();
  private readonly tracked = new TrackedHasher(this.numbers);
  private readonly ofActors = new WeakMap<ActorCore, ActorHash>();
  private readonly ofCasts = new WeakMap<readonly ActorCore[], readonly ActorHash[]>();
  /** By the number of a target that has actors: the index of its first. */
  private readonly firstActors: number[] = [];
  private readonly ofParts = new WeakMap<object, Fingerprint>();
  /** Gathers the targets that the place being written asks about. */
  private borrowed: object[] | undefined = undefined;
  private readonly places = placesFor((target) => {
    if (this.isReleased(target)) return true;
    (this.borrowed ??= []).push(target);
    return false;
  });
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  /** The stage's speed is left out: it paces `advance`, and each peer may pace itself. */
  hash(moment: Moment): string {
    const { stage, numbers } = this;
    const sum = new HashSum();
    const groups = new GroupWriter(moment.paces);
    // A group that has only been given a name changes nothing, and a rollback does not forget it.
    groups.addNamed(
      namedGroups(stage).filter(({ settings }) => settings.paused || settings.speed !== 1),
    );
    const unfinished = new Map<number, Fingerprint>();
    numbers.beginRound();
    this.addActors(sum, moment, groups);
    this.addAnimations(sum, moment, groups, unfinished);

    const mentions = new Mentions(numbers, stage.released);
    const animations = pathToField(ROOT, 'mentions');
    for (const [order, fingerprint] of unfinished)
      sum.addSum(pathToItem(animations, order), mentions.complete(fingerprint));
    for (const name of [...moment.parts.keys()].sort()) {
      const hash = this.hashPart(name, moment.parts.get(name), mentions);
      if (hash) sum.addSum(pathToField(ROOT, name), hash);
    }
    const rest = [stage.scheduler.tickLength, moment.frame, moment.time, groups.saved];
    sum.addSum(ROOT, new Fingerprint().add(ROOT, rest));
    return sum.toString();
  }

  private addActors(
    sum: HashSum,
    { actors, actorStates, pendingActors }: Moment,
    groups: GroupWriter,
  ): void {
    const { numbers, firstActors } = this;
    const path = pathToField(ROOT, 'actors');
    const hashes = this.hashesFor(actors);
    const indexOfGroup = (group: GroupCore): number => groups.indexOf(group);
    firstActors.length = 0;
    for (let index = 0; index < actors.length; index++) {
      const fingerprint = this.hashActor(hashes[index]!, actorStates[index]!);
      const number = numbers.take(hashes[index]!.ticket);
      if (number === firstActors.length) firstActors.push(index);
      const own = pathToItem(pathToItem(path, index), number);
      sum.addSum(own, fingerprint);
      const ownGroups = writeActorGroups(actors[index]!, indexOfGroup);
      if (ownGroups) sum.addSum(~own, new Fingerprint().add(ROOT, ownGroups));
    }
    const pending = pathToField(ROOT, 'pending');
    pendingActors.forEach((actor, turn) => {
      const index = actors.indexOf(
        actor,
        firstActors[numbers.take(numbers.ticketOf(actor.target))],
      );
      sum.addWords(pending, turn, index);
    });
  }

  private hashActor(known: ActorHash, state: Readonly<ActorState>): Fingerprint {
    if (known.state !== state) {
      known.state = state;
      known.fingerprint = new Fingerprint().add(ROOT, [
        writeActorState(state),
        state.rest.name,
        rulesDigest(state.rules),
      ]);
    }
    return known.fingerprint!;
  }

  /** One for each actor. The cast gives the same list until an actor comes or goes. */
  private hashesFor(actors: readonly ActorCore[]): readonly ActorHash[] {
    const { ofCasts, ofActors } = this;
    if (!ofCasts.has(actors)) {
      for (const actor of actors) {
        if (ofActors.has(actor)) continue;
        const ticket = this.numbers.ticketOf(actor.target);
        ofActors.set(actor, { ticket, state: undefined, fingerprint: undefined });
      }
      ofCasts.set(
        actors,
        actors.map((actor) => ofActors.get(actor)!),
      );
    }
    return ofCasts.get(actors)!;
  }

  /** Those that mention something are left in `unfinished`, until all targets have their numbers. */
  private addAnimations(
    sum: HashSum,
    moment: Moment,
    groups: GroupWriter,
    unfinished: Map<number, Fingerprint>,
  ): void {
    const { numbers } = this;
    const { entries, actors } = moment;
    const animations = pathToField(ROOT, 'animations');
    for (let order = 0; order < entries.length; order++) {
      const entry = entries[order]!;
      const ticket =
        (entry.hash as EntryHash | undefined)?.ticket ?? numbers.ticketOf(entry.target);
      const number = numbers.take(ticket);
      const owner = this.ownerOf(entry, number, moment);
      const rules = owner === undefined ? undefined : actors[owner]!.rules;
      const fingerprint = this.hashEntry(entry, ticket, rules);
      const group = groupOf(entry);
      let path = pathToItem(pathToItem(animations, order), number);
      if (owner !== undefined) path = pathToItem(path, owner);
      if (group) path = pathToItem(~path, groups.indexOf(group));
      sum.addSum(path, fingerprint);
      if (fingerprint.mentions) unfinished.set(order, fingerprint);
    }
  }

  /** The index of the actor whose move it is. The actors of one target come together. */
  private ownerOf(
    { animation }: Entry,
    number: number,
    { actorStates }: Moment,
  ): number | undefined {
    const { firstActors } = this;
    if (number >= firstActors.length) return undefined;
    const end = number + 1 < firstActors.length ? firstActors[number + 1]! : actorStates.length;
    for (let index = firstActors[number]!; index < end; index++)
      if (actorStates[index]!.animation === animation) return index;
    return undefined;
  }

  private hashEntry(entry: Entry, ticket: Ticket, rules: Rules | undefined): EntryHash {
    const known = entry.hash as EntryHash | undefined;
    if (known && known.rules === rules && !known.borrowed?.some(this.isReleased)) return known;
    const { places } = this;
    const action = entry.action as ActionCore;
    const hash = new EntryHash(ticket, rules).add(STATE, writeAnimationState(entry));
    // A move counts among its actor's rules.
    if (!rules) hash.add(ACTION, action);
    hash.add(PLACE, places.write(action, entry.state));
    entry.owedCleanups.forEach(({ target, cleanup }, index) =>
      hash.add(pathToItem(CLEANUPS, index), [new TargetReference(target), cleanup]),
    );
    recycledToSave(action, entry.recycled, places).forEach((one, index) =>
      hash.add(pathToItem(RECYCLED, index), new TargetReference(one)),
    );
    hash.borrowed = this.borrowed;
    this.borrowed = undefined;
    return (entry.hash = hash);
  }

  private readonly isReleased = (target: object): boolean =>
    target === GONE || this.stage.isReleased(target);

  /** Undefined if the part has nothing to write, as if the stage had never had it. */
  private hashPart(name: string, state: unknown, mentions: Mentions): HashSum | undefined {
    if (name === TRACKED) {
      const tracked = state as TrackedState;
      return tracked.roots.length > 0 ? this.tracked.hash(tracked, mentions) : undefined;
    }
    const known = isObject(state) ? this.ofParts.get(state) : undefined;
    if (known) return mentions.complete(known);
    const json = this.stage.savedParts.get(name)!.write(state, PART_WRITER);
    if (json === undefined) return undefined;
    const fingerprint = new Fingerprint().add(ROOT, json);
    if (isObject(state)) this.ofParts.set(state, fingerprint);
    return mentions.complete(fingerprint);
  }
}
