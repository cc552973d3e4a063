import { ActionCore } from '../actions/action.js';
import { Composite } from '../actions/composite.js';
import { namedGroups } from '../stage/group-core.js';
import type { AnyStage } from '../stage/stage.js';
import { digest } from './digest.js';
import { capture, coreBetweenTicks } from './moment.js';
import { Writer } from './writer.js';

/** Equal for two stages that agree. It does not cover the game's objects, or what functions do. */
export function checksum(stage: AnyStage): string {
  // The stage's speed is left out: it paces `advance`, and each peer may pace itself.
  const moment = { ...capture(coreBetweenTicks('checksum', stage)), speed: 1 };
  const numbers = new Map<object, number>();
  const number = (target: object): number =>
    numbers.get(target) ?? numbers.set(target, numbers.size).get(target)!;
  for (const { target } of [...moment.actors, ...moment.entries]) number(target);
  const writer: Writer = new Writer(moment, {
    nameOf: (value) => numbers.get(value),
    target: number,
    arraysByItems: true,
    // An action with functions in it still has a length, and perhaps a body.
    unsavable: (_what, value) =>
      value instanceof ActionCore
        ? writer.encoder.encode([value.length, value instanceof Composite ? value.steps : []])
        : 0,
  });
  // A group that has only been given a name changes nothing, and a rollback does not forget it.
  const groups = namedGroups(moment.stage).filter(
    ({ settings }) => settings.paused || settings.speed !== 1,
  );
  return digest(writer.write(stage.fps, groups));
}
