// The everyday scenarios, written by hand. Each part draws its own objects in `update`.
import { bezierEase, mixColours } from '../everyday/formulas.js';
import { asScenarios } from '../everyday/game.js';
import * as work from '../everyday/workload.js';
import { DT, goal, list, point, steadyJobs, sumJobs, sumXY } from '../workload.js';
import { pack, putXY, renderXY } from './hand-rows.js';

/** From 0 to 1, for the row that begins at `p`. */
const progressOf = (state, p, now) => Math.min(Math.max((now - state[p]) * state[p + 1], 0), 1);
const quadOut = (t) => t * (2 - t);
const quadInOut = (t) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t));

function writeXY(object, state, p, eased) {
  object.x = state[p + 2] + state[p + 3] * eased;
  object.y = state[p + 4] + state[p + 5] * eased;
}

/** Rows for objects that stand still until a tween is put there. */
function restingRows(objects) {
  const state = new Float64Array(objects.length * 6);
  objects.forEach((object, i) => putXY(state, i, object, object, 0, 1));
  return state;
}

const parts = {
  by(n) {
    const jobs = work.byJobs(n);
    const ends = ({ target, props }) => ({ x: target.x + props.x, y: target.y + props.y });
    const { objects, state } = pack(jobs.map((job) => ({ ...job, props: ends(job) })));
    return {
      update: (frame) => renderXY(objects, state, n, frame * DT),
      checksum: () => sumJobs(jobs),
    };
  },
  colour(n) {
    const jobs = work.colourJobs(n);
    const objects = jobs.map((job) => job.target);
    const times = Float64Array.from(jobs.flatMap((job) => [job.delay, 1 / job.duration]));
    const tints = Int32Array.from(jobs.flatMap((job) => [job.target.tint, job.tint]));
    return {
      update(frame) {
        for (let i = 0, p = 0; i < n; i++, p += 2)
          objects[i].tint = mixColours(tints[p], tints[p + 1], progressOf(times, p, frame * DT));
      },
      checksum: () => work.sumChannels(jobs),
    };
  },
  five(n) {
    const jobs = work.fiveJobs(n);
    const { objects, state } = pack(jobs);
    return {
      update(frame) {
        for (let i = 0, p = 0; i < n; i++, p += 6) {
          const object = objects[i];
          const eased = quadOut(progressOf(state, p, frame * DT));
          writeXY(object, state, p, eased);
          object.rotation = 0.5 + 90 * eased;
          object.scale = 0.5 + 2 * eased;
          object.alpha = 0.75 - 0.5 * eased;
        }
      },
      checksum: () => sumJobs(jobs),
    };
  },
  bezier(n) {
    const jobs = work.bezierJobs(n);
    const { objects, state } = pack(jobs);
    return {
      update(frame) {
        for (let i = 0, p = 0; i < n; i++, p += 6)
          writeXY(objects[i], state, p, bezierEase(progressOf(state, p, frame * DT)));
      },
      checksum: () => sumJobs(jobs),
    };
  },
  yoyo(n) {
    const jobs = work.yoyoJobs(n);
    const { objects, state } = pack(jobs);
    return {
      update(frame) {
        for (let i = 0, p = 0; i < n; i++, p += 6) {
          const legs = frame * DT * state[p + 1];
          const intoLap = legs - 2 * Math.floor(legs / 2);
          writeXY(objects[i], state, p, quadInOut(1 - Math.abs(1 - intoLap)));
        }
      },
      checksum: () => sumJobs(jobs),
    };
  },
  speed(n) {
    const jobs = steadyJobs(n);
    const { objects, state } = pack(jobs);
    let now = 0;
    return {
      update: (frame) => renderXY(objects, state, n, (now += work.speedAt(frame) * DT)),
      checksum: () => sumJobs(jobs),
    };
  },
  onUpdate(n) {
    const jobs = work.onUpdateJobs(n);
    const { objects, state } = pack(jobs);
    return {
      update(frame) {
        for (let i = 0, p = 0; i < n; i++, p += 6) {
          writeXY(objects[i], state, p, quadOut(progressOf(state, p, frame * DT)));
          work.updateDepth(objects[i]);
        }
      },
      checksum: () => work.sumDepths(jobs),
    };
  },
  flipbooks(n) {
    const jobs = work.flipbookJobs(n);
    const { IMAGES } = work;
    return {
      update(frame) {
        for (const { target, fps } of jobs)
          target.image = IMAGES[Math.floor(frame * DT * fps) % IMAGES.length];
      },
      checksum: () => work.sumImages(jobs),
    };
  },
  staggers(n) {
    const objects = work.squads(n).flat();
    const state = restingRows(objects);
    const { size, periodFrames, duration, each } = work.SQUAD;
    return {
      update(frame) {
        for (let s = frame % periodFrames; s < n / size; s += periodFrames) {
          const end = goal(s + frame);
          for (let member = 0, i = s * size; member < size; member++, i++)
            putXY(state, i, objects[i], end, (frame - 1) * DT + member * each, duration);
        }
        renderXY(objects, state, n, frame * DT);
      },
      checksum: () => sumXY(objects),
    };
  },
  hops(n) {
    const objects = list(n, point);
    const state = restingRows(objects);
    const period = work.HOP_PERIOD_FRAMES;
    return {
      update(frame) {
        for (let i = frame % period; i < n; i += period)
          putXY(state, i, objects[i], goal(i + frame), (frame - 1) * DT, work.hopDuration(i));
        renderXY(objects, state, n, frame * DT);
      },
      checksum: () => sumXY(objects),
    };
  },
};

export const handEveryday = asScenarios(parts, () => {});
