import type { ActionCore } from '../actions/action.js';
import { type Places } from '../actions/format.js';
import { recycledToSave } from '../actions/guests-of.js';
import { type ActorCore, castOf } from '../actor/actor-core.js';
import type { Rules } from '../actor/moves.js';
import type { GroupCore } from '../stage/group-core.js';
import { groupOf } from '../stage/stage-core.js';
import { writeActorGroups, writeActorState } from './actors.js';
import { withoutMinusZero } from './compact.js';
import { Encoder, type Naming, nameOfUnsavable } from './encoder.js';
import type { Entry } from './entry.js';
import type { SavedActor, SavedAnimation, SavedClock, Sections } from './format.js';
import { GroupWriter } from './group-writer.js';
import type { Moment } from './moment.js';
import { addressesIn } from './outline.js';
import { writeParts } from './parts.js';
import { placesFor } from './places.js';
import { RowEntry } from './row-entry.js';
import { Table } from './table.js';

/**
 * The fields that follow from the entry alone, and cite nothing. The checksum covers all of them.
 * Each is set only if it is needed, because even an undefined field slows `JSON.stringify`.
 */
export function writeAnimationState({ clock, options, furthest }: Entry): Partial<SavedAnimation> {
  const savedClock: SavedClock = {
    units: withoutMinusZero(clock.base),
    atStageUnits: clock.anchor,
  };
  if (clock.group) savedClock.atGroupUnits = withoutMinusZero(clock.groupAnchor);
  const saved: Partial<SavedAnimation> = { target: undefined, clock: savedClock };
  if (options?.id !== undefined) saved.id = options.id;
  if (options?.keep) saved.keep = true;
  if (clock.state === 'paused') saved.paused = true;
  if (clock.speed !== 1) saved.speed = withoutMinusZero(clock.speed);
  if (furthest !== undefined) saved.furthestUnits = furthest;
  return saved;
}

/** Writes a moment down. Its `Naming` decides whether what cannot be saved is refused. */
export class Writer {
  readonly encoder: Encoder;
  /** What is being written, for messages. */
  subject = '';
  private readonly actions = new Table();
  private readonly actionIndexes = new Map<ActionCore, number>();
  private readonly groups: GroupWriter;
  private readonly places: Places;
  private readonly moment: Moment;
  private readonly naming: Naming;

  constructor(moment: Moment, naming: Naming) {
    this.moment = moment;
    this.naming = naming;
    this.groups = new GroupWriter(moment.paces);
    this.encoder = new Encoder(naming, moment.stage.released);
    this.places = placesFor((target) => this.encoder.isReleased(target));
  }

  /** `namedGroups` are written even if they are empty. */
  write(fps: number, namedGroups: GroupCore[]): Sections {
    const { frame, time, speed, entries, actorStates } = this.moment;
    this.groups.addNamed(namedGroups);
    const actors = this.actors();
    const owners = new Map(actorStates.map(({ animation }, index) => [animation, index]));
    const animations = entries.map((entry) =>
      this.animation(entry, owners.get(entry.animation), actors),
    );
    const parts = this.parts();
    return {
      stage: { fps, frame, units: time, speed },
      data: this.encoder.data.entries,
      actions: this.actions.entries,
      groups: this.groups.saved,
      actors,
      animations,
      ...(Object.keys(parts).length > 0 && { parts }),
    };
  }

  private parts(): Record<string, unknown> {
    const { encoder, naming, moment } = this;
    encoder.cite = this.citeInAnyMove();
    return writeParts(moment.stage, moment.parts, (name) => {
      this.subject = `one of the stage's ${name}`;
      return {
        target: (target) => naming.target(target),
        encode: (value) => encoder.encode(value),
        cite: (object) => encoder.citation(object),
        isTarget: (object) => naming.isTarget(object),
        refuse: (value, subject) => {
          this.subject = subject;
          return naming.unsavable(nameOfUnsavable(value));
        },
      };
    });
  }

