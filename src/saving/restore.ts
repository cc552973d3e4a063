import { CueframeError, checkFunction, checkObject } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { forgetConfirmations } from './confirm.js';
import type { Deliveries } from './deliveries.js';
import { type Sections, sectionsIn } from './format.js';
import { liveMovesIn } from './live-move.js';
import { coreBetweenTicks } from './moment.js';
import { checkDigests, open } from './open.js';
import { Position } from './position.js';
import { putBack } from './put-back.js';
import { Reader } from './reader.js';
import { Setting } from './setting.js';
import { type Targets, namesOfTargets } from './snapshot.js';
import { Spawner } from './spawner.js';
import { convertVersion1 } from './version1/convert.js';
import { OLD_SECTIONS, type OldSections } from './version1/file.js';

/** How a `restore` deals with a stage that is not as it was. */
export interface RestoreOptions {
  /**
   * Makes a target that the snapshot has and the game lacks, such as a projectile in flight, with its
   * actor if it had one. It is asked once for each name. Without a result the target stays missing.
   */
  spawn?: ((name: string) => object | undefined) | undefined;
}

/**
 * Continues from a `snapshot`, given as text, UTF-8 bytes or parsed JSON, in place of all that
 * the stage is playing. Create the actors first, as they were, or in `spawn`. A failed restore
 * changes nothing.
 *
 * @example
 * ```ts
 * restore(stage, json, { hero }, { spawn: (name) => createProjectile(name) });
 * ```
 */
export function restore(
  stage: AnyStage,
  json: string | object,
  targets: Targets = {},
  options: RestoreOptions = {},
): void {
  const core = coreBetweenTicks('restore', stage);
  namesOfTargets('restore', targets);
  const { spawn } = checkObject('restore(): options', options);
  const spawner =
    spawn === undefined ? undefined : new Spawner(core, checkFunction('restore(): spawn', spawn));
  const setting = new Setting(core, targets, spawner?.spawn);
  const position = new Position();
  const reader = new Reader(setting, position);
  let moment;
  try {
    moment = reader.read(sectionsOf(json, setting, position), stage.fps);
  } catch (error) {
    spawner?.undo();
    const cause = error instanceof Error ? error.message : String(error);
    throw new CueframeError(`restore(): in ${position.name}: ${cause}`, { cause: error });
  }
  (core.deliveries as Deliveries | undefined)?.forget();
  forgetConfirmations(core);
  putBack(moment, () => reader.groups.putBack());
}

function sectionsOf(json: unknown, setting: Setting, position: Position): Sections {
  const file = open(json, position);
  if (file.version === 1) {
    checkDigests(file, OLD_SECTIONS, position);
    return convertVersion1(file as unknown as OldSections, liveMovesIn(setting), position);
  }
  checkDigests(file, sectionsIn(file, Object(file.digests) as object), position);
  return file as unknown as Sections;
}
