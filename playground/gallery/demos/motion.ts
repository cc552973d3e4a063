import {
  type Stage,
  bezier,
  catmullRom,
  jump,
  punch,
  shake,
  spring,
} from 'cueframe';

/** jump: arcs on the way to a goal. */
export function leap(stage: Stage) {
  const gem = { x: 0, y: 0 };
  stage.play(
    gem,
    jump({ x: 210 }, -55, 1.3, { hops: 3 }),
  );
  return [gem];
}

/** bezier: a curve from two control points. */
export function curve(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const points = [
    { x: 0, y: 0 },
    { x: 290, y: -80 },
    { x: -80, y: -80 },
    { x: 210, y: 0 },
  ];
  stage.play(gem, bezier(points, 1.5));
  return [gem];
}

/** catmullRom: a curve through every point. */
export function path(stage: Stage) {
  const gem = { x: 0, y: 0 };
  const points = [
    { x: 0, y: 0 },
    { x: 60, y: -55 },
    { x: 140, y: 10 },
    { x: 210, y: -45 },
  ];
  stage.play(gem, catmullRom(points, 1.5));
  return [gem];
}

/** spring: lasts until it has settled. */
export function bouncy(stage: Stage) {
  const gem = { x: 0 };
  stage.play(
    gem,
    spring({ x: 150 }, { damping: 8 }),
  );
  return [gem];
}

/** shake: random swings that leave nothing behind. */
export function tremble(stage: Stage) {
  const gem = { x: 105, y: -20 };
  stage.play(gem, shake({ x: 12, y: 12 }, 0.8));
  return [gem];
}

/** punch: out, then smaller swings. */
export function pop(stage: Stage) {
  const gem = { x: 105, scale: 1.5 };
  stage.play(gem, punch({ scale: 1.5 }, 0.9));
  return [gem];
}
