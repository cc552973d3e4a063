import {
  type Stage,
  back,
  cubicBezier,
  elastic,
  parallel,
  steps,
  to,
} from 'cueframe';

/** cubicBezier: as in CSS. */
export function css(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const easing = cubicBezier(0, 1, 1, 0);
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1.5),
      to({ y: -60 }, 1.5, easing),
    ),
  );
  return [gem];
}

/** steps: equal jumps. */
export function stairs(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const easing = steps(5);
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1.5),
      to({ y: -60 }, 1.5, easing),
    ),
  );
  return [gem];
}

/** back: with an overshoot of your own. */
export function overshoot(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const easing = back('Out', 3);
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1.5),
      to({ y: -60 }, 1.5, easing),
    ),
  );
  return [gem];
}

/** elastic: with an amplitude and a period. */
export function twang(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const easing = elastic('Out', 1, 0.5);
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1.5),
      to({ y: -60 }, 1.5, easing),
    ),
  );
  return [gem];
}
