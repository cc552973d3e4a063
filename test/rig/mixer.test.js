import { readRig, rigFromThree } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { glbOf } from './files.js';
import { Comparison, LIMITS, loadWithThree } from './mixer.js';
import { randomModel } from './random-rig.js';

const SEEDS = seeds({ quick: 4, long: 12 });

function expectAgreement({ worst, count }) {
  expect(count).toBeGreaterThan(50);
  for (const [name, limit] of Object.entries(LIMITS)) expect(worst[name], name).toBeLessThan(limit);
}

async function compareAll(rig, bytes, seed) {
  const comparison = await Comparison.of(rig, () => loadWithThree(bytes));
  for (const clip of [0, 1, 2]) comparison.compareClip(clip);
  comparison.compareBlend(seed % 3, (seed + 1) % 3, 0.15 + (seed % 7) / 9);
  return comparison;
}

test.for(SEEDS)(
  'random rig %i: each clip, and a blend of two, agree with the mixer',
  async (seed) => {
    const bytes = glbOf(randomModel(seed));
    expectAgreement(await compareAll(await readRig(bytes), bytes, seed));
  },
);

test.for(SEEDS.filter((seed) => seed % 2))(
  'random rig %i agrees when it comes from three.js',
  async (seed) => {
    const bytes = glbOf(randomModel(seed));
    const { scene, animations } = await loadWithThree(bytes);
    expectAgreement(await compareAll(rigFromThree(scene, animations), bytes, seed));
  },
);

test('the comparison notices keys that come a hundredth of a second late', async () => {
  const model = randomModel(1);
  const bytes = glbOf(model);
  for (const track of model.clips[0].tracks) track.times = track.times.map((time) => time + 0.01);
  const { isWithinLimits } = await compareAll(await readRig(glbOf(model)), bytes, 1);
  expect(isWithinLimits).toBe(false);
});
