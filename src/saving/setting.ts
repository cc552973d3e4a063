import { type ActorCore, castOf } from '../actor/actor-core.js';
import { type Rule, ruleNamed } from '../actor/moves.js';
import { checkWhole, describe, fail } from '../errors.js';
import type { StageCore } from '../stage/stage-core.js';
import type { Lookup } from './decoder.js';
import { heldBy } from './outline.js';

export const redefined = (move: string): never =>
  fail(`the move "${move}" has been redefined since it was saved.`);

/** What the game has set up for a restore, and a file refers to: targets, actors and moves. */
export class Setting implements Lookup {
  readonly stage: StageCore;
  private readonly targets: ReadonlyMap<string, object>;

  constructor(stage: StageCore, targets: ReadonlyMap<string, object>) {
    this.stage = stage;
    this.targets = targets;
  }

  /** The object of this name, even if it has been released. */
  target(name: unknown): object {
    return (
      this.targets.get(name as string) ??
      fail(`the target ${describe(name)} is missing from the targets given.`)
    );
  }

  /** The same, for one that is to have an animation or an actor. */
  liveTarget(name: unknown): object {
    const target = this.target(name);
    if (this.stage.released?.has(target)) fail(`the target "${name}" has been destroyed.`);
    return target;
  }

  actor(target: unknown, index: unknown): ActorCore {
    const object = this.liveTarget(target);
    return (
      castOf(this.stage)?.byTarget.get(object)?.[checkWhole('index', index)] ??
      fail(`"${target}" has no actor ${Number(index) + 1}. Create the actors before restoring.`)
    );
  }

  move(target: unknown, actor: unknown, name: unknown): Rule {
    return ruleNamed(this.actor(target, actor).rules, `"${target}"`, name as string);
  }

  held({ target, actor, move, index }: Record<string, unknown>): unknown {
    const rule = this.move(target, actor, move);
    return heldBy(rule)[checkWhole('index', index)] ?? redefined(rule.name);
  }
}
