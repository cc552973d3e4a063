import { fail, reject } from '../errors.js';
import type { SettingsVersion } from '../stage/settings-log.js';
import type { AnyStage } from '../stage/stage.js';
import { type SavedConfirmations, loadConfirmations, saveConfirmations } from './confirm.js';
import { deliveriesOf } from './deliveries.js';
import { type Moment, captureAll, coreBetweenTicks } from './moment.js';
import { putBack } from './put-back.js';

/** A stage at one frame, in memory. It can be rolled back to any number of times. */
export interface Checkpoint {
  /** The stage's frame when it was saved. */
  readonly frame: number;
}

interface Contents {
  readonly moment: Moment;
  readonly groupSettings: SettingsVersion;
  readonly era: object | undefined;
  /** How many checkpoints the stage had before this one. */
  readonly serial: number;
  readonly confirmations: SavedConfirmations;
}

class SavedStage implements Checkpoint {
  readonly frame: number;
  /** A function, because a reactive proxy would wrap an object, and break a private field. */
  readonly contents: () => Contents;

  constructor(contents: Contents) {
    this.frame = contents.moment.frame;
    this.contents = () => contents;
  }
}

/**
 * Saves the stage in memory, with its callbacks and all tracked data, for `rollback`. It throws
 * while a script runs.
 *
 * @example
 * const stage = new Stage();
 * stage.advance(0.5);
 * const saved = checkpoint(stage);
 * console.log(saved.frame); // 30
 */
export function checkpoint(stage: AnyStage): Checkpoint {
  return checkpointOf(captureAll('checkpoint', stage));
}

/** For the moment that the stage is at. */
export function checkpointOf(moment: Moment): Checkpoint {
  const { stage } = moment;
  stage.observer?.checkpointed?.(moment);
  return new SavedStage({
    moment,
    groupSettings: stage.settingsLog.version(),
    era: stage.settingsLog.era,
    serial: deliveriesOf(stage).noteCheckpoint(moment),
    confirmations: saveConfirmations(stage),
  });
}

/**
 * Takes the stage and all tracked data back to a checkpoint. If the game has objects that are not
 * tracked, it must put their values back itself.
 *
 * @example
 * const stage = new Stage();
 * const hero = { x: 0 };
 * track(stage, 'hero', hero);
 * stage.play(hero, to({ x: 100 }, 1));
 * const saved = checkpoint(stage);
 * stage.advance(0.5);
 * rollback(stage, saved);
 * console.log(stage.frame, hero.x); // 0 0
 */
export function rollback(stage: AnyStage, saved: Checkpoint): void {
  const core = coreBetweenTicks('rollback', stage);
  if (!(saved instanceof SavedStage)) reject('rollback(): saved', 'a checkpoint', saved);
  const { moment, groupSettings, era, serial, confirmations } = saved.contents();
  if (moment.stage !== core) fail('rollback(): the checkpoint is of another stage.');
  deliveriesOf(core).noteRollback(moment.frame, serial);
  loadConfirmations(core, confirmations);
  for (const [name, part] of core.savedParts) if (!moment.parts.has(name)) part.forget?.();
  putBack(moment, () => {
    core.settingsLog.returnTo(groupSettings);
    core.settingsLog.era = era;
  });
}
