// Each scenario is `setup(n) -> { frame(), checksum() }`, where frame() moves a virtual clock 1/60 s.
import { everydayScenarios } from './everyday/scenarios.js';
import {
  CHURN_DURATION,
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
} from './workload.js';

/** How many objects each has, and what it is weighed for. The aims for speed are in aims.js. */
export const SCENARIOS = {
  steady: { size: 1e4, noGarbage: true },
  mixed: { size: 1e4, noGarbage: true },
  classes: { size: 1e4 },
  pixi: { size: 1e4 },
  sequences: { size: 1e4 },
  churn: { size: 1e4 },
  create: { size: 1e4, maxBytes: 300 },
  idle: { size: 1e5, perFrame: true },
  by: { size: 1e4, noGarbage: true },
  colour: { size: 1e4, noGarbage: true },
  five: { size: 1e4, noGarbage: true },
  bezier: { size: 1e4, noGarbage: true },
  yoyo: { size: 1e4, noGarbage: true },
  speed: { size: 1e4, noGarbage: true },
  onUpdate: { size: 1e4 },
  game: { size: 1e4 },
};

/**
 * driver.to(target, props, duration, easeIndex, delay) -> handle   (may keep or alter props)
 * driver.cancel(handle)
 * driver.loop(target, steps, stepDuration, onLoop)                 (quad out, for ever)
 * driver.clear()                                                   (cancel everything)
 * driver.step()                                                    (advance by DT)
 *
 * everyday/scenarios.js lists the rest of a driver.
 */
export function scenarios(driver) {
  const { to, cancel, loop, step, clear } = driver;
  const run = (jobs) => {
    for (const j of jobs) to(j.target, Object.assign({}, j.props), j.duration, j.ease, j.delay);
    return { frame: step, checksum: () => sumJobs(jobs) };
  };
  return {
    ...everydayScenarios(driver),
    clear,
    steady: (n) => run(steadyJobs(n)),
    mixed: (n) => run(mixedJobs(n)),
    classes: (n) => run(classJobs(n)),
    pixi: (n, Sprite) => run(spriteJobs(n, Sprite)),
    idle: (n) => run(idleJobs(n)),
    sequences(n) {
      const objects = list(n, point);
      let laps = 0;
      const onLoop = () => void laps++;
      objects.forEach((o, i) => loop(o, STEPS, stepDuration(i), onLoop));
      return { frame: step, checksum: () => sumXY(objects) + laps };
    },
    /** A tenth of the tweens are cancelled and restarted before each frame. */
    churn(n) {
      const objects = list(n, point);
      const handles = objects.map((o, i) => to(o, goal(i), CHURN_DURATION, 0, 0));
      let k = 0;
      return {
        frame() {
          for (const end = k + n / 10; k < end; k++) {
            const i = victim(k, n);
            cancel(handles[i]);
            handles[i] = to(objects[i], goal(k), CHURN_DURATION, 0, 0);
          }
          step();
        },
        checksum: () => sumXY(objects),
      };
    },
    /** frame() starts n tweens AND renders once (gsap initialises on first render). Untimed reset() between. */
    create(n) {
      const objects = list(n, point);
      const handles = list(n, () => null);
      return {
        frame() {
          for (let i = 0; i < n; i++) handles[i] = to(objects[i], goal(i), 2, 0, 0);
          step();
        },
        reset() {
          for (const handle of handles) cancel(handle);
          handles.fill(null);
          step();
        },
        checksum: () => sumXY(objects),
      };
    },
  };
}
