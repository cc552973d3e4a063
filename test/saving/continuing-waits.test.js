import { checkpoint, checksum, release, restore, rollback, snapshot } from 'cueframe';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { dice } from './random.js';
import { WaitingScene } from './waiting-scene.js';

const FRAMES = 60;
/** Scenes in which a part is saved, or sought over, after its target has been let go. */
const DELICATE_SEEDS = [
  27, 36, 52, 77, 82, 114, 455, 1592, 2078, 3883, 6299, 7201, 8365, 10187, 20812,
];
/** Scenes in which one animation has several scrubs or followers, which began out of order. */
const CROWDED_SEEDS = [1927, 2173, 2190];
/** Scenes in which a shake begins at the very end of a tick, on a property that a lane is writing. */
const SHAKEN_SEEDS = [15236, 15851];
const SEEDS = [
  ...seeds({ quick: 1, long: 8 }),
  ...DELICATE_SEEDS,
  ...CROWDED_SEEDS,
  ...SHAKEN_SEEDS,
];

/** Gives a function that plays a frame of a scene, and compares it with the unbroken run. */
function unbroken(seed, options) {
  const [plain, summed] = [new WaitingScene(seed, options), new WaitingScene(seed, options)];
  const expected = Array.from({ length: FRAMES }, (_, frame) => {
    summed.tick();
    return { seen: plain.tick(), sum: frame % 5 === 4 && checksum(summed.stage) };
  });
  return (scene) => {
    const { stage } = scene;
    const { seen, sum } = expected[stage.frame];
    expect(scene.tick(), `frame ${stage.frame}`).toBe(seen);
    if (sum) expect(checksum(stage), `the checksum of frame ${stage.frame}`).toBe(sum);
  };
}

test.each(SEEDS)('scene %i, with holds and followers, goes on alike after rollbacks', (seed) => {
  const playFrame = unbroken(seed, { closures: true });
  const scene = new WaitingScene(seed, { closures: true });
  const { stage } = scene;
  const d = dice(seed, 'rollbacks');
  let saves = [];
  for (let jumps = 0; stage.frame < FRAMES; playFrame(scene)) {
    // No rollback brings a released target back.
    if (stage.frame === scene.releaseFrame + 1) saves = [];
    if (!saves.length || d.chance(0.4))
      saves.push({ moment: scene.sealed(() => checkpoint(stage)), objects: scene.saveObjects() });
    if (jumps > 10 || !d.chance(0.15)) continue;
    jumps++;
    d.list(0, 5, () => scene.tick(`wrong ${jumps}`));
    const { moment, objects } = d.pick(saves.slice(-4));
    scene.sealed(() => rollback(stage, moment));
    scene.loadObjects(objects);
  }
});

test.each(SEEDS)('scene %i, with holds and followers, goes on alike from JSON', (seed) => {
  const playFrame = unbroken(seed, { closures: false });
  let scene = new WaitingScene(seed, { closures: false });
  const d = dice(seed, 'snapshots');
  for (; scene.stage.frame < FRAMES; playFrame(scene)) {
    if (!d.chance(0.1)) continue;
    const old = scene;
    const json = old.sealed(() => snapshot(old.stage, old.named));
    scene = new WaitingScene(seed, { closures: false });
    const { stage, named } = scene;
    if (old.stage.frame > old.releaseFrame) release(stage, named.c);
    scene.sealed(() => restore(stage, json, named));
    scene.loadObjects(old.saveObjects());
    expect(snapshot(stage, named)).toBe(json);
    expect(checksum(stage)).toBe(checksum(old.stage));
  }
});
