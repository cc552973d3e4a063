// One job in a process of its own: peers have global engines, and a JIT remembers what it has seen.
import { ENGINES, setUp, timeEngine } from './measure.js';
import { cpuMilliseconds, heapBytes, liveBytes } from './meters.js';
import { SCENARIOS } from './scenarios.js';

/** Garbage per object and frame, and bytes held per running tween. Needs a large nursery. */
async function weigh({ engine: engineName, names }) {
  const engine = await (await ENGINES[engineName]()).load();
  const results = {};
  for (const name of names) {
    const { size } = SCENARIOS[name];
    let scene = await setUp(engine, name);
    if (scene.reset) {
      // Once beforehand, so that compiled code is not counted. The scene after it starts empty.
      scene.frame();
      scene.reset();
      engine.clear();
      scene = await setUp(engine, name);
      const before = liveBytes();
      scene.frame();
      results[name] = (liveBytes() - before) / size;
    } else {
      for (let frame = 0; frame < 200; frame++) scene.frame();
      liveBytes();
      const batches = Array.from({ length: 5 }, () => {
        const before = heapBytes();
        for (let frame = 0; frame < 4; frame++) scene.frame();
        return (heapBytes() - before) / 4 / size;
      });
      results[name] = batches.sort((a, b) => a - b)[2];
    }
    scene.checksum();
    engine.clear();
  }
  return results;
}

const job = JSON.parse(process.argv[2]);
console.log(JSON.stringify(await (job.weigh ? weigh(job) : timeEngine(job, cpuMilliseconds))));
// GSAP's ticker would keep the process alive.
process.exit();
