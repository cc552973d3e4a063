import { type ActorCore, castOf } from '../actor/actor-core.js';
import type { Cast } from '../actor/cast.js';
import type { AnimationCore } from '../stage/animation-core.js';
import { attachLater } from './attach.js';
import { revive, savedEntryOf } from './entry.js';
import type { Moment } from './moment.js';

/**
 * Makes a moment the present. It cannot fail, runs none of the game's code and touches no target.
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
  stage.observer?.rewritten?.();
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
    if (entry.animation.isLive || stage.released?.has(entry.target)) continue;
    revived.push(revive(entry));
    stage.add(entry.animation);
  }
  stage.roster.all = all;
  stage.roster.nextOrder = nextOrder;
  return revived;
}

function putBackActors(
  cast: Cast<ActorCore>,
  { stage, actors, actorStates, pendingActors }: Moment,
): void {
  const exists = ({ target }: ActorCore): boolean => !stage.released?.has(target);
  if (cast.all() !== actors) {
    for (const actor of cast.all()) {
      Object.assign(actor.edit(), {
        disposed: true,
        move: undefined,
        animation: undefined,
        entered: false,
        buffered: undefined,
      });
      cast.remove(actor);
    }
    for (const actor of actors) if (exists(actor)) cast.add(actor);
  }
  actors.forEach((actor, index) => {
    if (exists(actor)) actor.load(actorStates[index]!);
  });
  cast.pending = new Set(pendingActors.filter(exists));
}
