import { runInThisContext } from 'node:vm';
import { cpuMilliseconds, heapBytes } from '../meters.js';

let ready;

async function answer({ script, job, time }) {
  if (script) return (ready = await runInThisContext(`${script}; crowd`).setUp(job)).facts;
  if (!time) return ready.garbage(heapBytes);
  const start = cpuMilliseconds();
  ready.frames(time);
  return cpuMilliseconds() - start;
}

process.on('message', async (message) => process.send(await answer(message)));
