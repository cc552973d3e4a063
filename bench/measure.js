// Measures one engine. It runs in Node and in a browser, so it is given its clock.
import { median } from './report.js';
import { SCENARIOS } from './scenarios.js';
import { list } from './workload.js';

export const ENGINES = {
  cueframe: () => import('./engines/cueframe.js'),
  hand: () => import('./engines/hand.js'),
  gsap: () => import('./engines/gsap.js'),
  animejs: () => import('./engines/animejs.js'),
  tweenjs: () => import('./engines/tweenjs.js'),
};

/** Values are compared after the warm-up. The long tweens outlast the frames that are timed. */
const WARM_UP = { frames: 200, creates: 15 };
const TIMED = { frames: 440, milliseconds: 600 };
const WEIGHED_FRAMES = 60;

export async function setUp(engine, name, size = SCENARIOS[name].size) {
  if (name !== 'pixi') return engine[name](size);
  globalThis.navigator ??= { userAgent: '' };
  return engine.pixi(size, (await import('pixi.js')).Sprite);
}

/** Nanoseconds per frame, garbage collection included, and one or more sums of the values written. */
export function timeScene(scene, milliseconds) {
  let checksum;
  const warmUp = scene.reset ? WARM_UP.creates : WARM_UP.frames;
  for (let frame = 1; frame <= warmUp; frame++) {
    scene.frame();
    if (frame === warmUp) checksum = scene.checksum();
    scene.reset?.();
  }
  // Reading the clock costs more than an idle frame, so frames are timed in batches.
  const batch = scene.reset ? 1 : 20;
  let [frames, spent] = [0, 0];
  for (; frames < TIMED.frames && spent < TIMED.milliseconds; frames += batch) {
    const start = milliseconds();
    for (let frame = 0; frame < batch; frame++) scene.frame();
    spent += milliseconds() - start;
    scene.reset?.();
  }
  return { nanoseconds: (spent * 1e6) / frames, checksum };
}

/** Runs every scenario, as a real game would have. */
async function season(engine) {
  for (const name of Object.keys(SCENARIOS)) {
    const scene = await setUp(engine, name, 2000);
    for (let frame = 0; frame < (scene.reset ? 10 : 100); frame++) {
      scene.frame();
      scene.reset?.();
    }
    engine.clear();
  }
}

/**
 * Bytes of garbage per object and frame, in a seasoned engine. It is the median of single frames,
 * because a page cannot hold its collector off.
 */
export async function weighFrames({ engine: engineName, names }, heapBytes) {
  const engine = await (await ENGINES[engineName]()).load();
  await season(engine);
  const results = {};
  for (const name of names) {
    const scene = await setUp(engine, name);
    for (let frame = 0; frame < WARM_UP.frames; frame++) scene.frame();
    const gains = list(WEIGHED_FRAMES, () => {
      const before = heapBytes();
      scene.frame();
      return heapBytes() - before;
    });
    results[name] = median(gains.filter((gain) => gain >= 0)) / SCENARIOS[name].size;
    engine.clear();
  }
  return results;
}

export async function timeEngine({ engine: engineName, names, seasoned }, milliseconds) {
  const engine = await (await ENGINES[engineName]()).load();
  if (seasoned) await season(engine);
  const results = {};
  for (const name of names) {
    globalThis.gc();
    results[name] = timeScene(await setUp(engine, name), milliseconds);
    engine.clear();
  }
  return results;
}
