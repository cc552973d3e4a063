import { fail } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { History } from './history.js';
import { engineBetweenTicks, putBack } from './moment.js';
import { Reader } from './reader.js';
import { type Targets, targetEntries } from './snapshot.js';

/**
 * Continues from a `snapshot`, given as text, UTF-8 bytes or parsed JSON, in place of all that
 * the stage is playing. Create the actors first, as they were. A failed restore changes nothing.
 */
export function restore(stage: AnyStage, json: string | object, targets: Targets = {}): void {
  const engine = engineBetweenTicks('restore', stage);
  const reader = new Reader(engine, new Map(targetEntries('restore', targets)));
  let moment;
  try {
    moment = reader.read(json, stage.fps);
  } catch (error) {
    fail(`restore(): in ${reader.place}: ${(error as Error).message}`);
  }
  // What was delivered belongs to another history.
  engine.history &&= new History(engine);
  putBack(stage, moment);
  for (const group of reader.groups)
    if (group.id !== undefined) engine.roster.named.set(group.id, group);
}
