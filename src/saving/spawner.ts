import { castOf } from '../actor/actor-core.js';
import type { StageCore } from '../stage/stage-core.js';
import { putBackActors } from './actors.js';
import { type Moment, capture } from './moment.js';
import { loadParts } from './parts.js';
import { trackedDataOf } from './tracking/tracked-data.js';

/** Runs the game's `spawn` during a restore, and takes what it added off the stage if that fails. */
export class Spawner {
  private before: { moment: Moment; trackedNames: ReadonlySet<string> } | undefined = undefined;
  private readonly stage: StageCore;
  private readonly make: (name: string) => unknown;

  constructor(stage: StageCore, make: (name: string) => unknown) {
    this.stage = stage;
    this.make = make;
  }

  /** It counts as a callback, so that it cannot step, save or restore the stage half-way. */
  readonly spawn = (name: string): unknown => {
    const { stage, make } = this;
    const trackedNames = this.before?.trackedNames ?? new Set(trackedDataOf(stage).byName.keys());
    this.before ??= { moment: capture(stage), trackedNames };
    stage.guard.enter();
    try {
      return make(name);
    } finally {
      stage.guard.exit();
    }
  };

  /** In silence, as a rollback would. Unlike one, it leaves scripts and the other animations running. */
  undo(): void {
    const { stage, before } = this;
    if (!before) return;
    const { moment, trackedNames } = before;
    for (const animation of stage.roster.live()) {
      if (animation.order < moment.nextOrder) continue;
      animation.drop();
      animation.close();
    }
    const cast = castOf(stage);
    if (cast) putBackActors(cast, moment);
    const { byName } = trackedDataOf(stage);
    for (const name of byName.keys()) if (!trackedNames.has(name)) byName.delete(name);
    loadParts(stage, moment.parts);
  }
}
