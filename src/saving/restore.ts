import { fail } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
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

/**
 * Continues from a `snapshot`, given as text, UTF-8 bytes or parsed JSON, in place of all that
 * the stage is playing. Create the actors first, as they were. A failed restore changes nothing.
 */
export function restore(stage: AnyStage, json: string | object, targets: Targets = {}): void {
  const core = coreBetweenTicks('restore', stage);
  const setting = new Setting(core, new Map(targetEntries('restore', targets)));
  const position = new Position();
  const reader = new Reader(setting, position);
  let moment;
  try {
    moment = reader.read(sectionsOf(json, setting, position), stage.fps);
  } catch (error) {
    fail(`restore(): in ${position.name}: ${(error as Error).message}`);
  }
  // What was delivered belongs to another history.
  core.deliveries &&= new Deliveries(core);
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
