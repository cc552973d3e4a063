import type { PlayGroup } from '../stage/group.js';
import { Encoder, type Naming } from './encoding.js';
import type { SavedActor, SavedAnimation, Sections } from './format.js';
import type { Entry, Moment } from './moment.js';
import { addressesIn, shapeOf } from './outline.js';

/** Writes a moment down. Its `Naming` decides whether what cannot be saved is refused. */
export class Writer {
  readonly encoder: Encoder;
  /** What is being written, for messages. */
  place = '';
  private readonly groups: Sections['groups'] = [];
  private readonly groupIndexes = new Map<PlayGroup, number>();
  private readonly moment: Moment;
  private readonly naming: Naming;

  constructor(moment: Moment, naming: Naming) {
    this.moment = moment;
    this.naming = naming;
    this.encoder = new Encoder(naming, moment.engine.released);
  }

  /** `namedGroups` are written even if they are empty. */
  write(fps: number, namedGroups: PlayGroup[]): Sections {
    const { frame, time, speed, entries, states } = this.moment;
    for (const group of namedGroups.sort((a, b) => (a.id! < b.id! ? -1 : 1))) this.group(group);
    const actors = this.actors();
    const owners = new Map(states.map(({ playback }, index) => [playback, index]));
    const animations = entries.map((entry) =>
      this.animation(entry, owners.get(entry.playback), actors),
    );
    const { groups, encoder } = this;
    return { stage: { fps, frame, time, speed }, table: encoder.table, groups, actors, animations };
  }

  private group(group: PlayGroup | undefined): number | null {
    if (!group) return null;
    if (!this.groupIndexes.has(group)) {
      const { id = null, parent, state, speed } = group;
      const saved = { id, parent: this.group(parent), paused: state === 'paused', speed };
      this.groupIndexes.set(group, this.groups.push(saved) - 1);
    }
    return this.groupIndexes.get(group)!;
  }

  private actors(): SavedActor[] {
    const { performers, states, pending } = this.moment;
    const places = new Map(pending.map((performer, place) => [performer, place]));
    let index = 0;
    return performers.map((performer, at) => {
      const state = states[at]!;
      const { move, entered, buffered, frozenUntil, speed, restFailed } = state;
      index = performers[at - 1]?.target === performer.target ? index + 1 : 0;
      this.place = `the actor in move "${move?.name}"`;
      return {
        target: this.naming.target(performer.target),
        index,
        move: move?.name ?? null,
        shape: move ? shapeOf(move.action) : null,
        entered,
        requests: state.requests.map(({ name }) => name),
        buffered: buffered?.name ?? null,
        bufferFramesLeft: buffered ? state.bufferFramesLeft : 0,
        frozenUntil,
        speed,
        restFailed,
        pending: places.get(performer) ?? -1,
      };
    });
  }

  private animation(entry: Entry, owner: number | undefined, actors: SavedActor[]): SavedAnimation {
    const { encoder, naming } = this;
    const { clock, options } = entry;
    const id = options?.id ?? null;
    const actor = actors[owner!];
    encoder.cite =
      actor &&
      ((value) => {
        const address = addressesIn(this.moment.performers[owner!]!.rules).get(value);
        return address && [actor.target, actor.index, ...address];
      });
    this.place = id === null ? 'an animation' : `the animation "${id}"`;
    if (actor) this.place = `the move "${actor.move}"`;
    const target = naming.target(entry.target);
    const place = `${this.place} on "${target}"`;
    for (const hook of actor ? [] : (['onEnd', 'onUpdate'] as const)) {
      this.place = `the ${hook} of ${place}`;
      if (options?.[hook]) naming.unsavable('a function');
    }
    this.place = place;
    return {
      target,
      id,
      group: this.group(clock.group),
      actor: owner ?? null,
      action: actor ? null : encoder.encode(entry.action),
      paused: clock.state === 'paused',
      speed: clock.speed,
      base: clock.base,
      anchor: clock.anchor,
      furthest: entry.furthest,
      owed: entry.owed.map((owed) => [naming.target(owed.target), encoder.encode(owed.cleanup)]),
      state: encoder.encode(entry.state),
    };
  }
}
