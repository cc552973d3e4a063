import { checkObject, checkString, fail } from '../errors.js';
import { type AnyStage, coreOf } from '../stage/stage.js';
import { picksFor } from './tracking/picked.js';
import { trackedDataOf } from './tracking/tracked-data.js';

/**
 * Saves an object's plain data, nested too, with the stage: in checkpoints, checksums and
 * snapshots, under `name`. A rollback or a restore puts it back in place. `keys` picks the
 * properties of an engine's sprite, such as `x` or `scale.x`. Returns a function that stops
 * tracking.
 *
 * @example
 * const stage = new Stage();
 * const world = { score: 0 };
 * track(stage, 'world', world);
 * const saved = checkpoint(stage);
 * world.score = 10;
 * rollback(stage, saved);
 * console.log(world.score); // 0
 */
export function track<Tracked extends object>(
  stage: AnyStage,
  name: string,
  object: Tracked,
  keys?: readonly ((keyof Tracked & string) | `${keyof Tracked & string}.${string}`)[],
): () => void {
  const core = coreOf('track', stage);
  checkString('track(): name', name);
  checkObject('track(): object', object);
  if (core.isReleased(object)) fail('track(): the object has been destroyed.');
  const picks = keys === undefined ? undefined : picksFor(object, keys);
  return trackedDataOf(core).add(name, object, picks);
}