  /** A part belongs to no actor, and may have what any of their moves holds. */
  private citeInAnyMove(): Encoder['cite'] {
    const { actors } = this.moment;
    const firstWith = new Map<Rules, ActorCore>();
    for (const actor of actors) if (!firstWith.has(actor.rules)) firstWith.set(actor.rules, actor);
    let holders: Map<unknown, ActorCore> | undefined;
    return (value) => {
      holders ??= new Map(
        [...firstWith.values()]
          .reverse()
          .flatMap((actor) => [...addressesIn(actor.rules).keys()].map((held) => [held, actor])),
      );
      const holder = holders.get(value);
      if (!holder) return undefined;
      const { target, rules } = holder;
      const actor = castOf(holder.stage)!.byTarget.get(target)!.indexOf(holder);
      return { target: this.naming.target(target), actor, ...addressesIn(rules).get(value) };
    };
  }

  private actors(): SavedActor[] {
    const { actors, actorStates, pendingActors } = this.moment;
    const turns = new Map(pendingActors.map((actor, turn) => [actor, turn]));
    const indexOfGroup = (group: GroupCore): number => this.groups.indexOf(group);
    let index = 0;
    return actors.map((actor, at) => {
      const state = actorStates[at]!;
      index = actors[at - 1]?.target === actor.target ? index + 1 : 0;
      this.subject = `the actor in move "${state.move?.name}"`;
      const saved: SavedActor = { target: this.naming.target(actor.target), index };
      Object.assign(saved, writeActorState(state), writeActorGroups(actor, indexOfGroup));
      if (turns.has(actor)) saved.pending = turns.get(actor);
      return saved;
    });
  }

  private animation(entry: Entry, owner: number | undefined, actors: SavedActor[]): SavedAnimation {
    const { encoder, naming } = this;
    const { owedCleanups } = entry;
    const action = entry.action as ActionCore;
    const actor = owner === undefined ? undefined : actors[owner];
    const group = groupOf(entry);
    const target = this.introduce(entry, actor);
    encoder.cite =
      actor &&
      ((value) => {
        const address = addressesIn(this.moment.actors[owner!]!.rules).get(value);
        return address && { target: actor.target, actor: actor.index, ...address };
      });
    const saved = writeAnimationState(entry) as SavedAnimation;
    saved.target = target;
    if (group) saved.group = this.groups.indexOf(group);
    if (actor) saved.actor = owner;
    else saved.action = this.action(action, entry instanceof RowEntry);
    if (owedCleanups.length > 0) {
      saved.owedCleanups = owedCleanups.map((owed) => ({
        target: naming.target(owed.target),
        cleanup: encoder.encode(owed.cleanup),
      }));
    }
    const recycled = recycledToSave(action, entry.recycled, encoder);
    if (recycled.length > 0) saved.recycled = recycled.map((guest) => naming.target(guest));
    saved.place = encoder.encode(this.places.write(action, entry.state));
    return saved;
  }

  /** Makes the animation the subject of messages, refuses its hooks, and gives its target's name. */
  private introduce({ target, options }: Entry, actor: SavedActor | undefined): unknown {
    this.subject = options?.id === undefined ? 'an animation' : `the animation "${options.id}"`;
    if (actor) this.subject = `the move "${actor.move}"`;
    const name = this.naming.target(target);
    const subject = `${this.subject} on "${name}"`;
    if (!actor && (options?.onEnd || options?.onUpdate)) {
      this.subject = `the ${options.onEnd ? 'onEnd' : 'onUpdate'} of ${subject}`;
      this.naming.unsavable('a function');
    }
    this.subject = subject;
    return name;
  }

  private action(action: ActionCore, isMadeOnRequest: boolean): number {
    const { actionIndexes } = this;
    if (isMadeOnRequest) return this.actions.indexOf(this.encoder.encodeAction(action));
    let index = actionIndexes.get(action);
    if (index === undefined)
      actionIndexes.set(action, (index = this.actions.indexOf(this.encoder.encodeAction(action))));
    return index;
  }
}
