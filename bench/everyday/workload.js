// The work of the everyday scenarios, identical for every engine. Times are in seconds.
import { EASES, goal, list, noise, point, steadyJobs } from '../workload.js';

/** Amounts to add. Some are negative, as in a game. */
export const byJobs = (n) =>
  steadyJobs(n).map((job) => ({ ...job, props: { x: job.props.x, y: 100 - job.props.y } }));

const randomColour = (seed) => Math.floor(noise(seed) * 0x1000000);
export const colourJobs = (n) =>
  steadyJobs(n).map(({ delay, duration }, i) => ({
    target: { tint: randomColour(i + n) },
    tint: randomColour(i + 2 * n),
    delay,
    duration,
  }));
/** A sum for each channel: in a sum of whole tints, red would drown the others. */
export const sumChannels = (jobs) =>
  [16, 8, 0].map((shift) => jobs.reduce((sum, job) => sum + ((job.target.tint >> shift) & 255), 0));

export const fiveJobs = (n) =>
  steadyJobs(n).map((job) => ({
    ...job,
    target: { x: 0.5, y: 0.5, rotation: 0.5, scale: 0.5, alpha: 0.75 },
    props: { ...job.props, rotation: 90.5, scale: 2.5, alpha: 0.25 },
  }));

/** The control points of CSS's `ease`. */
export const BEZIER = [0.25, 0.1, 0.25, 1];
/** Each engine lists this curve after its named easings. */
const BEZIER_EASE = EASES.length;
export const bezierJobs = (n) => steadyJobs(n).map((job) => ({ ...job, ease: BEZIER_EASE }));

/** `duration` is one leg's. They all differ, so that some turn on every frame. */
export const yoyoJobs = (n) =>
  list(n, (i) => ({
    target: point(),
    props: goal(i),
    ease: EASES.indexOf('quadInOut'),
    delay: 0,
    duration: 0.5 + Math.floor(noise(i) * 500) / 1000,
  }));

/** Between 0.5 and 1.5, up and down about once a second. */
export const speedAt = (frame) => 1 + 0.5 * Math.sin(frame / 10);

export const onUpdateJobs = (n) =>
  steadyJobs(n).map((job) => ({ ...job, target: { x: 0.5, y: 0.5, depth: 0.5 } }));
export function updateDepth(target) {
  target.depth = target.x + target.y;
}
export const sumDepths = (jobs) => jobs.reduce((sum, job) => sum + job.target.depth, 0);

export const IMAGES = list(8, (i) => `walk${i}`);
/** No image changes exactly on a frame, where the engines' rules differ. */
export const flipbookJobs = (n) =>
  list(n, (i) => ({ target: { image: IMAGES[0] }, fps: 8.0137 + (i % 8) }));
export const sumImages = (jobs) =>
  jobs.reduce((sum, job) => sum + IMAGES.indexOf(job.target.image), 0);

/** Each squad sets off once a period, one member after another, and arrives before the next. */
export const SQUAD = { size: 10, periodFrames: 60, each: 0.04, duration: 0.6 };
export const squads = (n) => list(n / SQUAD.size, () => list(SQUAD.size, point));

/** Each object gets a new tween once a period, which ends by itself before the next. */
export const HOP_PERIOD_FRAMES = 40;
export const hopDuration = (i) => 0.3 + (i % 35) / 100;
