import { checkpoint, checksum, restore, rollback, snapshot } from 'cueframe';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { CrowdedScene } from './crowded-scene.js';

const FRAMES = 30;
/** Scenes in which a tween that has just been put back is disturbed at the very end of a tick. */
const DELICATE_SEEDS = [41, 77, 86, 215];
const SEEDS = [...seeds({ quick: 2, long: 40 }), ...DELICATE_SEEDS];

/** Compares a scene that is interrupted before every frame with one that never is. */
function expectNoTrace(seed, options, interrupt) {
  const staggers = seed % 2 === 1 && !DELICATE_SEEDS.includes(seed);
  const [unbroken, scene] = [0, 1].map(() => new CrowdedScene(seed, { ...options, staggers }));
  for (let frame = 1; frame <= FRAMES; frame++) {
    interrupt(scene);
    expect(scene.tick(), `frame ${frame}`).toBe(unbroken.tick());
    expect(checksum(scene.stage), `the checksum of frame ${frame}`).toBe(checksum(unbroken.stage));
  }
}

test.each(SEEDS)('crowded scene %i goes on alike with a rollback on every frame', (seed) => {
  expectNoTrace(seed, { closures: true }, (scene) => {
    const { stage } = scene;
    const [moment, objects, isOdd] = [checkpoint(stage), scene.saveObjects(), stage.frame % 2];
    scene.tick('wrong');
    if (isOdd) scene.tick('wrong');
    rollback(stage, moment);
    scene.loadObjects(objects);
  });
});

test.each(SEEDS)('crowded scene %i goes on alike with a restore on every frame', (seed) => {
  expectNoTrace(seed, { closures: false }, ({ stage, named }) =>
    restore(stage, snapshot(stage, named), named),
  );
});
