import { BEZIER } from '../everyday/workload.js';
import { scenarios } from '../scenarios.js';
import { EASES } from '../workload.js';

/** The built package, with default options. */
export async function load() {
  const {
    Stage,
    by,
    call,
    color,
    cubicBezier,
    flipbook,
    repeat,
    sequence,
    stagger,
    to,
    wait,
    yoyo,
  } = await import('cueframe');
  const eases = [...EASES, cubicBezier(...BEZIER)];
  const after = (delay, action) => (delay ? sequence(wait(delay), action) : action);
  const tweenOf = ({ props, duration, ease, delay }) =>
    after(delay, to(props, duration, eases[ease]));
  let stage = new Stage();
  return scenarios({
    to: (target, props, duration, ease, delay) =>
      stage.play(target, after(delay, to(props, duration, eases[ease]))),
    cancel: (animation) => animation.cancel(),
    loop(target, steps, duration, onLoop) {
      const tweens = steps.map((props) => (props ? to(props, duration, eases[0]) : wait(duration)));
      stage.play(target, repeat(sequence(...tweens, call(onLoop))));
    },
    by: ({ target, props, duration, ease, delay }) =>
      stage.play(target, after(delay, by(props, duration, eases[ease]))),
    tint: ({ target, tint, duration, delay }) =>
      stage.play(target, after(delay, to({ tint: color(tint) }, duration))),
    yoyo: (job) => stage.play(job.target, repeat(yoyo(tweenOf(job)))),
    group(jobs) {
      const group = stage.group();
      for (const job of jobs) group.play(job.target, tweenOf(job));
      return (speed) => (group.speed = speed);
    },
    watch: (job, onUpdate) => stage.play(job.target, tweenOf(job), { onUpdate }),
    flipbook: (target, images, fps) => stage.play(target, repeat(flipbook(images, { fps }))),
    stagger: (targets, props, duration, each) =>
      stage.play(targets, stagger(targets, to(props, duration, eases[0]), each)),
    clear: () => (stage = new Stage()),
    step: () => stage.step(),
  });
}
