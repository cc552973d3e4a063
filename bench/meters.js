/** Processor time, which unlike the wall clock counts the collector's threads and no other program. */
export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function heapBytes() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function liveBytes() {
  // Buffers are freed by the collection after the one that finds them dead.
  for (let round = 0; round < 3; round++) globalThis.gc();
  return heapBytes();
}

/** Nanoseconds that one call takes, by the wall clock, which is finer. */
export function timeOnce(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1e6;
}

/** Mean nanoseconds of `count` calls, after `warmUp` that are not timed. */
export function timeMean(work, count, warmUp = count) {
  const repeat = (times) => {
    while (times--) work();
  };
  repeat(warmUp);
  return timeOnce(() => repeat(count)) / count;
}
