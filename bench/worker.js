// One job in a process of its own: peers have global engines, and a JIT remembers what it has seen.
import { ENGINES, setUp, timeEngine } from './measure.js';
import { cpuMilliseconds, heapBytes, liveBytes } from './meters.js';
import { median } from './report.js';
import { SCENARIOS } from './scenarios.js';

/** Bytes held per running tween, the engine's own tables included. */
async function weighTweens(engine, name) {
  // Beforehand and out of scope, so that neither compiled code nor these scenes are counted.
  for (let round = 0; round < 4; round++)
    await setUp(engine, name).then((scene) => (scene.frame(), scene.reset(), engine.clear()));
  const scene = await setUp(engine, name);
  await new Promise((resolve) => setTimeout(resolve));
  const before = liveBytes();
  scene.frame();
  const bytes = liveBytes() - before;
  scene.checksum();
  return bytes;
}

/** The longest lap of a yoyo, so that every turn and every lap falls in each stretch weighed. */
const STRETCH_FRAMES = 120;
const BATCH_FRAMES = 4;
/** Well under the nursery that runners.js asks for, so that nothing is collected within a batch. */
const COLLECT_AFTER_BYTES = 100e6;

/** Mean bytes allocated per frame, over one stretch. */
function weighStretch(scene) {
  let [total, uncollected] = [0, Infinity];
  for (let frames = 0; frames < STRETCH_FRAMES; frames += BATCH_FRAMES) {
    if (uncollected > COLLECT_AFTER_BYTES) {
      liveBytes();
      uncollected = 0;
    }
    const before = heapBytes();
    for (let frame = 0; frame < BATCH_FRAMES; frame++) scene.frame();
    const bytes = heapBytes() - before;
    total += bytes;
    uncollected += bytes;
  }
  return total / STRETCH_FRAMES;
}

/** The median of three stretches, since the compiler's own work may fall in one. */
async function weighGarbage(engine, name) {
  const scene = await setUp(engine, name);
  for (let frame = 0; frame < 200; frame++) scene.frame();
  return median([1, 2, 3].map(() => weighStretch(scene)));
}

async function weigh({ engine: engineName, names: [name] }) {
  const engine = await (await ENGINES[engineName]()).load();
  const { size, maxBytes } = SCENARIOS[name];
  return { [name]: (await (maxBytes ? weighTweens : weighGarbage)(engine, name)) / size };
}

const job = JSON.parse(process.argv[2]);
console.log(JSON.stringify(await (job.weigh ? weigh(job) : timeEngine(job, cpuMilliseconds))));
// GSAP's ticker would keep the process alive.
process.exit();
