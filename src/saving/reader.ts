import { type ActionCore, asAction } from '../actions/action.js';
import { type ActorCore, castOf } from '../actor/actor-core.js';
import type { ActorState } from '../actor/state.js';
import { checkFunction, checkNumber, checkObject, checkWhole, fail, reject } from '../errors.js';
import type { Cleanup } from '../runtime/context.js';
import { AnimationCore } from '../stage/animation-core.js';
import { Clock } from '../stage/clock.js';
import { GroupCore } from '../stage/group-core.js';
import { readActorState } from './actors.js';
import { Decoder } from './decoder.js';
import type { Entry } from './entry.js';
import type { SavedAnimation, Sections } from './format.js';
import { GroupReader } from './group-reader.js';
import type { Moment } from './moment.js';
import type { Position } from './position.js';
import { readParts } from './parts.js';
import { placesFor } from './places.js';
import type { Setting } from './setting.js';

/** Reads a snapshot into a moment, and changes nothing on the way. */
export class Reader {
  readonly groups: GroupReader;
  private actions: ActionCore[] = [];
  private actors: { actor: ActorCore; state: ActorState }[] = [];
  private readonly places = placesFor(() => false);
  private readonly decoder: Decoder;
  private readonly setting: Setting;
  private readonly position: Position;

  constructor(setting: Setting, position: Position) {
    this.groups = new GroupReader(setting.stage);
    this.decoder = new Decoder(setting);
    this.setting = setting;
    this.position = position;
  }

  read(file: Sections, fps: number): Moment {
    const { position, decoder, setting } = this;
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
    this.checkActorCount();
    position.each('data', file.data, (json) => decoder.addData(json));
    this.actions = position.each('actions', file.actions, (json) =>
      asAction('It', decoder.decode(json)),
    );
    this.groups.read(file.groups, position);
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
    return {
      stage: setting.stage,
      frame,
      time,
      speed,
      nextOrder: entries.length,
      entries,
      paces: this.groups.paces,
      actors: this.actors.map(({ actor }) => actor),
      actorStates: this.actors.map(({ state }) => state),
      pendingActors,
      parts: readParts(setting.stage, file.parts ?? {}, partReader, position),
    };
  }

  private checkActorCount(): void {
    const { actors } = this;
    const present = castOf(this.setting.stage)?.all().length ?? 0;
    this.position.name = 'actors';
    if (present === actors.length && present === new Set(actors.map(({ actor }) => actor)).size)
      return;
    fail(`it has ${actors.length} actors, but the stage has ${present}. Create them as before.`);
  }

  private animation(saved: SavedAnimation, order: number): Entry {
    const { setting, decoder } = this;
    const target = setting.liveTarget(saved.target);
    const owner = saved.actor === undefined ? undefined : this.actors[saved.actor];
    const action =
      (owner ? owner.state.move?.action : this.actions[saved.action!]) ??
      reject('action', 'one of the actions, or the move of an actor', saved.action);
    const id = this.groups.claimId(saved.id);
    if (setting.stage.roster.named.get(id!) instanceof GroupCore) fail(`the id "${id}" is in use.`);
    const clock = this.clock(saved);
    const state = this.places.read(action, decoder.decode(saved.place));

    // A trial, so that putting the state back cannot fail half-way.
    const animation = new AnimationCore(clock, order, target, action);
    animation.root.load(state);
    if (!(animation.nextMark() >= 0)) fail('its place does not fit its action.');
    animation.root = undefined!;
    animation.ensureExtras().beginsWhenHeld = owner !== undefined;
    if (owner) owner.state.animation = animation;
    return {
      animation,
      clock,
      target,
      action,
      state,
      options: owner?.actor.playOptions ?? { id, keep: saved.keep === true },
      furthest:
        saved.furthestUnits === undefined
          ? undefined
          : checkNumber('furthestUnits', saved.furthestUnits),
      owedCleanups: (saved.owedCleanups ?? []).map((owed) => ({
        target: setting.target(owed.target),
        cleanup: checkFunction('A cleanup', decoder.decode(owed.cleanup) as Cleanup),
      })),
      recycled: saved.recycled && new Set(saved.recycled.map((name) => setting.target(name))),
      unsavable: undefined,
      isWanted: false,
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
