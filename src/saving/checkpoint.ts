import { fail, reject } from '../errors.js';
import type { SettingsVersion } from '../stage/settings-log.js';
import type { AnyStage } from '../stage/stage.js';
import { Deliveries } from './deliveries.js';
import { type Moment, captureAll, coreBetweenTicks } from './moment.js';
import { putBack } from './put-back.js';

/** A stage at one frame, in memory. It can be rolled back to any number of times. */
export interface Checkpoint {
  readonly frame: number;
}

interface Contents {
  readonly moment: Moment;
  readonly groupSettings: SettingsVersion;
  readonly era: object | undefined;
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

/** Saves all but the game's own objects, callbacks included. Refused while a script runs. */
export function checkpoint(stage: AnyStage): Checkpoint {
  const moment = captureAll('checkpoint', stage);
  const { settingsLog } = moment.stage;
  moment.stage.deliveries ??= new Deliveries(moment.stage);
  return new SavedStage({ moment, groupSettings: settingsLog.version(), era: settingsLog.era });
}

/** Takes the stage back to a checkpoint. Put the game's own objects back too, in place. */
export function rollback(stage: AnyStage, saved: Checkpoint): void {
  const core = coreBetweenTicks('rollback', stage);
  if (!(saved instanceof SavedStage)) reject('rollback(): saved', 'a checkpoint', saved);
  const { moment, groupSettings, era } = saved.contents();
  if (moment.stage !== core) fail('rollback(): the checkpoint is of another stage.');
  (core.deliveries as Deliveries | undefined)?.noteRollback();
  putBack(moment, () => {
    core.settingsLog.returnTo(groupSettings);
    core.settingsLog.era = era;
  });
}
