import { runInThisContext } from 'node:vm';
import { cpuMilliseconds, heapBytes } from '../meters.js';
import { median } from '../report.js';

let ready;

/** The growth of the heap in one frame. It is collected first, so that the frame has room. */
function garbage() {
  const growths = Array.from({ length: 3 }, () => {
    globalThis.gc();
    const first = heapBytes();
    const before = heapBytes();
    ready.frames(1);
    const meter = before - first;
    return heapBytes() - before - meter;
  });
  return Math.max(median(growths), 0);
}

async function answer({ script, job, time }) {
  if (script) return (ready = await runInThisContext(`${script}; crowd`).setUp(job)).facts;
  if (!time) return garbage();
  const start = cpuMilliseconds();
  ready.frames(time);
  return cpuMilliseconds() - start;
}

process.on('message', async (message) => process.send(await answer(message)));
