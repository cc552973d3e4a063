import { checkWhole } from '../errors.js';
import { type Unconfirmed, unconfirmed } from '../stage/delivery.js';
import type { AnyStage } from '../stage/stage.js';
import type { StageCore } from '../stage/stage-core.js';
import { coreBetweenTicks } from './moment.js';

/** How far one history has been confirmed. A rollback does not take that back; a restore starts anew. */
interface Progress {
  frame: number;
}

export interface SavedConfirmations {
  readonly progress: Progress;
  readonly newest: Unconfirmed | undefined;
}

const progresses = new WeakMap<StageCore, Progress>();

export function saveConfirmations(stage: StageCore): SavedConfirmations {
  if (!progresses.has(stage)) progresses.set(stage, { frame: 0 });
  return { progress: progresses.get(stage)!, newest: unconfirmed.get(stage) };
}

export function loadConfirmations(stage: StageCore, saved: SavedConfirmations): void {
  progresses.set(stage, saved.progress);
  unconfirmed.set(stage, saved.newest);
}

/** For a restore: what waited belongs to a history that has been abandoned. */
export function forgetConfirmations(stage: StageCore): void {
  loadConfirmations(stage, { progress: { frame: 0 }, newest: undefined });
}

/**
 * Says that no frame up to this one will be played differently. Listeners with `when: 'confirmed'`
 * get the events of those frames, once and in order. Frames that have not been played yet wait for
 * a later call.
 *
 * @example
 * const stage = new Stage();
 * stage.on('goal', () => console.log('scored'), { when: 'confirmed' }); // scored
 * stage.emit('goal');
 * stage.step();
 * confirmFrame(stage, 1); // Only now does the listener run.
 */
export function confirmFrame(stage: AnyStage, frame: number): void {
  const core = coreBetweenTicks('confirmFrame', stage);
  const last = Math.min(checkWhole('confirmFrame(): frame', frame), core.frame);
  const { progress, newest } = saveConfirmations(core);
  let oldestKept: Unconfirmed | undefined;
  const due: Unconfirmed[] = [];
  // Frames that were confirmed before may have been played again since.
  for (let link = newest; link && link.frame > progress.frame; link = link.earlier) {
    if (link.frame > last) oldestKept = link;
    else due.push(link);
  }
  if (oldestKept) oldestKept.earlier = undefined;
  else unconfirmed.delete(core);
  progress.frame = Math.max(progress.frame, last);
  if (due.length === 0) return;
  core.guard.perform(() => {
    for (const { deliver } of due.reverse()) core.isolate(deliver);
  });
}
