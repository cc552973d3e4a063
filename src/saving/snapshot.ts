import { Step } from '../actions/action.js';
import { checkObject, fail } from '../errors.js';
import { PlayGroup } from '../stage/group.js';
import type { AnyStage } from '../stage/stage.js';
import { FORMAT, MAX_CHARACTERS, SECTIONS, VERSION, digest } from './format.js';
import { capture, captureAll, engineBetweenTicks } from './moment.js';
import { Writer } from './writer.js';

/** The game's objects that animations act on, by names that stay the same between processes. */
export type Targets = Readonly<Record<string, object>>;

export function targetEntries(what: string, targets: Targets): [string, object][] {
  const entries = Object.entries(checkObject(`${what}(): targets`, targets));
  for (const [name, target] of entries) checkObject(`${what}(): the target "${name}"`, target);
  return entries;
}

/** The stage as versioned JSON text. What JSON cannot hold, such as a closure, is refused by name. */
export function snapshot(stage: AnyStage, targets: Targets = {}): string {
  const names = new Map(targetEntries('snapshot', targets).map(([name, target]) => [target, name]));
  const moment = captureAll('snapshot', stage);
  const refuse = (what: string, advice: string): never =>
    fail(`snapshot(): ${writer.place} has ${what}, which cannot be saved. ${advice}`);
  const writer: Writer = new Writer(moment, {
    nameOf: (value) => names.get(value),
    target: (target) =>
      names.get(target) ?? refuse('a target with no name', 'Add it to the targets.'),
    unsavable: (what) =>
      refuse(what, "Use plain data, named targets and emit(), an actor's move, or checkpoint()."),
  });
  const groups = [...moment.engine.roster.named.values()].filter(
    (named) => named instanceof PlayGroup,
  );
  const sections = writer.write(stage.fps, groups);
  const digests = Object.fromEntries(SECTIONS.map((name) => [name, digest(sections[name])]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...sections, digests });
  if (text.length > MAX_CHARACTERS)
    fail(`snapshot(): over the limit of ${MAX_CHARACTERS} characters.`);
  return text;
}

/** Equal for two stages that agree. It does not cover the game's objects, or what functions do. */
export function checksum(stage: AnyStage): string {
  // The stage's speed is left out: it paces `advance`, and each peer may pace itself.
  const moment = capture(engineBetweenTicks('checksum', stage), 1);
  const numbers = new Map<object, number>();
  const number = (target: object): number =>
    numbers.get(target) ?? numbers.set(target, numbers.size).get(target)!;
  for (const { target } of [...moment.performers, ...moment.entries]) number(target);
  const writer: Writer = new Writer(moment, {
    nameOf: (value) => numbers.get(value),
    target: number,
    // An action with functions in it still has a length, and perhaps a body.
    unsavable: (_what, value) =>
      value instanceof Step
        ? writer.encoder.encode([value.length, (value as { children?: unknown }).children])
        : 0,
  });
  const groups = [...moment.groupSettings.keys()].filter(({ id }) => id !== undefined);
  return digest(writer.write(stage.fps, groups));
}
