import { runInThisContext } from 'node:vm';
import { cpuMilliseconds, heapBytes } from '../meters.js';
import { median } from '../report.js';

let ready;

/** The growth of the heap in one frame. A frame in which it is collected counts for nothing. */
function garbage() {
  const growths = Array.from({ length: 15 }, () => {
    const first = heapBytes();
    const before = heapBytes();
    ready.frames(1);
    const meter = before - first;
    return heapBytes() - before - meter;
  });
  return Math.max(median(growths.filter((bytes) => bytes > -10_000)) ?? NaN, 0);
}

async function answer({ script, job, time }) {
  if (script) return (ready = await runInThisContext(`${script}; crowd`).setUp(job)).facts;
  if (!time) return garbage();
  const start = cpuMilliseconds();
  ready.frames(time);
  return cpuMilliseconds() - start;
}

process.on('message', async (message) => process.send(await answer(message)));
