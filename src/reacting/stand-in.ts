import type { ActionCore } from '../actions/action.js';
import { Sequence } from '../actions/sequence.js';
import { Wait } from '../actions/wait.js';
import { Until } from './until.js';

/**
 * What a snapshot keeps of a released target's part: its timing alone. A hold stands for an unknown
 * end, so that a timeline or a race around it is laid out as it was. It never listens.
 */
export function standInFor({ length, isEndless, traits }: ActionCore): ActionCore {
  if (!traits.isOpenEnded) return new Wait(length);
  const hold = new Until({ name: '', own: false });
  return isEndless ? new Sequence([hold, new Wait(Infinity)]) : hold;
}
