import { GroupCore, type GroupStage } from '../stage/group-core.js';

/** It lies between an actor's group and its `effects`, so that the game's own settings of both stay. */
class HitStop extends GroupCore {}

/** The group behind `actor.effects`. */
export function createEffects(stage: GroupStage, outer: GroupCore | undefined): GroupCore {
  return new GroupCore(stage, new HitStop(stage, outer, undefined), undefined);
}

export function setHitStop(effects: GroupCore, frozen: boolean): void {
  effects.parent!.speed = frozen ? 0 : 1;
}

/** Whether the group, or one around it, is paused. */
export function isPaused(inner: GroupCore | undefined): boolean {
  for (let group = inner; group; group = group.parent) if (group.settings.paused) return true;
  return false;
}

/** Whether the group is among the effects of an actor that is frozen. */
export function isInHitStop(inner: GroupCore | undefined): boolean {
  for (let group = inner; group; group = group.parent) {
    if (group instanceof HitStop && group.speed === 0) return true;
  }
  return false;
}
