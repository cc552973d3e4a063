// One job in a process of its own: peers have global engines, and a JIT remembers what it has seen.
import { ENGINES, setUp, timeEngine } from './measure.js';
import { cpuMilliseconds, heapBytes, liveBytes } from './meters.js';
import { median } from './report.js';
import { SCENARIOS } from './scenarios.js';

/** Bytes held per running tween, the engine's own tables included. */
async function weighTweens(engine, name) {
  // Once beforehand and out of scope, so that neither compiled code nor this scene is counted.
  await setUp(engine, name).then((scene) => (scene.frame(), scene.reset(), engine.clear()));
  const scene = await setUp(engine, name);
  await new Promise((resolve) => setTimeout(resolve));
  const before = liveBytes();
  scene.frame();
  const bytes = liveBytes() - before;
  scene.checksum();
  return bytes;
}

/** Bytes allocated per frame. It needs a nursery so large that nothing is collected meanwhile. */
async function weighGarbage(engine, name) {
  const scene = await setUp(engine, name);
  for (let frame = 0; frame < 200; frame++) scene.frame();
  liveBytes();
  const batches = Array.from({ length: 5 }, () => {
    const before = heapBytes();
    for (let frame = 0; frame < 4; frame++) scene.frame();
    return (heapBytes() - before) / 4;
  });
  return median(batches);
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
