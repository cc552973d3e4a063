import { BEZIER } from '../everyday/workload.js';
import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';
import { FlipbookStandIn, TintStandIn } from './stand-ins.js';

export async function load() {
  const { gsap } = await import('gsap');
  const { CustomEase } = await import('gsap/CustomEase');
  gsap.registerPlugin(CustomEase);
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
  // Its default table is too coarse to agree with the others. A finer one is read the same way.
  eases.push(CustomEase.create('bezier', BEZIER.join(), { precision: 20 }));
  const varsOf = ({ props, duration, ease, delay }, more) =>
    Object.assign({ duration, ease: eases[ease], delay }, props, more);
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
    by: (job) => gsap.to(job.target, varsOf(job, { x: `+=${job.props.x}`, y: `+=${job.props.y}` })),
    tint: ({ target, tint, duration, delay }) =>
      gsap.to(new TintStandIn(target, tint), { progress: 1, duration, delay, ease: eases[1] }),
    yoyo: (job) => gsap.to(job.target, varsOf(job, { repeat: -1, yoyo: true })),
    group(jobs) {
      const timeline = gsap.timeline();
      for (const job of jobs) timeline.to(job.target, varsOf(job), 0);
      return (speed) => timeline.timeScale(speed);
    },
    watch: (job, onUpdate) =>
      gsap.to(job.target, varsOf(job, { onUpdate, onUpdateParams: [job.target] })),
    flipbook(target, images, fps) {
      const vars = { progress: 1, duration: images.length / fps, ease: eases[1], repeat: -1 };
      gsap.to(new FlipbookStandIn(target, images), vars);
    },
    stagger(targets, props, duration, each) {
      props.duration = duration;
      props.ease = eases[0];
      props.stagger = each;
      gsap.to(targets, props);
    },
    clear: () => gsap.globalTimeline.clear(),
    step: () => gsap.updateRoot(++frames * DT),
  });
}
