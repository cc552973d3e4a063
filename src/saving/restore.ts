import { checkObject, fail, reject } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { restartChangedMoves, restartChangedOldMoves } from './changed-moves.js';
import { Deliveries } from './deliveries.js';
import { type Sections, sectionsIn } from './format.js';
import { liveMovesIn } from './live-move.js';
import { coreBetweenTicks } from './moment.js';
import { checkDigests, open } from './open.js';
import { Position } from './position.js';
import { putBack } from './put-back.js';
import { Reader } from './reader.js';
import { Setting } from './setting.js';
import { type Targets, targetEntries } from './snapshot.js';
import { convertVersion1 } from './version1/convert.js';
import { OLD_SECTIONS, type OldSections } from './version1/file.js';

export interface RestoreOptions {
  /** With `restart`, an actor whose move has changed begins it again, or rests if it is gone. */
  changedMoves?: 'refuse' | 'restart' | undefined;
}

/**
 * Continues from a `snapshot`, given as text, UTF-8 bytes or parsed JSON, in place of all that
 * the stage is playing. Create the actors first, as they were. A failed restore changes nothing.
 */
export function restore(
  stage: AnyStage,
  json: string | object,
  targets: Targets = {},
  options: RestoreOptions = {},
): void {
  const { changedMoves = 'refuse' } = checkObject('restore(): options', options);
  if (changedMoves !== 'refuse' && changedMoves !== 'restart')
    reject('restore(): changedMoves', '"refuse" or "restart"', changedMoves);
  const core = coreBetweenTicks('restore', stage);
  const setting = new Setting(core, new Map(targetEntries('restore', targets)));
  const position = new Position();
  const reader = new Reader(setting, position);
  let moment;
  try {
    moment = reader.read(
      sectionsOf(json, setting, position, changedMoves === 'restart'),
      stage.fps,
    );
  } catch (error) {
    fail(`restore(): in ${position.name}: ${(error as Error).message}`);
  }
  // What was delivered belongs to another history.
  core.deliveries &&= new Deliveries(core);
  putBack(moment, () => reader.groups.putBack());
}

function sectionsOf(
  json: unknown,
  setting: Setting,
  position: Position,
  restarts: boolean,
): Sections {
  const file = open(json, position);
  if (file.version === 1) {
    checkDigests(file, OLD_SECTIONS, position);
    const convert = (old: OldSections) => convertVersion1(old, liveMovesIn(setting), position);
    const old = file as unknown as OldSections;
    return restarts ? restartChangedOldMoves(old, setting, convert) : convert(old);
  }
  checkDigests(file, sectionsIn(file, Object(file.digests) as object), position);
  const sections = file as unknown as Sections;
  position.name = 'actors';
  return restarts ? restartChangedMoves(sections, setting) : sections;
}
