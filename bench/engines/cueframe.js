import { scenarios } from '../scenarios.js';
import { EASES } from '../workload.js';

/** The built package, with default options. */
export async function load() {
  const { Stage, call, repeat, sequence, to, wait } = await import('cueframe');
  let stage = new Stage();
  return scenarios({
    to(target, props, duration, ease, delay) {
      const tween = to(props, duration, EASES[ease]);
      return stage.play(target, delay ? sequence(wait(delay), tween) : tween);
    },
    cancel: (animation) => animation.cancel(),
    loop(target, steps, duration, onLoop) {
      const tweens = steps.map((props) => (props ? to(props, duration, EASES[0]) : wait(duration)));
      stage.play(target, repeat(sequence(...tweens, call(onLoop))));
    },
    clear: () => (stage = new Stage()),
    step: () => stage.step(),
  });
}
