import type { ListedRun, Scope } from '../runtime/context.js';
import { inPlayOrder } from '../runtime/play-order.js';
import type { AnimationCore } from '../stage/animation-core.js';
import { inOrder } from '../stage/roster.js';
import type { StageCore, TickPhase } from '../stage/stage-core.js';
import { type Following, leadersFirst } from './leaders-first.js';
import { RunList } from './run-list.js';

/** A run that reads what the animations have written, and so writes after them. */
export interface LateWriter extends ListedRun {
  /** It may have been removed earlier in the same phase. */
  writeLate(): void;
}

export function lateWritersOf({ animation }: Scope): LateWriters {
  const stage = animation.stage as StageCore;
  return (stage.lateWriters ??= new LateWriters()) as LateWriters;
}

/** The phase of a tick that comes after the animations: scrubs, then followers. */
export class LateWriters implements TickPhase {
  readonly scrubs: RunList<LateWriter> = new RunList(inPlayOrder);
  readonly followers: RunList<LateWriter & Following> = new RunList(leadersFirst);
  /** The animations that have a late writer and an `onUpdate`. */
  private readonly watched = new Set<AnimationCore>();

  /** Call as a run joins one of the lists, with 1, and as it leaves, with -1. */
  count({ animation }: Scope, change: 1 | -1): void {
    if (!animation.isWatched) return;
    const core = animation as AnimationCore;
    if ((core.ensureExtras().lateWriterCount += change) > 0) this.watched.add(core);
    else this.watched.delete(core);
  }

  run(): void {
    writeAll(this.scrubs.inOrder());
    writeAll(this.followers.inOrder());
    if (this.watched.size === 0) return;
    for (const animation of inOrder(this.watched))
      if (hasRunInTick(animation)) animation.act(notifyUpdate, animation);
  }
}

function writeAll(writers: readonly LateWriter[]): void {
  for (let index = 0; index < writers.length; index++) writers[index]!.writeLate();
}

const notifyUpdate = (animation: AnimationCore): void => animation.notifyUpdate();

/** False if it is paused or frozen, or if it was resumed or sought in this tick, which drops the rest. */
export function hasRunInTick({ clock }: AnimationCore): boolean {
  return clock.direction !== 0 && clock.anchor < clock.stage.scheduler.time;
}
