import { bezierEase } from '../everyday/formulas.js';
import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';
import { FlipbookStandIn, TintStandIn } from './stand-ins.js';

/** Calls tween.update() over an array, which is faster than the library's Group. */
export async function load() {
  const { Tween, Easing: E } = await import('@tweenjs/tween.js');
  const eases = [
    E.Quadratic.Out,
    E.Linear.None,
    E.Cubic.In,
    E.Quadratic.InOut,
    E.Sinusoidal.InOut,
    E.Back.Out,
    bezierEase, // It has no cubic Bézier of its own, but takes any function.
  ];
  const live = [];
  const chains = [];
  const groups = [];
  let frames = 0;
  let now = 0;

  const make = (target, props, duration, ease) =>
    new Tween(target).to(props, duration * 1000).easing(eases[ease]);
  function to(target, props, duration, ease, delay) {
    const tween = make(target, props, duration, ease)
      .delay(delay * 1000)
      .start(now);
    live.push(tween);
    return tween;
  }
  function chainForEver(tweens) {
    tweens.forEach((tween, s) => tween.chain(tweens[(s + 1) % tweens.length]));
    tweens[0].start(now);
    chains.push({ tweens, at: 0 });
  }

  return scenarios({
    to,
    cancel: (tween) => tween.stop().remove(),
    loop(target, steps, duration, onLoop) {
      const tweens = steps.map((props) => make(target, { ...props }, duration, 0));
      tweens.at(-1).onComplete(onLoop);
      chainForEver(tweens);
    },
    // A goal worked out beforehand: the library's '+100' is parsed again on every frame.
    by: ({ target, props, duration, ease, delay }) =>
      to(target, { x: target.x + props.x, y: target.y + props.y }, duration, ease, delay),
    tint: ({ target, tint, duration, delay }) =>
      to(new TintStandIn(target, tint), { progress: 1 }, duration, 1, delay),
    // Two tweens: the library's yoyo() jumps to the wrong end for one frame at each turn.
    yoyo({ target, props, duration, ease }) {
      const home = { x: target.x, y: target.y };
      chainForEver([props, home].map((end) => make(target, end, duration, ease)));
    },
    // A speed is a clock of the group's own.
    group(jobs) {
      const tweens = jobs.map(({ target, props, duration, ease, delay }) =>
        make(target, props, duration, ease)
          .delay(delay * 1000)
          .start(0),
      );
      const group = { tweens, now: 0, speed: 1 };
      groups.push(group);
      return (speed) => (group.speed = speed);
    },
    watch: ({ target, props, duration, ease, delay }, onUpdate) =>
      to(target, props, duration, ease, delay).onUpdate(onUpdate),
    flipbook(target, images, fps) {
      const standIn = new FlipbookStandIn(target, images);
      to(standIn, { progress: 1 }, images.length / fps, 1, 0).repeat(Infinity);
    },
    stagger: (targets, props, duration, each) =>
      targets.forEach((target, i) => to(target, props, duration, 0, i * each)),
    clear: () => (live.length = chains.length = groups.length = 0),
    step() {
      now = ++frames * DT * 1000;
      let kept = 0;
      for (let i = 0; i < live.length; i++) if (live[i].update(now)) live[kept++] = live[i];
      live.length = kept;
      for (const c of chains)
        while (!c.tweens[c.at].update(now)) c.at = (c.at + 1) % c.tweens.length;
      for (const group of groups) {
        const time = (group.now += group.speed * DT * 1000);
        for (const tween of group.tweens) tween.update(time);
      }
    },
  });
}
