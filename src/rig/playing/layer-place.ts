// Where a motion or a blend stands, as it is stored.

import { type Place, flag } from '../../actions/format.js';
import { checkWhole, fail } from '../../errors.js';
import type { LayerAction } from './layer-action.js';
import type { LayerRunState } from './layer-run.js';
import { readRootState } from './root-motion.js';
import { readTake } from './take.js';

export const writeLayerPlace = ({
  played,
  take,
  isLost,
  covers,
  root,
}: LayerRunState<unknown>): Place => ({
  marksPlayed: played,
  take,
  lost: flag(isLost),
  covers: covers || undefined,
  root,
});

export function readLayerPlace<Own>(
  { marks, kind }: LayerAction,
  place: Place,
  own: Own,
): LayerRunState<Own> {
  const played = checkWhole('marksPlayed', place.marksPlayed, 0);
  const isLost = place.lost === true;
  const hasBegun = marks.slice(0, played).some(({ does }) => does === 'begin');
  if (played > marks.length) fail(`the ${kind} has fewer events.`);
  return {
    played,
    take: place.take === undefined && (isLost || !hasBegun) ? undefined : readTake(place.take),
    isLost,
    covers: checkWhole('covers', place.covers ?? 0, 0),
    root: place.root === undefined ? undefined : readRootState(place.root),
    own,
  };
}
