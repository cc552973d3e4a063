import type { AnyStage } from '../stage/stage.js';
import type { StageCore } from '../stage/stage-core.js';
import { StageHasher } from './hashing/stage-hasher.js';
import { type Moment, capture, coreBetweenTicks } from './moment.js';

const hashers = new WeakMap<StageCore, StageHasher>();

/**
 * Sixteen hexadecimal digits, equal for two stages that agree on what plays, on the rules of the
 * moves and on tracked data. It does not cover the game's other objects, or what functions do.
 *
 * @example
 * const [mine, theirs] = [new Stage(), new Stage()];
 * track(mine, 'hero', { hp: 100 });
 * track(theirs, 'hero', { hp: 99 });
 * console.log(checksum(mine) === checksum(theirs)); // false
 */
export function checksum(stage: AnyStage): string {
  return checksumOf(capture(coreBetweenTicks('checksum', stage)));
}

/** For the moment that the stage is at. */
export function checksumOf(moment: Moment): string {
  const { stage } = moment;
  if (!hashers.has(stage)) hashers.set(stage, new StageHasher(stage));
  return hashers.get(stage)!.hash(moment);
}
