import {
  type Stage,
  color,
  degrees,
  keyframes,
  quaternion,
  radians,
  snap,
  to,
} from 'cueframe';

/** color: mixes colours. */
export function blush(stage: Stage) {
  const gem = { x: 105, tint: '#ffd479' };
  stage.play(
    gem,
    to({ tint: color('#ff2060') }, 1),
  );
  return [gem];
}

/** keyframes: several stops for one property. */
export function stops(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const y = keyframes([-55, 10, -25, 0]);
  stage.play(gem, to({ x: 210, y }, 1.4));
  return [gem];
}

/** snap: only multiples of a step. */
export function tiles(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    to({ x: snap(210, 30) }, 1.4),
  );
  return [gem];
}

/** degrees: turns the shortest way. */
export function turn(stage: Stage) {
  const gem = { x: 105, angle: 300 };
  stage.play(
    gem,
    to({ angle: degrees(60) }, 1),
  );
  return [gem];
}

/** radians: turns the shortest way, too. */
export function aim(stage: Stage) {
  const gem = { x: 105, rotation: 1 };
  stage.play(
    gem,
    to({ rotation: radians(5) }, 1),
  );
  return [gem];
}

/** quaternion: the shortest arc in three dimensions. */
export function tumble(stage: Stage) {
  const pose = { x: 0, y: 0, z: 0, w: 1 };
  const goal = { x: 0, y: 0.8, z: 0.6, w: 0 };
  const gem = { x: 105, scale: 2, pose };
  stage.play(
    gem,
    to({ pose: quaternion(goal) }, 1.5),
  );
  return [gem];
}
