import { type ActionCore, asAction } from '../actions/action.js';
import type { Places } from '../actions/format.js';
import { type ActorCore, castOf } from '../actor/actor-core.js';
import { actionOf } from '../actor/move-animation.js';
import type { ActorState } from '../actor/state.js';
import { checkFunction, checkNumber, checkObject, checkWhole, fail, reject } from '../errors.js';
import type { Cleanup } from '../runtime/context.js';
import { sameItems } from '../runtime/copies.js';
import { AnimationCore } from '../stage/animation-core.js';
import { Clock } from '../stage/clock.js';
import { NO_CLEANUPS } from '../stage/extras.js';
import { GroupCore } from '../stage/group-core.js';
import { readActorGroups, readActorState } from './actors.js';
import { Decoder } from './decoder.js';
import type { Entry } from './entry.js';
import type { SavedAnimation, Sections } from './format.js';
import { GroupReader } from './group-reader.js';
import type { Moment } from './moment.js';
import type { Position } from './position.js';
import { TRACKED, readParts } from './parts.js';
import { placesFor } from './places.js';
import type { Setting } from './setting.js';
import { TrackedReader } from './tracking/read.js';

/** Most animations have none, and a tween with none has the cheapest kind of entry. */
const optionsOf = (id: string | undefined, keep: boolean): Entry['options'] =>
  id === undefined && !keep ? undefined : { id, keep };

/** Reads a snapshot into a moment, and changes nothing on the way. */
export class Reader {
  readonly setting: Setting;
  readonly position: Position;
  readonly groups: GroupReader;
  readonly tracked: TrackedReader;
  readonly decoder: Decoder;
  private actions: ActionCore[] = [];
  private actors: { actor: ActorCore; state: ActorState }[] = [];
  private readonly places: Places;

  constructor(setting: Setting, position: Position) {
    this.groups = new GroupReader(setting.stage);
    this.decoder = new Decoder(setting);
    // States keep it, and a closure would keep all of the file with them.
    this.places = placesFor(setting.stage.isReleased.bind(setting.stage));
    this.setting = setting;
    this.position = position;
    this.tracked = new TrackedReader(setting, position);
  }

  read(file: Sections, fps: number): Moment {
    const { position, decoder, setting, tracked } = this;
    position.name = 'stage';
    if (file.stage.fps !== fps)
      fail(`it was saved at ${file.stage.fps} fps, but this stage runs at ${fps}.`);
    const frame = checkWhole('frame', file.stage.frame, 0);
    const time = checkWhole('units', file.stage.units, 0);
    const speed = checkNumber('speed', file.stage.speed, 0);
    this.actors = position.each('actors', file.actors, (saved) => ({
      actor: setting.actor(saved.target, saved.index),
      state: readActorState(saved, setting, frame),
    }));
    tracked.chooseHeldObjects();
    position.each('data', file.data, (json) => decoder.addData(json));
    this.actions = position.each('actions', file.actions, (json) =>
      asAction('It', decoder.decode(json)),
    );
    this.groups.read(file.groups, position, readActorGroups(file.actors, setting));
    const entries = position.each('animations', file.animations, (saved, order) =>
      this.animation(saved, order),
    );
    const pendingActors = this.actors
      .map(({ actor }, index) => ({ actor, turn: file.actors[index]!.pending }))
      .filter(({ turn }) => turn !== undefined)
      .sort((a, b) => a.turn! - b.turn!)
      .map(({ actor }) => actor);
    const partReader = {
      target: (name: unknown) => setting.target(name),
      decode: (json: unknown) => decoder.decode(json),
    };
    const trackedState = tracked.read(decoder);
    const parts = readParts(setting.stage, file.parts ?? {}, partReader, position);
    // Last, since any target may have been spawned with an actor.
    const actors = this.checkedActors();
    return {
      stage: setting.stage,
      frame,
      time,
      speed,
      nextOrder: entries.length,
      entries,
      paces: this.groups.paces,
      actors,
      actorStates: this.actors.map(({ state }) => state),
      pendingActors,
      parts: parts.set(TRACKED, trackedState),
    };
  }

  /** The stage's own list, if the order is the same: its actors then need not be added anew. */
  private checkedActors(): readonly ActorCore[] {
    const actors = this.actors.map(({ actor }) => actor);
    const present = castOf(this.setting.stage)?.all() ?? [];
    if (sameItems(actors, present)) return present;
    if (present.length === actors.length && present.length === new Set(actors).size) return actors;
    this.position.name = 'actors';
    fail(
      `it has ${actors.length} actors, but the stage has ${present.length}. Create them as before.`,
    );
  }

  private animation(saved: SavedAnimation, order: number): Entry {
    const { setting, decoder } = this;
    const target = setting.liveTarget(saved.target);
    const owner = saved.actor === undefined ? undefined : this.actors[saved.actor];
    const action =
      (owner
        ? owner.state.move && actionOf(owner.state, setting.stage.scheduler.tickLength)
        : this.actions[saved.action!]) ??
      reject('action', 'one of the actions, or the move of an actor', saved.action);
    const id = this.groups.claimId(saved.id);
    if (setting.stage.roster.named.get(id!) instanceof GroupCore) fail(`the id "${id}" is in use.`);
    const clock = this.clock(saved);
    const state = this.places.read(action, decoder.decodeToRead(saved.place));

    // Loaded now, so that putting the state back cannot fail half-way.
    const animation = new AnimationCore(clock, order, target, action);
    animation.root.load(state);
    if (!(animation.nextMark() >= 0)) fail('its place does not fit its action.');
    // What plays on other targets loads by whether they have been let go, and when.
    const { hasOtherTargets, isOpenEnded } = action.traits;
    const resumed = hasOtherTargets || isOpenEnded ? undefined : animation.root;
    animation.root = undefined!;
    if (owner) owner.state.animation = animation;
    return {
      animation,
      clock,
      target,
      action,
      state,
      options: owner?.actor.playOptions ?? optionsOf(id, saved.keep === true),
      furthest:
        saved.furthestUnits === undefined
          ? undefined
          : checkNumber('furthestUnits', saved.furthestUnits),
      owedCleanups:
        saved.owedCleanups?.map((owed) => ({
          target: setting.target(owed.target),
          cleanup: checkFunction('A cleanup', decoder.decode(owed.cleanup) as Cleanup),
        })) ?? NO_CLEANUPS,
      recycled: saved.recycled && new Set(saved.recycled.map((name) => setting.target(name))),
      unsavable: undefined,
      isWanted: false,
      resumed,
    };
  }

  private clock(saved: SavedAnimation): Clock {
    const { units, atStageUnits, atGroupUnits } = checkObject('clock', saved.clock);
    const group = this.groups.at(saved.group);
    const anchor = checkWhole('clock.atStageUnits', atStageUnits, 0);
    return new Clock(
      this.setting.stage,
      group,
      saved.paused ? 'paused' : 'playing',
      checkNumber('speed', saved.speed ?? 1),
      checkNumber('clock.units', units, 0),
      anchor,
      group && this.groups.paceOf(group),
      group ? checkNumber('clock.atGroupUnits', atGroupUnits) : anchor,
    );
  }
}
