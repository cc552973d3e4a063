// Turns a version 1 snapshot into a version 2 one. Both formats are fixed, and this folder imports
// nothing of the runtime, so no change to the runtime needs a change here.

import { checkWhole, reject } from '../../errors.js';
import type { SavedActor, SavedAnimation, Sections } from '../format.js';
import type { Position } from '../position.js';
import type { OldActor, OldAnimation, OldSections } from './file.js';
import { Groups } from './groups.js';
import { Layout } from './layout.js';
import { type FindMove, type LaidOut, Moves } from './moves.js';
import { Places } from './places.js';
import { Values } from './values.js';
import { type Written, kindOf, listOf } from './written.js';

/** Tells `position` which entry of the table each action and each piece of data came from. */
export function convertVersion1(
  file: OldSections,
  findMove: FindMove,
  position: Position,
): Sections {
  position.name = 'stage';
  const { fps, frame, time, speed } = file.stage;
  const groups = new Groups(checkWhole('time', time, 0));

  // Actors come first, so that a redefined move is refused before the table cites from it.
  const moves = new Moves(findMove);
  const movesOfActors = position.each('actors', file.actors, ({ target, index, move, shape }) =>
    move === null ? undefined : moves.match(target, index, move, shape),
  );

  const values = new Values(moves);
  const origins = new Map<Written, string>();
  position.each('table', file.table, (json) => {
    const entry = values.addEntry(json);
    origins.set(entry, position.name);
    if (kindOf(entry) === 'data') position.rename(`data[${entry.index}]`, position.name);
  });
  position.each('groups', file.groups, (group) => groups.add(group));

  const actionIndexes = new Map<Written, number>();
  const layout = new Layout();
  const fromTable = (json: unknown): LaidOut => {
    const action = values.convert(json) as Written;
    const origin = origins.get(action) ?? reject('action', 'an entry of the table', json);
    if (!actionIndexes.has(action)) {
      position.rename(`actions[${actionIndexes.size}]`, origin);
      actionIndexes.set(action, actionIndexes.size);
    }
    return { action, layout };
  };
  const animations = position.each('animations', file.animations, (old): SavedAnimation => {
    const played =
      old.actor === null
        ? fromTable(old.action)
        : (movesOfActors[old.actor] ?? reject('actor', 'one that is in a move', old.actor));
    return {
      ...convertAnimation(old, values),
      action: actionIndexes.get(played.action),
      clock: groups.clockOf(old),
      place: new Places(played.layout, values).placeOf(played.action, old.state),
    };
  });

  return {
    stage: { fps, frame, units: time, speed },
    data: values.data,
    actions: [...actionIndexes.keys()],
    groups: groups.saved,
    actors: file.actors.map(convertActor),
    animations,
  };
}

function convertAnimation(
  old: OldAnimation,
  values: Values,
): Omit<SavedAnimation, 'clock' | 'place'> {
  return {
    target: old.target,
    id: old.id ?? undefined,
    group: old.group ?? undefined,
    actor: old.actor ?? undefined,
    paused: old.paused,
    speed: old.speed,
    furthestUnits: old.furthest === -1 ? undefined : old.furthest,
    owedCleanups: listOf('owed', old.owed).map((owed) => {
      const [target, cleanup] = listOf('A cleanup that is owed', owed);
      return { target, cleanup: values.convert(cleanup) };
    }),
  };
}

/** The shape is left out: it has been compared already, in version 1's terms. */
function convertActor(old: OldActor): SavedActor {
  const { target, index, entered, requests, buffered, frozenUntil, speed, restFailed } = old;
  return {
    target,
    index,
    move: old.move ?? undefined,
    entered,
    requests,
    buffered: buffered === null ? undefined : { move: buffered, framesLeft: old.bufferFramesLeft },
    frozenUntil,
    speed,
    restFailed,
    pending: old.pending === -1 ? undefined : old.pending,
  };
}
