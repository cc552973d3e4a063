import { BEZIER } from '../everyday/workload.js';
import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';
import { FlipbookStandIn, TintStandIn } from './stand-ins.js';

/** composition 'none' is the fast setting; the library's default is 'replace'. */
export async function load() {
  // animejs binds performance.now on import and starts each timer 12 ms early:
  // give it a virtual clock that runs 12 ms ahead, so that it agrees with the others.
  let frames = 0;
  const now = () => frames * DT * 1000;
  performance.now = () => now() + 12;
  const {
    animate,
    createTimeline,
    cubicBezier,
    engine,
    stagger,
    eases: e,
  } = await import('animejs').finally(() => delete performance.now);
  engine.useDefaultMainLoop = false;
  const eases = [e.outQuad, e.linear, e.inCubic, e.inOutQuad, e.inOutSine, e.outBack(1.70158)];
  eases.push(cubicBezier(...BEZIER));
  const paramsOf = ({ props, duration, ease, delay = 0 }, more) =>
    Object.assign(
      { duration: duration * 1000, ease: eases[ease], delay: delay * 1000, composition: 'none' },
      props,
      more,
    );
  return scenarios({
    to(target, props, duration, ease, delay) {
      props.duration = duration * 1000;
      props.ease = eases[ease];
      props.delay = delay * 1000;
      props.composition = 'none';
      return animate(target, props);
    },
    cancel: (animation) => animation.cancel(),
    loop(target, steps, duration, onLoop) {
      const ms = duration * 1000;
      const timeline = createTimeline({
        loop: true,
        onLoop,
        defaults: { duration: ms, ease: eases[0] },
      });
      steps.forEach((props, s) => props && timeline.add(target, { ...props }, s * ms));
    },
    by: (job) =>
      animate(job.target, paramsOf(job, { x: `+=${job.props.x}`, y: `+=${job.props.y}` })),
    tint: ({ target, tint, duration, delay }) =>
      animate(
        new TintStandIn(target, tint),
        paramsOf({ duration, delay, ease: 1 }, { progress: 1 }),
      ),
    yoyo: (job) => animate(job.target, paramsOf(job, { loop: true, alternate: true })),
    group(jobs) {
      // Otherwise each `add` renders all that was added before it.
      const timeline = createTimeline({ composition: false });
      for (const job of jobs) timeline.add(job.target, paramsOf(job), 0);
      timeline.init();
      return (speed) => (timeline.speed = speed);
    },
    watch(job, onUpdate) {
      const { target } = job;
      animate(target, paramsOf(job, { onUpdate: () => onUpdate(target) }));
    },
    flipbook(target, images, fps) {
      const params = paramsOf(
        { duration: images.length / fps, ease: 1 },
        { progress: 1, loop: true },
      );
      animate(new FlipbookStandIn(target, images), params);
    },
    stagger: (targets, props, duration, each) =>
      animate(targets, paramsOf({ props, duration, ease: 0 }, { delay: stagger(each * 1000) })),
    clear() {
      for (let timer = engine._head; timer; timer = timer._next) timer.cancel();
    },
    step() {
      frames++;
      engine.update(now());
    },
  });
}
