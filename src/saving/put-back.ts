import { castOf } from '../actor/actor-core.js';
import type { AnimationCore } from '../stage/animation-core.js';
import { putBackActors } from './actors.js';
import { attachLater } from './attach.js';
import { revive, savedEntryOf } from './entry.js';
import type { Moment } from './moment.js';
import { loadParts } from './parts.js';

/**
 * Makes a moment the present. It cannot fail, runs no callback and writes only what is tracked.
 * `putBackGroups` gives the groups the settings and ids that they had.
 */
export function putBack(moment: Moment, putBackGroups: () => void): void {
  const { stage } = moment;
  for (const script of stage.scripts) script.close('cancelled');
  const dropped = dropChanged(moment);
  putBackTime(moment);
  putBackGroups();
  const revived = reviveDropped(moment);
  for (const [group, pace] of moment.paces) if (group.isActive) group.setPace(pace);
  for (const animation of dropped) if (!animation.isLive) animation.close();
  attachLater(stage, revived);
  const cast = castOf(stage);
  if (cast) putBackActors(cast, moment);
  loadParts(stage, moment.parts);
  stage.observer?.rewritten?.(moment);
}

/** An animation that has not changed since the moment is left exactly as it is. */
function dropChanged({ stage, entries }: Moment): AnimationCore[] {
  for (const entry of entries) entry.isWanted = true;
  const changed = stage.roster.all.filter(
    (animation) => animation.isLive && !savedEntryOf(animation)?.isWanted,
  );
  for (const animation of changed) animation.drop();
  return changed;
}

function putBackTime({ stage, frame, time, speed }: Moment): void {
  stage.timer.speed = speed;
  stage.scheduler.jumpTo(time);
  stage.frame = frame;
  stage.dispatcher.jumpTo(frame);
}

function reviveDropped({ stage, entries, nextOrder }: Moment): AnimationCore[] {
  const revived = [];
  const all = [];
  for (const entry of entries) {
    entry.isWanted = false;
    all.push(entry.animation);
    if (entry.animation.isLive || stage.isReleased(entry.target)) continue;
    revived.push(revive(entry));
    stage.add(entry.animation);
  }
  stage.roster.all = all;
  stage.roster.nextOrder = nextOrder;
  return revived;
}
