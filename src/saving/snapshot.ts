import { Step } from '../actions/action.js';
import { checkObject, fail } from '../errors.js';
import type { Performer } from '../actor/performer.js';
import { PlayGroup } from '../stage/group.js';
import type { AnyStage } from '../stage/stage.js';
import { Encoder } from './encoding.js';
import {
  FORMAT,
  SECTIONS,
  type SavedActor,
  type SavedAnimation,
  type Sections,
  VERSION,
  digest,
  shapeOf,
} from './format.js';
import { type Entry, type Moment, capture, captureAll, engineBetweenTicks } from './moment.js';

/** The game's objects that animations act on, by names that stay the same between processes. */
export type Targets = Readonly<Record<string, object>>;

/** Writes a moment down. The encoder's `Naming` decides whether what cannot be saved is refused. */
class Writer {
  readonly groups: Sections['groups'] = [];
  /** The animation being written, for messages. */
  place = 'the stage';
  private readonly groupIndexes = new Map<PlayGroup, number>();
  private readonly moment: Moment;

  constructor(moment: Moment) {
    this.moment = moment;
  }

  write(stage: AnyStage, encoder: Encoder, namedGroups: PlayGroup[]): Sections {
    const { frame, time, entries, actors } = this.moment;
    for (const group of namedGroups.sort((a, b) => (a.id! < b.id! ? -1 : 1))) this.group(group);
    const owners = new Map([...actors.values()].map(({ playback }, index) => [playback, index]));
    return {
      stage: { fps: stage.fps, frame, time },
      table: encoder.table,
      groups: this.groups,
      actors: this.actors(encoder),
      animations: entries.map((entry) =>
        this.animation(entry, owners.get(entry.playback), encoder),
      ),
    };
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

  private actors(encoder: Encoder): SavedActor[] {
    const places = new Map(this.moment.pending.map((performer, place) => [performer, place]));
    let previous: Performer | undefined;
    let index = 0;
    return [...this.moment.actors].map(([performer, state]) => {
      const { move, entered, buffered, frozenUntil, frozen, speed, restFailed } = state;
      // The actors of one target are listed together.
      index = previous?.target === performer.target ? index + 1 : 0;
      previous = performer;
      this.place = `the actor in move "${move?.name}"`;
      return {
        target: encoder.target(performer.target),
        index,
        move: move?.name ?? null,
        shape: move ? shapeOf(move.action) : null,
        entered,
        requests: state.requests.map(({ name }) => name),
        buffered: buffered?.name ?? null,
        bufferFramesLeft: buffered ? state.bufferFramesLeft : 0,
        frozenUntil,
        frozen,
        speed,
        restFailed,
        pending: places.get(performer) ?? -1,
      };
    });
  }

  private animation(entry: Entry, actor: number | undefined, encoder: Encoder): SavedAnimation {
    const { clock, options } = entry;
    this.place = options?.id === undefined ? 'an animation' : `the animation "${options.id}"`;
    const target = encoder.target(entry.target);
    this.place += ` on "${target}"`;
    for (const { cleanup } of entry.owed) encoder.encode(cleanup);
    const where = this.place;
    for (const hook of actor === undefined ? (['onEnd', 'onUpdate'] as const) : []) {
      this.place = `the ${hook} of ${where}`;
      encoder.encode(options?.[hook]);
    }
    this.place = where;
    return {
      target,
      id: options?.id ?? null,
      group: this.group(clock.group),
      actor: actor ?? null,
      action: actor === undefined ? encoder.encode(entry.action) : null,
      paused: clock.state === 'paused',
      speed: clock.speed,
      base: clock.base,
      anchor: clock.anchor,
      furthest: entry.furthest,
      state: encoder.encode(entry.state),
    };
  }
}

export function targetEntries(what: string, targets: Targets): [string, object][] {
  const entries = Object.entries(checkObject(`${what}(): targets`, targets));
  for (const [name, target] of entries) checkObject(`${what}(): the target "${name}"`, target);
  return entries;
}

/** The stage as versioned JSON text. What JSON cannot hold, such as a closure, is refused by name. */
export function snapshot(stage: AnyStage, targets: Targets = {}): string {
  const names = new Map(targetEntries('snapshot', targets).map(([name, target]) => [target, name]));
  const moment = captureAll('snapshot', stage);
  const writer = new Writer(moment);
  const encoder = new Encoder({
    nameOf: (target) => names.get(target),
    unsavable: (what) =>
      fail(
        `snapshot(): ${writer.place} has ${what}, which cannot be saved. Name every target, ` +
          "and use emit(), an actor's move or checkpoint() in place of functions.",
      ),
  });
  const groups = [...moment.engine.roster.named.values()].filter(
    (named) => named instanceof PlayGroup,
  );
  const sections = writer.write(stage, encoder, groups);
  sections.stage.speed = moment.speed;
  const digests = Object.fromEntries(SECTIONS.map((name) => [name, digest(sections[name])]));
  return JSON.stringify({ format: FORMAT, version: VERSION, ...sections, digests });
}

/** Equal for two stages that agree. It does not cover the game's objects, or what functions do. */
export function checksum(stage: AnyStage): string {
  const moment = capture(engineBetweenTicks('checksum', stage), 1);
  const numbers = new Map<object, number>();
  for (const { target } of [...moment.actors.keys(), ...moment.entries]) {
    if (!numbers.has(target)) numbers.set(target, numbers.size);
  }
  const encoder: Encoder = new Encoder({
    nameOf: (target) => numbers.get(target),
    unsavable(_what, value) {
      // An action with functions in it still has a length, and perhaps a body.
      const { length, children } = Object(value) as { length?: number; children?: unknown };
      return value instanceof Step ? encoder.encode([length, children]) : 0;
    },
  });
  const groups = [...moment.groupSettings.keys()].filter(({ id }) => id !== undefined);
  return digest(new Writer(moment).write(stage, encoder, groups));
}
