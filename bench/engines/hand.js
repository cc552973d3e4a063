// The limit: code written for each scenario, with every property name known.
import {
  CHURN_DURATION,
  DT,
  STEPS,
  classJobs,
  goal,
  idleJobs,
  list,
  mixedJobs,
  point,
  spriteJobs,
  steadyJobs,
  stepDuration,
  sumJobs,
  sumXY,
  victim,
} from '../workload.js';
import { handEveryday } from './hand-everyday.js';
import { pack, putXY, renderXY } from './hand-rows.js';

function renderMixed(objects, state, shapes, eases, now) {
  for (let i = 0, p = 0; i < objects.length; i++, p += 6) {
    let t = (now - state[p]) * state[p + 1];
    if (t < 0) continue;
    if (t > 1) t = 1;
    let e = t;
    switch (eases[i]) {
      case 0:
        e = t * (2 - t);
        break;
      case 2:
        e = t * t * t;
        break;
      case 3:
        e = t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t);
        break;
      case 4:
        e = 0.5 - 0.5 * Math.cos(Math.PI * t);
        break;
      case 5:
        e = 1 + (t - 1) * (t - 1) * (2.70158 * (t - 1) + 1.70158);
        break;
    }
    const o = objects[i],
      a = state[p + 2] + state[p + 3] * e,
      b = state[p + 4] + state[p + 5] * e;
    switch (shapes[i]) {
      case 0:
        o.x = a;
        o.y = b;
        break;
      case 1:
        o.x = a;
        o.alpha = b;
        break;
      case 2:
        o.rotation = a;
        o.y = b;
        break;
      case 3:
        o.scaleX = a;
        o.scaleY = b;
        break;
      case 4:
        o.width = a;
        o.height = b;
        break;
      case 5:
        o.z = a;
        o.x = b;
        break;
      case 6:
        o.volume = a;
        o.pan = b;
        break;
      case 7:
        o.alpha = a;
        o.radius = b;
        break;
    }
  }
}

/** x and y on any class, through one statement: all that a loop written by hand would do. */
function renderAny(objects, state, now) {
  for (let i = 0, p = 0; i < objects.length; i++, p += 6) {
    const t = Math.min((now - state[p]) * state[p + 1], 1);
    if (t < 0) continue;
    objects[i].x = state[p + 2] + state[p + 3] * t * (2 - t);
    objects[i].y = state[p + 4] + state[p + 5] * t * (2 - t);
  }
}

export const load = async () => ({
  ...handEveryday,
  clear() {},
  classes(n) {
    const jobs = classJobs(n);
    const { objects, state } = pack(jobs);
    let frames = 0;
    return { frame: () => renderAny(objects, state, ++frames * DT), checksum: () => sumJobs(jobs) };
  },
  pixi(n, Sprite) {
    const jobs = spriteJobs(n, Sprite);
    const { objects, state } = pack(jobs.filter((job) => job.target instanceof Sprite));
    let frames = 0;
    return {
      frame() {
        const now = ++frames * DT;
        for (let i = 0, p = 0; i < n; i++, p += 6) {
          const t = Math.min((now - state[p]) * state[p + 1], 1);
          if (t < 0) continue;
          const sprite = objects[i],
            e = t * (2 - t);
          sprite.position.set(state[p + 2] + state[p + 3] * e, state[p + 4] + state[p + 5] * e);
          sprite.alpha = 0.75 - 0.5 * e;
          sprite.scale.set(0.5 + 2 * e, 0.5 + e);
        }
      },
      checksum: () => sumJobs(jobs),
    };
  },
  steady(n) {
    const jobs = steadyJobs(n);
    const { objects, state } = pack(jobs);
    let frames = 0;
    return {
      frame: () => renderXY(objects, state, n, ++frames * DT),
      checksum: () => sumJobs(jobs),
    };
  },
  mixed(n) {
    const jobs = mixedJobs(n);
    const { objects, state } = pack(jobs);
    const shapes = Uint8Array.from(jobs, (j) => j.shape);
    const eases = Uint8Array.from(jobs, (j) => j.ease);
    let frames = 0;
    return {
      frame: () => renderMixed(objects, state, shapes, eases, ++frames * DT),
      checksum: () => sumJobs(jobs),
    };
  },
  idle(n) {
    const jobs = idleJobs(n); // Already in order of start time.
    const { objects, state } = pack(jobs);
    let frames = 0,
      started = 0;
    return {
      frame() {
        const now = ++frames * DT;
        while (started < objects.length && state[started * 6] <= now) started++;
        renderXY(objects, state, started, now);
      },
      checksum: () => sumJobs(jobs),
    };
  },
  sequences(n) {
    const objects = list(n, point);
    const states = objects.map((target, i) => ({
      target,
      step: 0,
      start: 0,
      duration: stepDuration(i),
    }));
    let frames = 0,
      laps = 0;
    const onLoop = () => void laps++;
    const draw = (o, step, e) => {
      if (step === 0) o.x = 0.5 + 100 * e;
      else if (step === 1) o.y = 0.5 + 100 * e;
      else if (step === 3) o.x = 100.5 - 100 * e;
      else if (step === 4) o.y = 100.5 - 100 * e;
    };
    return {
      frame() {
        const now = ++frames * DT;
        for (let i = 0; i < n; i++) {
          const s = states[i];
          while (now - s.start >= s.duration) {
            draw(s.target, s.step, 1);
            s.start += s.duration;
            if (++s.step === STEPS.length) {
              s.step = 0;
              onLoop();
            }
          }
          const t = (now - s.start) / s.duration;
          draw(s.target, s.step, t * (2 - t));
        }
      },
      checksum: () => sumXY(objects) + laps,
    };
  },
  churn(n) {
    const objects = list(n, point);
    const state = new Float64Array(n * 6);
    objects.forEach((o, i) => putXY(state, i, o, goal(i), 0, CHURN_DURATION));
    let frames = 0,
      k = 0;
    return {
      frame() {
        for (const end = k + n / 10; k < end; k++) {
          const i = victim(k, n);
          putXY(state, i, objects[i], goal(k), frames * DT, CHURN_DURATION);
        }
        renderXY(objects, state, n, ++frames * DT);
      },
      checksum: () => sumXY(objects),
    };
  },
  create(n) {
    const objects = list(n, point);
    let frames = 0,
      state = null;
    return {
      frame() {
        state ??= new Float64Array(n * 6);
        for (let i = 0; i < n; i++) putXY(state, i, objects[i], goal(i), frames * DT, 2);
        renderXY(objects, state, n, ++frames * DT);
      },
      reset() {
        frames++;
      },
      checksum: () => sumXY(objects),
    };
  },
});
