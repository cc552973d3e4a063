import { checkObject, fail, isObject } from '../errors.js';
import { namedGroups } from '../stage/group-core.js';
import type { AnyStage } from '../stage/stage.js';
import { checkBounds, isShort } from './bounds.js';
import { contentDigest } from './content-digest.js';
import { FORMAT, VERSION, sectionsIn } from './format.js';
import { captureAll } from './moment.js';
import { namingFor } from './naming.js';
import { Writer } from './writer.js';

/** The game's objects that animations act on, by names that stay the same between processes. */
export type Targets = Readonly<Record<string, object>>;

/** Checks the targets, and gives their names. */
export function namesOfTargets(what: string, targets: Targets): string[] {
  const names = Object.keys(checkObject(`${what}(): targets`, targets));
  const wrong = names.find((name) => !isObject(targets[name]));
  if (wrong !== undefined) checkObject(`${what}(): the target "${wrong}"`, targets[wrong]);
  return names;
}

/**
 * The stage as versioned JSON text, for `restore`. `targets` names the objects that it plays on;
 * tracked objects need not be among them. What JSON cannot hold, such as a closure, is refused by
 * name.
 *
 * @example
 * const stage = new Stage();
 * const door = { angle: 0 };
 * stage.play(door, to({ angle: 90 }, 2));
 * const file = snapshot(stage, { door });
 */
export function snapshot(stage: AnyStage, targets: Targets = {}): string {
  const names = new Map<object, string>();
  for (const name of namesOfTargets('snapshot', targets)) names.set(targets[name]!, name);
  const moment = captureAll('snapshot', stage);
  const refuse = (what: string, advice: string): never =>
    fail(`snapshot(): ${writer.subject} has ${what}, which cannot be saved. ${advice}`);
  const naming = namingFor(moment, names, {
    unnamed: () => refuse('a target with no name', 'Add it to the targets.'),
    unsavable: (what) =>
      refuse(what, "Use plain data, named targets and emit(), an actor's move, or checkpoint()."),
  });
  const writer: Writer = new Writer(moment, naming);
  const sections = writer.write(stage.fps, namedGroups(moment.stage));
  try {
    const digests = Object.fromEntries(
      sectionsIn(sections).map((name) => [name, contentDigest(sections[name])]),
    );
    const text = JSON.stringify({ format: FORMAT, version: VERSION, ...sections, digests });
    // Whatever is written must open again.
    if (!isShort(text)) checkBounds(text);
    return text;
  } catch (error) {
    fail(`snapshot(): ${(error as Error).message}`);
  }
}
