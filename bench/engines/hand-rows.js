// How the hand-written loops keep and draw their tweens.

/** Six numbers a tween in one Float64Array: start, 1/duration, a, change in a, b, change in b. */
function put(state, i, start, duration, a0, a1, b0, b1) {
  const p = i * 6;
  state[p] = start;
  state[p + 1] = 1 / duration;
  state[p + 2] = a0;
  state[p + 3] = a1 - a0;
  state[p + 4] = b0;
  state[p + 5] = b1 - b0;
}
export const putXY = (state, i, o, to, start, duration) =>
  put(state, i, start, duration, o.x, to.x, o.y, to.y);
export function pack(jobs) {
  const state = new Float64Array(jobs.length * 6);
  jobs.forEach(({ target, props, delay, duration }, i) => {
    const [a, b] = Object.keys(props);
    put(state, i, delay, duration, target[a], props[a], target[b], props[b]);
  });
  return { state, objects: jobs.map((j) => j.target) };
}

export function renderXY(objects, state, count, now) {
  for (let i = 0, p = 0; i < count; i++, p += 6) {
    let t = (now - state[p]) * state[p + 1];
    if (t < 0) continue;
    if (t > 1) t = 1;
    const o = objects[i],
      e = t * (2 - t);
    o.x = state[p + 2] + state[p + 3] * e;
    o.y = state[p + 4] + state[p + 5] * e;
  }
}
