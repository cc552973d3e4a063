// `changedMoves: 'restart'`. The file is rewritten in memory, as if each move that no longer fits
// had just been entered, and is then read as any other.

import { actionOf } from '../actor/move-animation.js';
import type { Rule } from '../actor/moves.js';
import { CueframeError, checkWhole, isObject } from '../errors.js';
import { AnimationCore } from '../stage/animation-core.js';
import { Clock } from '../stage/clock.js';
import type { SavedActor, SavedAnimation, SavedClock, Sections } from './format.js';
import { Decoded, TAG } from './json.js';
import { liveMovesIn } from './live-move.js';
import { shapeOf } from './outline.js';
import { placesFor } from './places.js';
import type { Setting } from './setting.js';
import type { OldSections } from './version1/file.js';
import { Moves } from './version1/moves.js';

/** For a file of the present version. */
export function restartChangedMoves(file: Sections, setting: Setting): Sections {
  const cite = <Json>(json: Json): Json => withoutLostCitations(json, setting) as Json;
  return restart({ ...file, data: cite(file.data), animations: cite(file.animations) }, setting);
}

function restart(file: Sections, setting: Setting): Sections {
  const actors = file.actors.map((saved) => withoutLostRequests(saved, setting));
  const animations = [...file.animations];
  const plays = new Map(animations.map(({ actor }, at) => [actor, at]));
  actors.forEach((saved, index) => {
    const { rules, rest } = setting.actor(saved.target, saved.index).state;
    if (saved.move === undefined) return;
    const move = rules.get(saved.move);
    if (move && (saved.shape ?? shapeOf(move.action)) === shapeOf(move.action)) return;
    const at = plays.get(index);
    if (at === undefined) actors[index] = afterEnd(saved, move);
    else {
      actors[index] = entering(saved, move ?? rest);
      animations[at] = freshPlay(animations[at]!, actors[index], file, setting);
    }
  });
  return { ...file, actors, animations };
}

/** For a version 1 file, whose converter would refuse such a move. It never sees one. */
export function restartChangedOldMoves(
  file: OldSections,
  setting: Setting,
  convert: (file: OldSections) => Sections,
): Sections {
  const moves = new Moves(liveMovesIn(setting));
  const isChanged = file.actors.map(
    ({ target, index, move, shape }) =>
      move !== null && isRefused(() => moves.match(target, index, move, shape)),
  );
  const isStale = ({ actor }: { actor: number | null }): boolean =>
    actor !== null && isChanged[actor] === true;
  const converted = convert({
    ...file,
    actors: file.actors.map((old, index) => (isChanged[index] ? { ...old, move: null } : old)),
    animations: file.animations.filter((old) => !isStale(old)),
  });
  const stale = file.animations.filter(isStale).map(({ target, actor, speed }) => ({
    target,
    actor: actor!,
    speed,
    clock: { units: 0, atStageUnits: 0 },
    place: undefined,
  }));
  const actors = converted.actors.map((saved, index) => {
    const { move, shape } = file.actors[index]!;
    // A digest in version 1's terms equals none of today's.
    return isChanged[index] ? { ...saved, move: move!, shape: `old ${shape}` } : saved;
  });
  const animations = [...converted.animations, ...stale];
  return restart({ ...converted, actors, animations }, setting);
}

function isRefused(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof CueframeError) return true;
    throw error;
  }
}

function withoutLostRequests(saved: SavedActor, setting: Setting): SavedActor {
  const { rules } = setting.actor(saved.target, saved.index);
  const exists = (request: string | { move: string }): boolean =>
    rules.has(typeof request === 'string' ? request : request.move);
  const { requests, buffered } = saved;
  return {
    ...saved,
    requests: requests?.filter(exists),
    buffered: buffered && exists(buffered) ? buffered : undefined,
  };
}

/** A `final` move that had ended stays so. If it is gone, the actor rests after the next tick. */
function afterEnd(saved: SavedActor, move: Rule | undefined): SavedActor {
  if (move?.final) return { ...saved, shape: undefined };
  return { ...saved, move: undefined, entered: undefined, pending: saved.pending ?? 0 };
}

function entering(saved: SavedActor, { name }: Rule): SavedActor {
  const frames = name === saved.move ? saved.frames : undefined;
  const play = { frames, flags: [], hasBegun: false, passedHolds: [], struck: [], boxesTriedTo: 0 };
  return { ...saved, ...play, move: name, shape: undefined };
}

function freshPlay(
  { target, actor, group, speed }: SavedAnimation,
  saved: SavedActor,
  file: Sections,
  setting: Setting,
): SavedAnimation {
  const { stage } = setting;
  const move = setting.move(saved.target, saved.index, saved.move);
  const frames = saved.frames === undefined ? undefined : checkWhole('frames', saved.frames, 0);
  const action = actionOf({ move, frames }, stage.scheduler.tickLength);
  const stopped = new Clock(stage, undefined, 'paused', 1, 0, 0);
  const { root } = new AnimationCore(stopped, 0, setting.liveTarget(target), action);
  const place = new Decoded(placesFor(() => false).write(action, root.save()));
  return { target, actor, group, speed, clock: clockAtStart(group, file), place };
}

function clockAtStart(group: number | undefined, { stage, groups }: Sections): SavedClock {
  const clock = { units: 0, atStageUnits: stage.units };
  if (group === undefined) return clock;
  const { units, atStageUnits } = groups[group]!.clock!;
  let rate = 1;
  // Each group comes after its parent, so this ends even in a damaged file.
  for (let index = group, inner = groups.length; index < inner;) {
    const { paused, speed = 1, parent = index } = groups[index]!;
    rate *= paused ? 0 : speed;
    [inner, index] = [index, parent];
  }
  return { ...clock, atGroupUnits: units + (stage.units - atStageUnits) * rate };
}

/** A move that goes on may have found an image of one that has changed, and cite it from there. */
function withoutLostCitations(json: unknown, setting: Setting): unknown {
  if (!isObject(json)) return json;
  if (Array.isArray(json)) return json.map((item) => withoutLostCitations(item, setting));
  if (json[TAG] === 'held') return isRefused(() => setting.held(json)) ? undefined : json;
  const fields = Object.entries(json);
  return Object.fromEntries(
    fields.map(([key, item]) => [key, withoutLostCitations(item, setting)]),
  );
}
