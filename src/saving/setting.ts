import { type ActorCore, castOf } from '../actor/actor-core.js';
import { type Rule, ruleNamed } from '../actor/moves.js';
import { checkObject, checkWhole, describe, fail } from '../errors.js';
import type { StageCore } from '../stage/stage-core.js';
import type { Lookup } from './decoder.js';
import { heldBy } from './outline.js';
import type { Targets } from './snapshot.js';
import { trackedObjectNamed } from './tracking/tracked-data.js';

export const redefined = (move: string): never =>
  fail(
    `the move "${move}" has been redefined since it was saved. With changedMoves: 'restart' it begins again.`,
  );

/** What the game has set up for a restore, and a file refers to: targets, actors and moves. */
export class Setting implements Lookup {
  readonly stage: StageCore;
  private readonly targets: Targets;
  /** Those that were not given: the tracked, and the spawned. */
  private readonly found = new Map<string, object | undefined>();
  private readonly spawn: ((name: string) => unknown) | undefined;

  constructor(stage: StageCore, targets: Targets, spawn: Setting['spawn']) {
    this.stage = stage;
    this.targets = targets;
    this.spawn = spawn;
  }

  given(name: string | undefined): object | undefined {
    return name !== undefined && Object.hasOwn(this.targets, name) ? this.targets[name] : undefined;
  }

  /** The first object to take a name keeps it. */
  addName(name: string, object: object): void {
    if (!this.found.get(name)) this.found.set(name, object);
  }

  /** What the game makes for this name. It is asked once, and may decline. */
  spawned(name: string): object | undefined {
    const { found, spawn } = this;
    if (spawn && !found.has(name)) {
      const made = spawn(name) ?? undefined;
      if (made !== undefined) checkObject(`What spawn(${describe(name)}) returns`, made);
      if (made instanceof Promise) fail('spawn must make its target at once, and not be async.');
      // It may have tracked the object, and not returned it.
      found.set(name, made ?? trackedObjectNamed(this.stage, name));
    }
    return found.get(name);
  }

  find(name: string): object | undefined {
    return (
      this.given(name) ??
      this.found.get(name) ??
      trackedObjectNamed(this.stage, name) ??
      this.spawned(name)
    );
  }

  /** The object of this name, even if it has been released. */
  target(name: unknown): object {
    return (
      (typeof name === 'string' ? this.find(name) : undefined) ??
      fail(`the target ${describe(name)} is missing from the targets given.`)
    );
  }

  /** The same, for one that is to have an animation or an actor. */
  liveTarget(name: unknown): object {
    const target = this.target(name);
    if (this.stage.isReleased(target)) fail(`the target "${name}" has been destroyed.`);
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

  /** The same, or undefined if the move has since been changed or removed. */
  heldIfStill({ target, actor, move, index }: Record<string, unknown>): unknown {
    const rule = this.actor(target, actor).rules.get(move as string);
    return rule && heldBy(rule)[checkWhole('index', index)];
  }
}
