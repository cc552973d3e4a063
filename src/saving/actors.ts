// How actors are written into a snapshot, read from one, and put back.

import type { ActorCore } from '../actor/actor-core.js';
import type { Cast } from '../actor/cast.js';
import type { Rule } from '../actor/moves.js';
import { type ActorState, initialState } from '../actor/state.js';
import { flag } from '../actions/format.js';
import { checkNumber, checkWhole } from '../errors.js';
import { compact, unlessOne } from './compact.js';
import type { SavedActor, SavedActorState } from './format.js';
import type { Moment } from './moment.js';
import { shapeOf } from './outline.js';
import { type Setting, redefined } from './setting.js';

export function writeActorState(state: Readonly<ActorState>): SavedActorState {
  const { move, requests, buffered } = state;
  return compact({
    move: move?.name,
    shape: move && shapeOf(move.action),
    entered: flag(state.entered),
    requests: requests.length ? requests.map(({ name }) => name) : undefined,
    buffered: buffered && { move: buffered.name, framesLeft: state.bufferFramesLeft },
    frozenUntil: state.frozenUntil || undefined,
    speed: unlessOne(state.speed),
    restFailed: flag(state.restFailed),
  });
}

export function readActorState(saved: SavedActor, setting: Setting, frame: number): ActorState {
  const rule = (name: string): Rule => setting.move(saved.target, saved.index, name);
  const move = saved.move === undefined ? undefined : rule(saved.move);
  // A converter leaves the shape out, having compared it in the terms of its own version.
  if (move && saved.shape !== undefined && saved.shape !== shapeOf(move.action))
    redefined(move.name);
  const frozenUntil = checkWhole('frozenUntil', saved.frozenUntil ?? 0);
  return {
    ...initialState(),
    move,
    entered: !!move && saved.entered === true,
    requests: (saved.requests ?? []).map(rule),
    buffered: saved.buffered && rule(saved.buffered.move),
    bufferFramesLeft: checkWhole('buffered.framesLeft', saved.buffered?.framesLeft ?? 0),
    frozenUntil,
    frozen: frozenUntil > frame,
    speed: checkNumber('speed', saved.speed ?? 1, 0),
    restFailed: saved.restFailed === true,
  };
}

export function putBackActors(
  cast: Cast<ActorCore>,
  { stage, actors, actorStates, pendingActors }: Moment,
): void {
  const exists = ({ target }: ActorCore): boolean => !stage.released?.has(target);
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
