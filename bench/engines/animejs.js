import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';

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
    engine,
    eases: e,
  } = await import('animejs').finally(() => delete performance.now);
  engine.useDefaultMainLoop = false;
  const eases = [e.outQuad, e.linear, e.inCubic, e.inOutQuad, e.inOutSine, e.outBack(1.70158)];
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
    clear() {
      for (let timer = engine._head; timer; timer = timer._next) timer.cancel();
    },
    step() {
      frames++;
      engine.update(now());
    },
  });
}
