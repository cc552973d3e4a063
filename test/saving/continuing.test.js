import { checkpoint, checksum, release, restore, rollback, snapshot } from 'cueframe';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { dice } from './random.js';
import { Scene } from './scene.js';

const FRAMES = 90;
const CHECKSUM_EVERY = 6;

/** Scenes that depend on what happens to a restored animation in its first tick, or on a released part. */
const DELICATE_SEEDS = [234, 294, 302, 314, 5255];
/** Scenes in which a loop goes on after one of its targets has been released. */
const RELEASING_SEEDS = [124, 147, 184];
/** Scenes in which an `ease` ends on a released part, or fires an event beside a tween. */
const EASED_SEEDS = [1623, 2674];
const SEEDS = [
  ...seeds({ quick: 2, long: 40 }),
  ...DELICATE_SEEDS,
  ...RELEASING_SEEDS,
  ...EASED_SEEDS,
];

/** Gives a function that plays a frame of a scene, and compares it with the unbroken run. */
function unbroken(seed, options) {
  // The values come from a stage on which no saving function has ever run.
  const [plain, summed] = [new Scene(seed, options), new Scene(seed, options)];
  const seen = [];
  const sums = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    seen[frame] = plain.tick();
    summed.tick();
    if (frame % CHECKSUM_EVERY === 0) sums[frame] = checksum(summed.stage);
  }
  return (scene) => {
    const frame = scene.stage.frame + 1;
    const where = `seed ${seed}, frame ${frame}`;
    expect(scene.tick(), where).toBe(seen[frame]);
    if (sums[frame])
      expect(
        scene.sealed(() => checksum(scene.stage)),
        where,
      ).toBe(sums[frame]);
  };
}

test.each(SEEDS)('scene %i goes on bit for bit from any checkpoint, back or forward', (seed) => {
  const playFrame = unbroken(seed, { closures: true });
  const scene = new Scene(seed, { closures: true });
  const { stage } = scene;
  const d = dice(seed, 'rollbacks');
  const save = () => ({
    stage: scene.sealed(() => checkpoint(stage)),
    objects: scene.saveObjects(),
  });
  const saves = [save()];
  const jump = () => {
    const saved = d.pick(d.chance(0.8) ? saves.slice(-4) : saves);
    const objectsFirst = d.chance(0.5);
    if (objectsFirst) scene.loadObjects(saved.objects);
    scene.sealed(() => rollback(stage, saved.stage));
    if (!objectsFirst) scene.loadObjects(saved.objects);
  };

  for (let jumps = 0; stage.frame < FRAMES;) {
    playFrame(scene);
    // No rollback brings a released target back, so what was saved before it is of no more use.
    if (stage.frame === scene.releaseFrame + 1) saves.splice(0, Infinity, save());
    if (d.chance(0.4)) saves.push(save());
    if (jumps > 12 || !d.chance(0.12)) continue;
    jumps++;
    d.list(0, 6, () => (scene.tick(`wrong ${jumps}`), d.chance(0.5) && save()));
    d.list(1, 3, () => (jump(), d.chance(0.3) && saves.push(save())));
  }
});

test.each(SEEDS)('scene %i goes on bit for bit from JSON in a new stage', (seed) => {
  const playFrame = unbroken(seed, { closures: false });
  let scene = new Scene(seed, { closures: false });
  const d = dice(seed, 'snapshots');
  while (scene.stage.frame < FRAMES) {
    playFrame(scene);
    if (!d.chance(0.06)) continue;
    const old = scene;
    const json = old.sealed(() => snapshot(old.stage, old.named));
    const isReleased = old.stage.frame > old.releaseFrame;
    const [objects, sum] = [old.saveObjects(), checksum(old.stage)];

    if (d.chance(0.8)) scene = new Scene(seed, { closures: false });
    const { stage, named: targets } = scene;
    d.list(0, 4, () => scene.tick('another game'));
    // A restore keeps the named groups that its file does not have.
    stage.find('passing')?.dispose();
    if (isReleased) release(stage, targets.c);
    scene.sealed(() => restore(stage, json, targets));
    scene.loadObjects(objects);
    expect(checksum(stage)).toBe(sum);
    expect(snapshot(stage, targets)).toBe(json);
  }
});
