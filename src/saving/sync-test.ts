import { checkFunction, checkLastOptions, checkWhole, fail } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { type Checkpoint, checkpointOf, rollback } from './checkpoint.js';
import { checksumOf } from './checksum.js';
import { findDifference } from './difference.js';
import { type Moment, captureAll } from './moment.js';

/** How long a `syncTest` plays, and how far it rolls back. */
export interface SyncTestOptions {
  /** How many frames to play. 600 by default. */
  frames?: number | undefined;
  /** How many frames each rollback goes back. 8 by default. */
  distance?: number | undefined;
}

interface Played {
  readonly moment: Moment;
  readonly checksum: string;
  readonly checkpoint: Checkpoint;
}

/**
 * Finds the state that a rollback misses. It plays a game, and after each frame rolls back and
 * plays the last frames again. At the first difference it throws, naming the frame and the value.
 * `step(frame)` applies the inputs of that frame, then steps the stage to it.
 *
 * @example
 * const stage = new Stage();
 * const hero = { x: 0 };
 * track(stage, 'hero', hero); // Without this line, the replay would start from the wrong x.
 * function step(frame: number) {
 *   if (frame === 10) stage.play(hero, to({ x: 100 }, 0.5));
 *   stage.step();
 * }
 * syncTest(stage, step, { frames: 60, distance: 8 });
 */
export function syncTest(
  stage: AnyStage,
  step: (frame: number) => void,
  options: SyncTestOptions = {},
): void {
  checkFunction('syncTest(): step', step);
  const { frames = 600, distance = 8 } = checkLastOptions('syncTest(): options', options, [
    'frames',
    'distance',
  ]);
  checkWhole('syncTest(): frames', frames, 0);
  checkWhole('syncTest(): distance', distance, 1);

  function record(): Played {
    const moment = captureAll('syncTest', stage);
    return { moment, checksum: checksumOf(moment), checkpoint: checkpointOf(moment) };
  }

  function playFrame(): Played {
    const frame = stage.frame + 1;
    step(frame);
    if (stage.frame !== frame)
      fail(
        `syncTest(): step(${frame}) must step the stage once, but left it on frame ${stage.frame}.`,
      );
    return record();
  }

  const recent = [record()];
  for (let count = 0; count < frames; count++) {
    recent.push(playFrame());
    if (recent.length > distance + 1) recent.shift();
    const { checkpoint } = recent[0]!;
    rollback(stage, checkpoint);
    for (let index = 1; index < recent.length; index++) {
      const [first, again] = [recent[index]!, playFrame()];
      if (first.checksum !== again.checksum) {
        const difference = findDifference(first.moment, again.moment, stage.fps);
        fail(
          `syncTest(): frame ${stage.frame} differs after a rollback: ` +
            `${difference ?? 'the data of an action or the state of a custom() has changed'}. ` +
            'Track all that the game changes, and let it depend on nothing but its inputs.',
        );
      }
      // Objects that were spawned in these frames have been made anew.
      recent[index] = again;
    }
  }
}
