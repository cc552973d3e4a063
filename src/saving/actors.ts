// How actors are written into a snapshot, read from one, and put back.

import type { ActorCore } from '../actor/actor-core.js';
import type { Cast } from '../actor/cast.js';
import { readPassedHolds } from '../actor/passed-holds.js';
import { type Request, type SavedRequest, readRequest, saveRequest } from '../actor/request.js';
import { type ActorState, type PlayState, type Struck, initialState } from '../actor/state.js';
import { flag, readList } from '../actions/format.js';
import { checkNumber, checkObject, checkString, checkWhole } from '../errors.js';
import type { GroupCore } from '../stage/group-core.js';
import { compact, unlessOne } from './compact.js';
import type { SavedActor, SavedActorState } from './format.js';
import type { Moment } from './moment.js';
import { shapeOf } from './outline.js';
import { type Setting, redefined } from './setting.js';

const unlessEmpty = <Item>(list: readonly Item[]): Item[] | undefined =>
  list.length > 0 ? [...list] : undefined;

function writeRequest(request: Request): string | SavedRequest {
  const saved = saveRequest(request);
  return Object.keys(saved).length > 1 ? saved : saved.move;
}

export function writeActorState(state: Readonly<ActorState>): SavedActorState {
  const { move, buffered } = state;
  return compact({
    move: move?.name,
    shape: move && shapeOf(move.action),
    entered: flag(state.entered),
    frames: state.frames,
    flags: unlessEmpty(state.flags),
    hasBegun: flag(state.hasBegun),
    passedHolds: unlessEmpty(state.passedHolds),
    struck: unlessEmpty(state.struck),
    boxesTriedTo: state.boxesTriedTo || undefined,
    requests: unlessEmpty(state.requests)?.map(writeRequest),
    buffered: buffered && { ...saveRequest(buffered), framesLeft: state.bufferFramesLeft },
    frozenUntil: state.frozenUntil || undefined,
    speed: unlessOne(state.speed),
    restFailed: flag(state.restFailed),
  });
}

export function readActorState(saved: SavedActor, setting: Setting, frame: number): ActorState {
  const { rules, rest } = setting.actor(saved.target, saved.index).state;
  const request = (given: string | SavedRequest): Request =>
    readRequest(`"${saved.target}"`, typeof given === 'string' ? { move: given } : given, rules);
  const move =
    saved.move === undefined ? undefined : setting.move(saved.target, saved.index, saved.move);
  // A converter leaves the shape out, having compared it in the terms of its own version.
  if (move && saved.shape !== undefined && saved.shape !== shapeOf(move.action))
    redefined(move.name);
  const frozenUntil = checkWhole('frozenUntil', saved.frozenUntil ?? 0);
  return {
    ...initialState(rules, rest),
    ...readPlayState(saved),
    move,
    entered: !!move && saved.entered === true,
    requests: (saved.requests ?? []).map(request),
    buffered: saved.buffered && request(saved.buffered),
    bufferFramesLeft: checkWhole('buffered.framesLeft', saved.buffered?.framesLeft ?? 0),
    frozenUntil,
    frozen: frozenUntil > frame,
    speed: checkNumber('speed', saved.speed ?? 1, 0),
    restFailed: saved.restFailed === true,
  };
}

function readPlayState(saved: SavedActorState): PlayState {
  return {
    frames: saved.frames === undefined ? undefined : checkWhole('frames', saved.frames, 0),
    flags: readList('flags', saved.flags ?? []).map((name) => checkString('A flag', name)),
    hasBegun: saved.hasBegun === true,
    passedHolds: readPassedHolds('passedHolds', saved.passedHolds ?? []),
    struck: readList('struck', saved.struck ?? []).map((entry) => {
      const { victim, strike } = checkObject('An entry of struck', entry as Struck);
      return { victim: checkWhole('victim', victim), strike: checkWhole('strike', strike) };
    }),
    boxesTriedTo: checkWhole('boxesTriedTo', saved.boxesTriedTo ?? 0, 0),
  };
}

/** `indexOf` writes a group, if it is new. */
export function writeActorGroups(
  { group, effects }: ActorCore,
  indexOf: (group: GroupCore) => number,
): Pick<SavedActor, 'group' | 'effects'> | undefined {
  // Only asking for `effects` makes it, and that must not tell two stages apart.
  const isUsed = effects && (effects.isActive || effects.settings.paused || effects.speed !== 1);
  if (!group && !isUsed) return undefined;
  return { group: group && indexOf(group), effects: isUsed ? indexOf(effects) : undefined };
}

/** The actors' groups, by their indexes in the file. They stay the same objects, as named ones do. */
export function readActorGroups(
  actors: readonly SavedActor[],
  setting: Setting,
): Map<number, GroupCore> {
  const groups = new Map<number, GroupCore>();
  for (const { target, index, group, effects } of actors) {
    const actor = setting.actor(target, index);
    if (group !== undefined && actor.group) groups.set(group, actor.group);
    if (effects !== undefined) groups.set(effects, actor.ensureEffects());
  }
  return groups;
}

export function putBackActors(
  cast: Cast<ActorCore>,
  { stage, actors, actorStates, pendingActors }: Moment,
): void {
  const exists = ({ target }: ActorCore): boolean => !stage.isReleased(target);
  if (cast.all() !== actors) {
    for (const actor of cast.all()) {
      Object.assign(actor.edit(), {
        disposed: true,
        move: undefined,
        animation: undefined,
        entered: false,
        buffered: undefined,
      });
      cast.remove(actor);
    }
    for (const actor of actors) if (exists(actor)) cast.add(actor);
  }
  actors.forEach((actor, index) => {
    if (exists(actor)) actor.load(actorStates[index]!);
  });
  cast.pending = new Set(pendingActors.filter(exists));
}
