import {
  type EasingName,
  type Stage,
  parallel,
  to,
} from 'cueframe';

/** easing: each named easing has this code, with its name written in. */
export function eased(
  stage: Stage,
  easing: EasingName,
) {
  const gem = { x: 0, y: 0 };
  stage.play(
    gem,
    parallel(
      to({ x: 210 }, 1.5),
      to({ y: -60 }, 1.5, easing),
    ),
  );
  return [gem];
}
