import { asStep } from '../actions/action.js';
import type { Cast } from '../actor/cast.js';
import { type Rule, ruleNamed } from '../actor/moves.js';
import type { ActorState, Performer } from '../actor/performer.js';
import {
  checkFunction,
  checkNumber,
  checkObject,
  checkString,
  checkWhole,
  describe,
  fail,
  reject,
} from '../errors.js';
import { Clock } from '../stage/clock.js';
import type { Engine } from '../stage/engine.js';
import { type GroupSettings, PlayGroup } from '../stage/group.js';
import { Playback } from '../stage/playback.js';
import type { Owed } from '../timeline/run.js';
import { Decoder, type Lookup } from './encoding.js';
import {
  FORMAT,
  MAX_CHARACTERS,
  SECTIONS,
  type SavedActor,
  type SavedAnimation,
  type SavedGroup,
  type Sections,
  VERSION,
  digest,
} from './format.js';
import type { Entry, Moment } from './moment.js';
import { heldBy, shapeOf } from './outline.js';

const redefined = ({ name }: Rule): never =>
  fail(`the move "${name}" has been redefined since it was saved.`);

/** A trial, so that putting the state back cannot fail half-way. */
function fits(playback: Playback, state: unknown): boolean {
  try {
    playback.root.load(state);
    return playback.nextMark() >= 0;
  } catch {
    return false;
  }
}

/** Reads a snapshot into a moment, and changes nothing on the way. */
export class Reader implements Lookup {
  /** Where in the file it is, for messages. */
  place = 'the file';
  readonly groups: PlayGroup[] = [];
  private readonly groupSettings = new Map<PlayGroup, GroupSettings>();
  private readonly actors: [Performer, ActorState][] = [];
  private readonly adopted = new Map<SavedGroup, PlayGroup>();
  private readonly ids = new Set<string>();
  private readonly engine: Engine;
  private readonly targets: ReadonlyMap<string, object>;
  private readonly decoder = new Decoder(this);

  constructor(engine: Engine, targets: ReadonlyMap<string, object>) {
    this.engine = engine;
    this.targets = targets;
  }

  target(name: unknown): object {
    const target =
      this.targets.get(name as string) ??
      fail(`the target ${describe(name)} is missing from the targets given.`);
    if (this.engine.released?.has(target)) fail(`the target "${name}" has been destroyed.`);
    return target;
  }

  held([target, actor, move, index]: unknown[]): unknown {
    const rule = ruleNamed(this.performer(target, actor).rules, `"${target}"`, move as string);
    return heldBy(rule)[checkWhole('index', index)] ?? redefined(rule);
  }

  private performer(target: unknown, index: unknown): Performer {
    const performers = (this.engine.cast as Cast | undefined)?.performers.get(this.target(target));
    return (
      performers?.[checkWhole('index', index)] ??
      fail(`"${target}" has no actor ${Number(index) + 1}. Create the actors before restoring.`)
    );
  }

  read(json: unknown, fps: number): Moment {
    const { engine } = this;
    const file = this.open(json);
    this.place = 'stage';
    if (file.stage.fps !== fps)
      fail(`it was saved at ${file.stage.fps} fps, but this stage runs at ${fps}.`);
    const frame = checkWhole('frame', file.stage.frame, 0);
    const time = checkWhole('time', file.stage.time, 0);
    const speed = checkNumber('speed', file.stage.speed, 0);
    this.each(file, 'actors', (saved) => this.actor(saved, frame));
    const actors = new Map(this.actors);
    const present = (engine.cast as Cast | undefined)?.all().length ?? 0;
    this.place = 'actors';
    if (present !== actors.size || present !== this.actors.length) {
      fail(
        `it has ${this.actors.length} actors, but the stage has ${present}. Create them as before.`,
      );
    }
    this.each(file, 'table', (entry) => this.decoder.addEntry(entry));
    this.each(file, 'groups', (saved) => this.adoptGroup(saved, file.groups));
    this.each(file, 'groups', (saved) => this.group(saved));
    const entries = this.each(file, 'animations', (saved, order) => this.animation(saved, order));
    const pending = file.actors
      .map((saved, index) => ({ place: saved.pending, performer: this.actors[index]![0] }))
      .filter(({ place }) => place >= 0)
      .sort((a, b) => a.place - b.place)
      .map(({ performer }) => performer);
    const { groupSettings } = this;
    return {
      engine,
      frame,
      time,
      speed,
      nextOrder: entries.length,
      entries,
      groupSettings,
      performers: [...actors.keys()],
      states: [...actors.values()],
      pending,
    };
  }

