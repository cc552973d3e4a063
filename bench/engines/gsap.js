import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';

export async function load() {
  const { gsap } = await import('gsap');
  gsap.ticker.remove(gsap.updateRoot); // The ticker's timer stays alive: end with process.exit().
  gsap.defaults({ lazy: false, overwrite: false });
  gsap.updateRoot(0);
  const eases = [
    'power1.out',
    'none',
    'power2.in',
    'power1.inOut',
    'sine.inOut',
    'back.out(1.70158)',
  ].map((name) => gsap.parseEase(name));
  let frames = 0;
  return scenarios({
    to(target, props, duration, ease, delay) {
      props.duration = duration;
      props.ease = eases[ease];
      props.delay = delay;
      return gsap.to(target, props);
    },
    cancel: (tween) => tween.kill(),
    loop(target, steps, duration, onRepeat) {
      const timeline = gsap.timeline({ repeat: -1, onRepeat });
      steps.forEach(
        (props, s) =>
          props && timeline.to(target, { ...props, duration, ease: eases[0] }, s * duration),
      );
    },
    clear: () => gsap.globalTimeline.clear(),
    step: () => gsap.updateRoot(++frames * DT),
  });
}
