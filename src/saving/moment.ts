import { type ActorCore, castOf } from '../actor/actor-core.js';
import type { ActorState } from '../actor/state.js';
import { fail } from '../errors.js';
import type { GroupCore } from '../stage/group-core.js';
import type { Pace } from '../stage/pace.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import type { StageCore } from '../stage/stage-core.js';
import { type Entry, entryOf } from './entry.js';
import { type PartStates, saveParts } from './parts.js';

/** A whole stage between two ticks: what checkpoints hold, and what snapshots are written from. */
export interface Moment {
  readonly stage: StageCore;
  readonly frame: number;
  readonly time: number;
  readonly speed: number;
  readonly nextOrder: number;
  readonly entries: readonly Entry[];
  /** Of the groups that have animations. */
  readonly paces: ReadonlyMap<GroupCore, Pace>;
  readonly actors: readonly ActorCore[];
  /** One for each actor. */
  readonly actorStates: readonly Readonly<ActorState>[];
  readonly pendingActors: readonly ActorCore[];
  readonly parts: PartStates;
}

export function coreBetweenTicks(what: string, stage: AnyStage): StageCore {
  const core = coreOf(what, stage);
  if (core.guard.nesting)
    fail(`${what}() cannot run inside a tick or a callback. Call it between ticks.`);
  return core;
}

export function capture(stage: StageCore): Moment {
  const { roster } = stage;
  const entries = new Array<Entry>(roster.size);
  let count = 0;
  for (const animation of roster.all) if (animation.isLive) entries[count++] = entryOf(animation);
  const paces = new Map<GroupCore, Pace>();
  for (const group of stage.activeGroups) paces.set(group, group.pace);
  const cast = castOf(stage);
  const actors = cast?.all() ?? [];
  return {
    stage,
    frame: stage.frame,
    time: stage.scheduler.time,
    speed: stage.timer.speed,
    nextOrder: roster.nextOrder,
    entries,
    paces,
    actors,
    actorStates: actors.map((actor) => actor.save()),
    pendingActors: [...(cast?.pending ?? [])],
    parts: saveParts(stage),
  };
}

/** Like `capture`, but refuses by name what could not be put back. */
export function captureAll(what: string, stage: AnyStage): Moment {
  const core = coreBetweenTicks(what, stage);
  for (const { name } of core.scripts) {
    fail(
      `${what}(): the running script "${name || 'anonymous'}" cannot be saved. Let it end, or cancel it.`,
    );
  }
  const moment = capture(core);
  for (const { unsavable } of moment.entries) {
    if (unsavable)
      fail(`${what}(): a running ${unsavable} action keeps state that cannot be saved.`);
  }
  return moment;
}