  private open(json: unknown): Sections {
    if (json instanceof Uint8Array) json = new TextDecoder().decode(json);
    if (typeof json === 'string') {
      if (json.length > MAX_CHARACTERS)
        fail(`it is over the limit of ${MAX_CHARACTERS} characters.`);
      this.place = 'the file, which is truncated or not JSON';
      json = JSON.parse(json.replace(/^\uFEFF/, ''));
      this.place = 'the file';
    }
    const file = checkObject('A snapshot', json) as Record<string, unknown>;
    if (file.format !== FORMAT) reject('"format"', describe(FORMAT), file.format);
    if (checkWhole('"version"', file.version, 1) > VERSION) {
      fail(
        `it is of version ${file.version}, and this release reads up to ${VERSION}. Upgrade cueframe.`,
      );
    }
    const digests = checkObject('"digests"', file.digests) as Record<string, unknown>;
    for (const name of SECTIONS) {
      this.place = name;
      if (digest(checkObject('it', file[name])) !== digests[name])
        fail('it has been altered or damaged.');
    }
    return file as unknown as Sections;
  }

  private each<Name extends Exclude<keyof Sections, 'stage'>, Result>(
    file: Sections,
    name: Name,
    read: (saved: Sections[Name][number], index: number) => Result,
  ): Result[] {
    this.place = name;
    return file[name].map((saved, index) => {
      this.place = `${name}[${index}]`;
      return read(saved, index);
    });
  }

  private claimId(id: string | null): string | undefined {
    if (id === null) return undefined;
    if (this.ids.has(checkString('id', id))) fail(`the id "${id}" is used twice.`);
    this.ids.add(id);
    return id;
  }

  private groupAt(index: number | null): PlayGroup | undefined {
    if (index === null) return undefined;
    return this.groups[checkWhole('group', index)] ?? reject('group', 'a known group', index);
  }

  /** A group that the game has already made by its id stays the same object, as do those around it. */
  private adoptGroup(saved: SavedGroup, all: SavedGroup[]): void {
    const named = this.engine.roster.named.get(saved.id!);
    let known = named instanceof PlayGroup ? named : undefined;
    for (let inner: SavedGroup | undefined = saved; known; known = known.parent) {
      const outer: SavedGroup | undefined = all[inner!.parent!];
      const matches = (inner!.id ?? undefined) === known.id && !outer === !known.parent;
      if (!matches || (this.adopted.get(inner!) ?? known) !== known)
        fail(`the stage has the group "${saved.id}" inside other groups.`);
      this.adopted.set(inner!, known);
      inner = outer;
    }
  }

  private group(saved: SavedGroup): void {
    const parent = this.groupAt(saved.parent);
    const id = this.claimId(saved.id);
    const group = this.adopted.get(saved) ?? new PlayGroup(this.engine, parent, id);
    const speed = checkNumber('speed', saved.speed, 0);
    if (saved.paused || speed !== 1)
      this.groupSettings.set(group, { state: saved.paused ? 'paused' : 'playing', speed });
    this.groups.push(group);
  }

  private actor(saved: SavedActor, frame: number): void {
    const performer = this.performer(saved.target, saved.index);
    const rule = (name: string): Rule => ruleNamed(performer.rules, `"${saved.target}"`, name);
    const move = saved.move === null ? undefined : rule(saved.move);
    if (move && shapeOf(move.action) !== saved.shape) redefined(move);
    const state: ActorState = {
      move,
      playback: undefined,
      entered: !!move && saved.entered,
      requests: saved.requests.map(rule),
      buffered: saved.buffered === null ? undefined : rule(saved.buffered),
      bufferFramesLeft: checkWhole('bufferFramesLeft', saved.bufferFramesLeft),
      frozenUntil: checkWhole('frozenUntil', saved.frozenUntil),
      frozen: saved.frozenUntil > frame,
      speed: checkNumber('speed', saved.speed, 0),
      restFailed: saved.restFailed,
      disposed: false,
    };
    this.actors.push([performer, state]);
  }

  private animation(saved: SavedAnimation, order: number): Entry {
    const { engine, decoder, groupSettings } = this;
    const target = this.target(saved.target);
    const [performer, actor] = saved.actor === null ? [] : this.actors[saved.actor]!;
    const action = asStep('action', actor ? actor.move?.action : decoder.decode(saved.action));
    const id = this.claimId(saved.id);
    if (engine.roster.named.get(id!) instanceof PlayGroup) fail(`the id "${id}" is in use.`);
    const clock = new Clock(
      engine,
      this.groupAt(saved.group),
      saved.paused ? 'paused' : 'playing',
      checkNumber('speed', saved.speed),
      checkNumber('base', saved.base, 0),
      checkWhole('anchor', saved.anchor, 0),
      groupSettings,
    );
    const state = decoder.decode(saved.state);
    const playback = new Playback(clock, order, target, action);
    if (!fits(playback, state)) fail('its state does not fit its action.');
    playback.root = undefined!;
    if (actor) actor.playback = playback;
    playback.rewinds.isMove = !!actor;
    const options = performer?.playOptions ?? { id };
    const furthest = checkNumber('furthest', saved.furthest);
    const owed = saved.owed.map(([name, cleanup]) => ({
      target: this.target(name),
      cleanup: checkFunction('A cleanup', decoder.decode(cleanup) as Owed['cleanup']),
    }));
    return {
      playback,
      clock,
      target,
      action,
      state,
      options,
      furthest,
      owed,
      unsavable: undefined,
      keptBy: undefined,
    };
  }
}
