import type { ActionCore } from '../actions/action.js';
import { type Places, flag } from '../actions/format.js';
import type { GroupCore } from '../stage/group-core.js';
import { groupOf } from '../stage/stage-core.js';
import { writeActorState } from './actors.js';
import { compact, unlessOne } from './compact.js';
import { Encoder, type Naming } from './encoder.js';
import type { Entry } from './entry.js';
import type { SavedActor, SavedAnimation, SavedGroup, Sections } from './format.js';
import type { Moment } from './moment.js';
import { addressesIn } from './outline.js';
import { writeParts } from './parts.js';
import { placesFor } from './places.js';
import { Table } from './table.js';

/** Writes a moment down. Its `Naming` decides whether what cannot be saved is refused. */
export class Writer {
  readonly encoder: Encoder;
  /** What is being written, for messages. */
  subject = '';
  private readonly actions = new Table();
  private readonly actionIndexes = new Map<ActionCore, number>();
  private readonly groups: SavedGroup[] = [];
  private readonly groupIndexes = new Map<GroupCore, number>();
  private readonly places: Places;
  private readonly moment: Moment;
  private readonly naming: Naming;

  constructor(moment: Moment, naming: Naming) {
    this.moment = moment;
    this.naming = naming;
    this.encoder = new Encoder(naming, moment.stage.released);
    this.places = placesFor((target) => this.encoder.isReleased(target));
  }

  /** `namedGroups` are written even if they are empty. */
  write(fps: number, namedGroups: GroupCore[]): Sections {
    const { frame, time, speed, entries, actorStates } = this.moment;
    for (const group of namedGroups.sort((a, b) => (a.id! < b.id! ? -1 : 1))) this.group(group);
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
      groups: this.groups,
      actors,
      animations,
      ...(Object.keys(parts).length > 0 && { parts }),
    };
  }

  private parts(): Record<string, unknown> {
    const { encoder, naming, moment } = this;
    encoder.cite = undefined;
    return writeParts(moment.stage, moment.parts, (name) => {
      this.subject = `one of the stage's ${name}`;
      return {
        target: (target) => naming.target(target),
        encode: (value) => encoder.encode(value),
      };
    });
  }

  /** Its index, after writing it and the groups around it if they are new. */
  private group(inner: GroupCore): number {
    const { groupIndexes } = this;
    const unwritten = [];
    for (
      let group: GroupCore | undefined = inner;
      group && !groupIndexes.has(group);
      group = group.parent
    ) {
      unwritten.push(group);
    }
    for (const group of unwritten.reverse()) {
      const pace = this.moment.paces.get(group);
      const saved = compact({
        id: group.id,
        parent: group.parent && groupIndexes.get(group.parent),
        paused: flag(group.settings.paused),
        speed: unlessOne(group.speed),
        clock: pace && { units: pace.base, atStageUnits: pace.anchor },
      });
      groupIndexes.set(group, this.groups.push(saved) - 1);
    }
    return groupIndexes.get(inner)!;
  }

  private actors(): SavedActor[] {
    const { actors, actorStates, pendingActors } = this.moment;
    const turns = new Map(pendingActors.map((actor, turn) => [actor, turn]));
    let index = 0;
    return actors.map((actor, at) => {
      const state = actorStates[at]!;
      index = actors[at - 1]?.target === actor.target ? index + 1 : 0;
      this.subject = `the actor in move "${state.move?.name}"`;
      return compact({
        target: this.naming.target(actor.target),
        index,
        ...writeActorState(state),
        pending: turns.get(actor),
      });
    });
  }

  private animation(entry: Entry, owner: number | undefined, actors: SavedActor[]): SavedAnimation {
    const { encoder, naming } = this;
    const { clock, owedCleanups } = entry;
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
    return compact({
      target,
      id: entry.options?.id,
      group: group && this.group(group),
      actor: owner,
      action: actor ? undefined : this.action(action),
      paused: flag(clock.state === 'paused'),
      speed: unlessOne(clock.speed),
      clock: compact({
        units: clock.base,
        atStageUnits: clock.anchor,
        atGroupUnits: group && clock.groupAnchor,
      }),
      furthestUnits: entry.furthest,
      owedCleanups: owedCleanups.length
        ? owedCleanups.map((owed) => ({
            target: naming.target(owed.target),
            cleanup: encoder.encode(owed.cleanup),
          }))
        : undefined,
      keep: flag(entry.options?.keep === true),
      recycled:
        entry.recycled &&
        [...entry.recycled]
          .filter((other) => !encoder.isReleased(other))
          .map((other) => naming.target(other)),
      place: encoder.encode(this.places.write(action, entry.state)),
    });
  }

  /** Makes the animation the subject of messages, refuses its hooks, and gives its target's name. */
  private introduce({ target, options }: Entry, actor: SavedActor | undefined): unknown {
    this.subject = options?.id === undefined ? 'an animation' : `the animation "${options.id}"`;
    if (actor) this.subject = `the move "${actor.move}"`;
    const name = this.naming.target(target);
    const subject = `${this.subject} on "${name}"`;
    for (const hook of actor ? [] : (['onEnd', 'onUpdate'] as const)) {
      this.subject = `the ${hook} of ${subject}`;
      if (options?.[hook]) this.naming.unsavable('a function');
    }
    this.subject = subject;
    return name;
  }

  private action(action: ActionCore): number {
    const { actionIndexes } = this;
    if (!actionIndexes.has(action))
      actionIndexes.set(action, this.actions.indexOf(this.encoder.encode(action)));
    return actionIndexes.get(action)!;
  }
}
