import { scenarios } from '../scenarios.js';
import { DT } from '../workload.js';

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
  ];
  const live = [];
  const chains = [];
  let frames = 0;
  let now = 0;
  return scenarios({
    to(target, props, duration, ease, delay) {
      const tween = new Tween(target)
        .to(props, duration * 1000)
        .easing(eases[ease])
        .delay(delay * 1000)
        .start(now);
      live.push(tween);
      return tween;
    },
    cancel: (tween) => tween.stop().remove(),
    loop(target, steps, duration, onLoop) {
      const tweens = steps.map((props) =>
        new Tween(target).to({ ...props }, duration * 1000).easing(eases[0]),
      );
      tweens.forEach((tween, s) => tween.chain(tweens[(s + 1) % tweens.length]));
      tweens.at(-1).onComplete(onLoop);
      tweens[0].start(now);
      chains.push({ tweens, at: 0 });
    },
    clear: () => (live.length = chains.length = 0),
    step() {
      now = ++frames * DT * 1000;
      let kept = 0;
      for (let i = 0; i < live.length; i++) if (live[i].update(now)) live[kept++] = live[i];
      live.length = kept;
      for (const c of chains)
        while (!c.tweens[c.at].update(now)) c.at = (c.at + 1) % c.tweens.length;
    },
  });
}
