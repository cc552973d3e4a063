import { asStep } from '../actions/action.js';
import type { Cast } from '../actor/cast.js';
import { type Rule, ruleNamed } from '../actor/moves.js';
import type { ActorState, Performer } from '../actor/performer.js';
import {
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
import type { AnyStage } from '../stage/stage.js';
import { Decoder } from './encoding.js';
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
import { History } from './history.js';
import { type Entry, type Moment, engineBetweenTicks, putBack } from './moment.js';
import { type Targets, targetEntries } from './snapshot.js';

const MAX_CHARACTERS = 256 * 1024 * 1024;

/** Reads a snapshot into a moment, and changes nothing on the way. */
class Reader {
  /** Where in the file it is, for messages. */
  place = 'the file';
  readonly groups: PlayGroup[] = [];
  private readonly groupSettings = new Map<PlayGroup, GroupSettings>();
  private readonly actors: [Performer, ActorState][] = [];
  private readonly ids = new Set<string>();
  private readonly engine: Engine;
  private readonly decoder: Decoder;

  constructor(engine: Engine, decoder: Decoder) {
    this.engine = engine;
    this.decoder = decoder;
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
    this.each(file, 'table', (entry) => this.decoder.addEntry(entry));
    this.each(file, 'groups', (saved) => this.group(saved));
    this.each(file, 'actors', (saved) => this.actor(saved));
    const actors = new Map(this.actors);
    const present = (engine.cast as Cast | undefined)?.all().length ?? 0;
    this.place = 'actors';
    if (present !== actors.size || present !== this.actors.length) {
      fail(
        `it has ${this.actors.length} actors, but the stage has ${present}. Create them as before.`,
      );
    }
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
      actors,
      pending,
    };
  }

  private open(json: unknown): Sections {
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

  /** A group that the game has already asked for by its id stays the same object. */
  private group(saved: Sections['groups'][number]): void {
    const parent = this.groupAt(saved.parent);
    const id = this.claimId(saved.id);
    const known = this.engine.roster.named.get(id!);
    if (known instanceof PlayGroup && known.parent !== parent)
      fail(`the stage has the group "${id}" elsewhere.`);
    const group = known instanceof PlayGroup ? known : new PlayGroup(this.engine, parent, id);
    const speed = checkNumber('speed', saved.speed, 0);
    if (saved.paused || speed !== 1)
      this.groupSettings.set(group, { state: saved.paused ? 'paused' : 'playing', speed });
    this.groups.push(group);
  }

  private actor(saved: SavedActor): void {
    const performers = (this.engine.cast as Cast | undefined)?.performers.get(
      this.decoder.target(saved.target),
    );
    const performer =
      performers?.[checkWhole('index', saved.index)] ??
      fail(
        `"${saved.target}" has no actor ${saved.index + 1}. Create the actors before restoring.`,
      );
    const rule = (name: string): Rule => ruleNamed(performer.rules, `"${saved.target}"`, name);
    const move = saved.move === null ? undefined : rule(saved.move);
    if (move && shapeOf(move.action) !== saved.shape)
      fail(`the move "${move.name}" has been redefined since it was saved.`);
    const state: ActorState = {
      move,
      playback: undefined,
      entered: !!move && saved.entered,
      requests: saved.requests.map(rule),
      buffered: saved.buffered === null ? undefined : rule(saved.buffered),
      bufferFramesLeft: checkWhole('bufferFramesLeft', saved.bufferFramesLeft),
      frozenUntil: checkWhole('frozenUntil', saved.frozenUntil),
      frozen: saved.frozen,
      speed: checkNumber('speed', saved.speed, 0),
      restFailed: saved.restFailed,
      disposed: false,
    };
    this.actors.push([performer, state]);
  }

  private animation(saved: SavedAnimation, order: number): Entry {
    const { engine, decoder, groupSettings } = this;
    const target = decoder.target(saved.target);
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
    // A trial, so that putting it back cannot fail half-way.
    playback.root.load(state);
    if (!(playback.nextMark() >= 0)) fail('its state does not fit its action.');
    playback.root = undefined!;
    if (actor) actor.playback = playback;
    const options = performer?.playOptions ?? { id };
    const furthest = checkNumber('furthest', saved.furthest);
    const frozen = !!actor?.frozen;
    return {
      playback,
      clock,
      target,
      action,
      state,
      options,
      furthest,
      owed: [],
      frozen,
      unsavable: undefined,
      keptBy: undefined,
    };
  }
}

/**
 * Continues from a `snapshot`, given as text or as parsed JSON, in place of all that the stage is
 * playing. Create the actors first, as they were. A failed restore changes nothing.
 */
export function restore(stage: AnyStage, json: string | object, targets: Targets = {}): void {
  const engine = engineBetweenTicks('restore', stage);
  const reader = new Reader(engine, new Decoder(new Map(targetEntries('restore', targets))));
  let moment;
  try {
    moment = reader.read(json, stage.fps);
  } catch (error) {
    fail(`restore(): in ${reader.place}: ${(error as Error).message}`);
  }
  // What was delivered belongs to another history.
  engine.history &&= new History(engine);
  putBack(stage, moment);
  for (const group of reader.groups)
    if (group.id !== undefined) engine.roster.named.set(group.id, group);
}
