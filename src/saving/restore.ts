import { CueframeError, checkFunction, checkLastOptions, reject } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { restartChangedMoves, restartChangedOldMoves } from './changed-moves.js';
import { forgetConfirmations } from './confirm.js';
import type { Deliveries } from './deliveries.js';
import { type Sections, sectionsIn } from './format.js';
import { liveMovesIn } from './live-move.js';
import { coreBetweenTicks } from './moment.js';
import { checkDigests, open } from './open.js';
import { TRACKED } from './parts.js';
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
  /** With `restart`, an actor whose move has changed begins it again, or rests if it is gone. */
  changedMoves?: 'refuse' | 'restart' | undefined;
}

/**
 * Continues from a `snapshot`, given as text, UTF-8 bytes or parsed JSON, in place of all that the
 * stage is playing. Create the actors first, as they were, or in `spawn`. A failed restore changes
 * nothing.
 *
 * @example
 * const [old, oldDoor] = [new Stage(), { angle: 0 }];
 * old.play(oldDoor, to({ angle: 90 }, 2));
 * old.advance(0.5);
 * const file = snapshot(old, { door: oldDoor });
 *
 * const [stage, door] = [new Stage(), { angle: 0 }];
 * restore(stage, file, { door });
 * stage.advance(0.5);
 * console.log(door.angle); // 45
 */
export function restore(
  stage: AnyStage,
  json: string | object,
  targets: Targets = {},
  options: RestoreOptions = {},
): void {
  const core = coreBetweenTicks('restore', stage);
  namesOfTargets('restore', targets);
  const { spawn, changedMoves = 'refuse' } = checkLastOptions('restore(): options', options, [
    'spawn',
    'changedMoves',
  ]);
  if (changedMoves !== 'refuse' && changedMoves !== 'restart')
    reject('restore(): changedMoves', '"refuse" or "restart"', changedMoves);
  const spawner =
    spawn === undefined ? undefined : new Spawner(core, checkFunction('restore(): spawn', spawn));
  const setting = new Setting(core, targets, spawner?.spawn);
  const position = new Position();
  const reader = new Reader(setting, position);
  let moment;
  try {
    moment = reader.read(sectionsOf(json, reader, changedMoves === 'restart'), stage.fps);
  } catch (error) {
    spawner?.undo();
    const cause = error instanceof Error ? error.message : String(error);
    throw new CueframeError(`restore(): in ${position.name}: ${cause}`, { cause: error });
  }
  (core.deliveries as Deliveries | undefined)?.forget();
  forgetConfirmations(core);
  putBack(moment, () => reader.groups.putBack());
}

function sectionsOf(json: unknown, reader: Reader, restarts: boolean): Sections {
  const { setting, position } = reader;
  const file = open(json, position);
  if (file.version === 1) {
    checkDigests(file, OLD_SECTIONS, position);
    reader.decoder.makeEachOnce();
    const convert = (old: OldSections): Sections =>
      convertVersion1(old, liveMovesIn(setting), position);
    const old = file as unknown as OldSections;
    return restarts ? restartChangedOldMoves(old, setting, convert) : convert(old);
  }
  checkDigests(file, sectionsIn(file, Object(file.digests) as object), position);
  const sections = file as unknown as Sections;
  // First, because tracked objects are targets.
  reader.tracked.chooseObjects(sections.parts?.[TRACKED]);
  position.name = 'actors';
  return restarts ? restartChangedMoves(sections, setting) : sections;
}
