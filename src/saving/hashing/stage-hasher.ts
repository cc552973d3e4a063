import type { ActionCore } from '../../actions/action.js';
import { GONE, TargetReference } from '../../actions/with-target.js';
import { castOf } from '../../actor/actor-core.js';
import type { Rules } from '../../actor/moves.js';
import type { ActorState } from '../../actor/state.js';
import { isObject } from '../../errors.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import { namedGroups } from '../../stage/group-core.js';
import type { PartWriter } from '../../stage/saved-part.js';
import { type StageCore, groupOf } from '../../stage/stage-core.js';
import { writeActorState } from '../actors.js';
import type { Entry } from '../entry.js';
import { GroupWriter } from '../group-writer.js';
import { HashSum, ROOT, pathToField, pathToItem } from '../hash-sum.js';
import type { Moment } from '../moment.js';
import { placesFor } from '../places.js';
import { writeAnimationState } from '../writer.js';
import { Fingerprint, PossibleTarget } from './fingerprint.js';
import { Mentions } from './mentions.js';
import { TargetNumbers, type Ticket } from './target-numbers.js';

/** What is kept on an entry, for as long as its animation does not change. */
interface EntryHash {
  readonly fingerprint: Fingerprint;
  readonly ticket: Ticket;
  /** The other targets in its place. It must be hashed again if one of them is released. */
  readonly borrowed: readonly object[] | undefined;
}

interface ActorHash {
  readonly fingerprint: Fingerprint;
  readonly rules: Rules;
}

const PART_WRITER: PartWriter = {
  target: (target) => new TargetReference(target),
  encode: (value) => value,
  cite: (object) => new PossibleTarget(object),
};

/** Hashes the moments of one stage, and keeps the hash of each thing in them that has not changed. */
export class StageHasher {
  private readonly numbers = new TargetNumbers();
  private readonly ofActors = new WeakMap<Readonly<ActorState>, ActorHash>();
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
    const owners = this.addActors(sum, moment);
    this.addAnimations(sum, moment, owners, groups, unfinished);

    const mentions = new Mentions(numbers, stage.released);
    const animations = pathToField(ROOT, 'mentions');
    for (const [order, fingerprint] of unfinished)
      sum.addSum(pathToItem(animations, order), mentions.complete(fingerprint));
    for (const name of [...moment.parts.keys()].sort()) {
      const fingerprint = this.hashPart(name, moment.parts.get(name));
      if (fingerprint) sum.addSum(pathToField(ROOT, name), mentions.complete(fingerprint));
    }
    const rest = [stage.scheduler.tickLength, moment.frame, moment.time, groups.saved];
    sum.addSum(ROOT, new Fingerprint().add(ROOT, rest));
    return sum.toString();
  }

  /** Gives the index of the actor of each move's animation. */
  private addActors(sum: HashSum, moment: Moment): Map<AnimationCore | undefined, number> {
    const { numbers } = this;
    const owners = new Map<AnimationCore | undefined, number>();
    const actors = pathToField(ROOT, 'actors');
    moment.actors.forEach(({ target, rules }, index) => {
      const state = moment.actorStates[index]!;
      const { low, high } = this.hashActor(state, rules);
      const number = numbers.take(numbers.ticketOf(target));
      sum.addWords(pathToItem(pathToItem(actors, index), number), low, high);
      owners.set(state.animation, index);
    });
    const pending = pathToField(ROOT, 'pending');
    moment.pendingActors.forEach(({ target }, turn) => {
      const others = castOf(this.stage)!.byTarget.get(target)!;
      const index = others.indexOf(moment.pendingActors[turn]!);
      sum.addWords(pathToItem(pending, turn), numbers.find(target)!, index);
    });
    return owners;
  }

  private hashActor(state: Readonly<ActorState>, rules: Rules): Fingerprint {
    const known = this.ofActors.get(state);
    if (known?.rules === rules) return known.fingerprint;
    const fingerprint = new Fingerprint().add(ROOT, [writeActorState(state)]);
    this.ofActors.set(state, { fingerprint, rules });
    return fingerprint;
  }

  /** Those that mention something are left in `unfinished`, until all targets have their numbers. */
  private addAnimations(
    sum: HashSum,
    { entries, actors }: Moment,
    owners: ReadonlyMap<AnimationCore | undefined, number>,
    groups: GroupWriter,
    unfinished: Map<number, Fingerprint>,
  ): void {
    const animations = pathToField(ROOT, 'animations');
    for (let order = 0; order < entries.length; order++) {
      const entry = entries[order]!;
      const owner = owners.size > 0 ? owners.get(entry.animation) : undefined;
      const rules = owner === undefined ? undefined : actors[owner]!.rules;
      const { fingerprint, ticket } = this.hashEntry(entry, rules);
      const group = groupOf(entry);
      let path = pathToItem(pathToItem(animations, order), this.numbers.take(ticket));
      if (owner !== undefined) path = pathToItem(path, owner);
      if (group) path = pathToItem(~path, groups.indexOf(group));
      sum.addSum(path, fingerprint);
      if (fingerprint.mentions) unfinished.set(order, fingerprint);
    }
  }

  private hashEntry(entry: Entry, rules: Rules | undefined): EntryHash {
    const known = entry.hash as EntryHash | undefined;
    const isTrue = known && known.fingerprint.rules === rules;
    if (isTrue && !known.borrowed?.some(this.isReleased)) return known;
    const action = entry.action as ActionCore;
    this.borrowed = undefined;
    const fingerprint = new Fingerprint(rules).add(ROOT, [
      writeAnimationState(entry),
      rules ? undefined : action,
      this.places.write(action, entry.state),
      entry.owedCleanups.map(({ target, cleanup }) => [new TargetReference(target), cleanup]),
    ]);
    const hash = {
      fingerprint,
      ticket: this.numbers.ticketOf(entry.target),
      borrowed: this.borrowed,
    };
    this.borrowed = undefined;
    return (entry.hash = hash);
  }

  private readonly isReleased = (target: object): boolean =>
    target === GONE || this.stage.released?.has(target) === true;

  /** Undefined if the part has nothing to write, as if the stage had never had it. */
  private hashPart(name: string, state: unknown): Fingerprint | undefined {
    const known = isObject(state) ? this.ofParts.get(state) : undefined;
    if (known) return known;
    const json = this.stage.savedParts.get(name)!.write(state, PART_WRITER);
    if (json === undefined) return undefined;
    const fingerprint = new Fingerprint().add(ROOT, json);
    if (isObject(state)) this.ofParts.set(state, fingerprint);
    return fingerprint;
  }
}
