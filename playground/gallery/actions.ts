// The gallery plays each of these, and shows its comment and its source beside it.
import {
  bezier,
  by,
  catmullRom,
  color,
  ease,
  from,
  jump,
  keyframes,
  parallel,
  punch,
  repeat,
  sequence,
  shake,
  spring,
  stagger,
  to,
  wait,
  yoyo,
} from 'cueframe';
import type { Gem } from './gem.js';

/** to: from wherever it is, to a goal. */
export const tween = to(
  { x: 210 },
  1,
  'cubicInOut',
);

/** from: the other way round, for an entrance. */
export const entrance = from(
  { x: 210, alpha: 0, scale: 3 },
  0.9,
  'quartOut',
);

/** sequence: one after another. */
export const chain = sequence(
  to({ x: 105, y: -40 }, 0.5),
  wait(0.2),
  to({ x: 210, y: 0 }, 0.5),
);

/** parallel: all at once. */
export const together = parallel(
  to({ x: 210 }, 1, 'sineInOut'),
  to({ rotation: 6.28 }, 1),
  to({ tint: color('#7df5c8') }, 1),
);

/** by and repeat: each pass adds to the last. */
export const hops = repeat(
  by({ x: 70 }, 0.45, 'backOut'),
  3,
);

/** yoyo: there and back. */
export const thereAndBack = yoyo(
  to({ x: 210, scale: 1.6 }, 0.7, 'quadOut'),
);

/** ease: bends the time of a whole action. */
export const bent = ease(
  sequence(
    to({ y: -50 }, 0.5),
    to({ x: 210 }, 1),
  ),
  'bounceOut',
);

/** jump: arcs on the way to a goal. */
export const leap = jump(
  { x: 210, y: 0 },
  -55,
  1.3,
  {
    hops: 3,
  },
);

/** spring: lasts until it has settled. */
export const bouncy = spring(
  { x: 150 },
  { stiffness: 140, damping: 8 },
);

/** keyframes: several stops for one property. */
export const stops = to(
  { x: 210, y: keyframes([-55, 10, -25, 0]) },
  1.4,
);

/** bezier: a curve from two control points. */
export const curve = bezier(
  [
    { x: 0, y: 0 },
    { x: 290, y: -80 },
    { x: -80, y: -80 },
    { x: 210, y: 0 },
  ],
  1.5,
);

/** catmullRom: a curve through every point. */
export const path = catmullRom(
  [
    { x: 0, y: 0 },
    { x: 60, y: -55 },
    { x: 140, y: 10 },
    { x: 210, y: -45 },
  ],
  1.5,
);

/** shake and punch: they leave nothing behind. */
export const impact = sequence(
  to({ x: 105 }, 0.3, 'quadIn'),
  shake({ x: 9, y: 9 }, 0.5),
  punch({ scale: 1 }, 0.6),
);

/** stagger: one action over many targets. */
export const wave = (gems: Gem[]) =>
  stagger(
    gems,
    yoyo(to({ y: -50 }, 0.4, 'quadOut')),
    0.08,
  );
