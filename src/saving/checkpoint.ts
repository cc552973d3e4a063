import { fail, reject } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { History } from './history.js';
import { type Moment, captureAll, engineBetweenTicks, putBack } from './moment.js';

/** A stage at one frame, in memory. It can be rolled back to any number of times. */
export interface Checkpoint {
  readonly frame: number;
}

const moments = new WeakMap<Checkpoint, Moment>();

/** Saves all but the game's own objects, callbacks included. Refused while a script runs. */
export function checkpoint(stage: AnyStage): Checkpoint {
  const moment = captureAll('checkpoint', stage);
  const saved = { frame: moment.frame };
  moment.engine.history ??= new History(moment.engine);
  moments.set(saved, moment);
  return saved;
}

/** Takes the stage back to a checkpoint. Put the game's own objects back too, in place. */
export function rollback(stage: AnyStage, saved: Checkpoint): void {
  const engine = engineBetweenTicks('rollback', stage);
  const moment = moments.get(saved) ?? reject('rollback(): saved', 'a checkpoint', saved);
  if (moment.engine !== engine) fail('rollback(): the checkpoint is of another stage.');
  (engine.history as History | undefined)?.noteRollback();
  putBack(stage, moment);
}
