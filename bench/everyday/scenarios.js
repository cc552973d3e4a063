// What games do every day, beyond a plain tween of two numbers.
import { goal, list, point, steadyJobs, sumJobs, sumXY } from '../workload.js';
import { asScenarios } from './game.js';
import * as work from './workload.js';

/**
 * Beside `to` and `step`, these need the following. A job is
 * `{ target, props, duration, ease, delay }`, and the driver must not alter it.
 *
 * driver.by(job)                                  (props are amounts to add)
 * driver.tint({ target, tint, duration, delay })  (linear, to a 0xRRGGBB number)
 * driver.yoyo(job)                                (for ever, with no delay)
 * driver.group(jobs) -> setSpeed(speed)
 * driver.watch(job, onUpdate)                     (onUpdate gets the target)
 * driver.flipbook(target, images, fps)            (for ever)
 * driver.stagger(targets, props, duration, each)  (quad out; may keep or alter props)
 */
export function everydayScenarios(driver) {
  const to = (job) => driver.to(job.target, { ...job.props }, job.duration, job.ease, job.delay);
  const startEach = (jobs, start, sum = sumJobs) => {
    for (const job of jobs) start(job);
    return { checksum: () => sum(jobs) };
  };
  const watch = (job) => driver.watch(job, work.updateDepth);
  const flipbook = ({ target, fps }) => driver.flipbook(target, work.IMAGES, fps);

  const parts = {
    by: (n) => startEach(work.byJobs(n), driver.by),
    colour: (n) => startEach(work.colourJobs(n), driver.tint, work.sumChannels),
    five: (n) => startEach(work.fiveJobs(n), to),
    bezier: (n) => startEach(work.bezierJobs(n), to),
    yoyo: (n) => startEach(work.yoyoJobs(n), driver.yoyo),
    onUpdate: (n) => startEach(work.onUpdateJobs(n), watch, work.sumDepths),
    flipbooks: (n) => startEach(work.flipbookJobs(n), flipbook, work.sumImages),
    speed(n) {
      const jobs = steadyJobs(n);
      const setSpeed = driver.group(jobs);
      return { update: (frame) => setSpeed(work.speedAt(frame)), checksum: () => sumJobs(jobs) };
    },
    staggers(n) {
      const squads = work.squads(n);
      const { periodFrames, duration, each } = work.SQUAD;
      return {
        update(frame) {
          for (let s = frame % periodFrames; s < squads.length; s += periodFrames)
            driver.stagger(squads[s], goal(s + frame), duration, each);
        },
        checksum: () => sumXY(squads.flat()),
      };
    },
    hops(n) {
      const objects = list(n, point);
      const period = work.HOP_PERIOD_FRAMES;
      return {
        update(frame) {
          for (let i = frame % period; i < n; i += period)
            driver.to(objects[i], goal(i + frame), work.hopDuration(i), 0, 0);
        },
        checksum: () => sumXY(objects),
      };
    },
  };
  return asScenarios(parts, driver.step);
}
