// The work, identical for every engine. Times are in seconds.

export const DT = 1 / 60;

export const list = (n, make) => Array.from({ length: n }, (_, i) => make(i));
/** Repeatable pseudo-random number in [0, 1). */
export const noise = (i) => {
  let h = Math.imul(i + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  return ((h ^ (h >>> 13)) >>> 0) / 2 ** 32;
};
export const point = () => ({ x: 0.5, y: 0.5 });
export const sumXY = (objects) => objects.reduce((sum, o) => sum + o.x + o.y, 0);
export const goal = (i) => ({ x: 100.5 + (i % 700), y: 50.5 + (i % 300) });

/** Each shape has its own hidden class; the two named keys are animated (12 names in all). */
export const SHAPES = [
  [() => ({ x: 0.5, y: 0.5 }), 'x', 'y'],
  [() => ({ id: 1, x: 0.5, y: 0.5, alpha: 0.5 }), 'x', 'alpha'],
  [() => ({ name: '', rotation: 0.5, y: 0.5 }), 'rotation', 'y'],
  [() => ({ scaleX: 0.5, scaleY: 0.5, visible: true }), 'scaleX', 'scaleY'],
  [() => ({ tag: 0, width: 0.5, height: 0.5 }), 'width', 'height'],
  [() => ({ z: 0.5, y: 0.5, x: 0.5 }), 'z', 'x'],
  [() => ({ volume: 0.5, pan: 0.5 }), 'volume', 'pan'],
  [() => ({ kind: 2, alpha: 0.5, radius: 0.5 }), 'alpha', 'radius'],
];
/** The easings, which each engine maps to its own by index. */
export const EASES = ['quadOut', 'linear', 'cubicIn', 'quadInOut', 'sineInOut', 'backOut'];

// Starts are staggered over 0.5 s and durations vary; nothing ends within 660 frames.
const timing = (i, n) => ({ delay: (0.5 * i) / n, duration: 11 + 9 * noise(i) });
export const steadyJobs = (n) =>
  list(n, (i) => ({ target: point(), props: goal(i), ease: 0, ...timing(i, n) }));
export const mixedJobs = (n) =>
  list(n, (i) => {
    const shape = Math.floor(noise(i + n) * SHAPES.length);
    const [make, a, b] = SHAPES[shape];
    const { x, y } = goal(i);
    const ease = Math.floor(noise(i + 2 * n) * EASES.length);
    return { target: make(), props: { [a]: x, [b]: y }, shape, ease, ...timing(i, n) };
  });
export const idleJobs = (n) => [
  ...steadyJobs(100),
  ...list(n, (i) => ({
    target: point(),
    props: goal(i),
    ease: 0,
    delay: 1000 + i / 1000,
    duration: 1,
  })),
];

/** Eight classes, each with x and y in another place. */
const CLASSES = [
  class {
    x = 0.5;
    y = 0.5;
  },
  class {
    id = 1;
    x = 0.5;
    y = 0.5;
  },
  class {
    name = '';
    y = 0.5;
    x = 0.5;
  },
  class {
    x = 0.5;
    visible = true;
    y = 0.5;
  },
  class {
    tag = 0;
    health = 9;
    x = 0.5;
    y = 0.5;
  },
  class {
    z = 0.5;
    y = 0.5;
    x = 0.5;
  },
  class {
    x = 0.5;
    y = 0.5;
    radius = 0.5;
  },
  class {
    kind = 2;
    alpha = 0.5;
    owner = null;
    x = 0.5;
    y = 0.5;
  },
];
export const classJobs = (n) =>
  steadyJobs(n).map((job, i) => ({ ...job, target: new CLASSES[Math.floor(noise(i + n) * 8)]() }));

/** Two jobs a sprite: its position and alpha, then its scale. */
export const spriteJobs = (n, Sprite) =>
  steadyJobs(n).flatMap((job) => {
    // Fractions from the start, as in a game under way: else V8 reshapes each sprite in mid-run.
    const sprite = new Sprite({ x: 0.5, y: 0.5, alpha: 0.75, scale: 0.5 });
    return [
      { ...job, target: sprite, props: { ...job.props, alpha: 0.25 } },
      { ...job, target: sprite.scale, props: { x: 2.5, y: 1.5 } },
    ];
  });

export const sumJobs = (jobs) =>
  jobs.reduce((sum, j) => Object.keys(j.props).reduce((s, key) => s + j.target[key], sum), 0);

// Right, down, wait (null), left, up; then the callback; then again.
export const STEPS = [{ x: 100.5 }, { y: 100.5 }, null, { x: 0.5 }, { y: 0.5 }];
export const stepDuration = (i) => 0.2 + Math.floor(noise(i) * 300) / 1000 + 0.00013;
/** The k-th object to be restarted: a scattered walk that visits all n (7919 is prime). */
export const victim = (k, n) => (k * 7919) % n;
export const CHURN_DURATION = 2;
