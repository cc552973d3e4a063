const NAMED = ['linear', 'quadOut', 'sineInOut', 'backOut', 'elasticOut', 'bounceOut', 'expoIn'];
export const EVENTS = ['hit', 'stop', 'poke', 'sound'];

/** What the random actions play on. They crowd onto few properties, so that they collide. */
export const newTarget = () => ({
  x: 0.1,
  y: -3,
  angle: 350,
  tint: 0x336699,
  css: '#fa0',
  image: 'none',
  label: '',
  scale: { x: 1, y: 1 },
  rgb: { r: 1, g: 0.5, b: 0 },
  turn: { x: 0, y: 0, z: 0, w: 1 },
});

/**
 * Makes random actions with `cue`, which is the library or stands in for it. Only if it is given
 * `code`, a `gameCode`, do they hold functions. `moreLeaves` adds to the choice of steps.
 */
export function randomActions(d, cue, targets, code, moreLeaves = []) {
  const time = () => d.pick([0, cue.frames(d.whole(1, 20)), cue.frames(4), d.real(0.001, 0.4)]);
  const number = () => d.real(-100, 100);
  const goal = () => (code && d.chance(0.15) ? code.halfOfY() : number());
  const props = (value = goal) =>
    d.pick([
      () => ({ x: value() }),
      () => ({ x: value(), y: value() }),
      () => ({ y: value(), x: value(), angle: value(), scale: { x: value() } }),
      () => ({ scale: { x: value(), y: value() } }),
    ])();
  const easing = () =>
    d.pick([
      () => d.pick(NAMED),
      () => d.pick(NAMED),
      () => cue.cubicBezier(d.real(0, 1), d.real(-1, 2), d.real(0, 1), d.real(-1, 2)),
      () => cue.steps(d.whole(1, 5), d.pick(['start', 'end'])),
      () => cue.back(d.pick(['In', 'Out', 'InOut']), d.real(0, 3)),
      () => cue.elastic(d.pick(['In', 'Out', 'InOut']), d.real(1, 2), d.real(0.2, 0.6)),
      () => (code ? code.ownEasing() : 'circInOut'),
    ])();
  const valued = () =>
    d.pick([
      () => ({ tint: cue.color(d.whole(0, 0xffffff)), css: cue.color('#12345678') }),
      () => ({ rgb: cue.color({ r: d.real(0, 1), g: 0, b: 1 }) }),
      () => ({ angle: d.pick([cue.degrees, cue.radians])(d.real(-400, 400)) }),
      () => ({ turn: cue.quaternion({ x: number(), y: number(), z: 1, w: number() }) }),
      () => ({ x: cue.snap(number(), d.pick([1, 0.1, 8])) }),
    ])();
  const path = (make, count) =>
    make(
      d.list(count, count, () => ({ x: number(), y: number() })),
      time(),
      {
        easing: easing(),
        constantSpeed: d.chance(0.3),
        relative: d.chance(0.5),
        face: d.pick([undefined, 'angle']),
      },
    );

  const reversible = [
    () => cue.by(props(), time(), easing()),
    () => cue.fromTo({ x: goal(), y: goal() }, { x: goal(), y: goal() }, time(), easing()),
    () => cue.wait(time()),
    () => cue.emit(d.pick(EVENTS), d.pick([undefined, -0, { power: [1, Infinity] }])),
    () => cue.emit(d.pick(EVENTS)),
    () =>
      cue.flipbook(['a', 'b', 'c'], { fps: d.pick([60, 15, 7]), events: { 0: 'sound', 2: 'hit' } }),
    () => cue.shake(props(), time(), { seed: d.whole(0, 9) }),
    () => cue.punch(props(), time()),
    () => path(cue.bezier, 4),
    () => path(cue.catmullRom, 3),
  ];
  const leaves = [
    ...reversible,
    () => cue.to(props(), time(), easing()),
    () => cue.to(props(), cue.frames(d.whole(10, 60)), d.pick(NAMED)),
    () => cue.from(props(), time(), easing()),
    () => d.pick([cue.to, cue.from])(valued(), time(), easing()),
    () => cue.to({ y: cue.keyframes([1, { value: number(), easing: easing() }, 3]) }, time()),
    () => cue.set(d.chance(0.5) ? props() : { label: d.pick(['on', null, [1, 2]]) }),
    () => cue.spring(props(), { damping: d.pick([20, 26, 40]) }),
    () => cue.jump({ x: number(), y: number() }, 30, time(), { hops: 2, relative: d.chance(0.5) }),
    ...moreLeaves,
  ];
  if (code) {
    leaves.push(
      () => cue.call(code.nudgeY()),
      () => cue.custom(code.turnByX(time())),
    );
  }

  function finite(depth, kinds = leaves) {
    if (!depth || d.chance(0.25)) return d.pick(kinds)();
    const inner = () => finite(depth - 1, kinds);
    return d.pick([
      () => cue.sequence(d.list(2, 4, inner)),
      () => cue.sequence(d.list(2, 4, inner)),
      () => cue.parallel(d.list(0, 3, inner)),
      () => cue.repeat(inner(), d.whole(1, 3)),
      () => cue.yoyo(inner()),
      () => cue.reverse(finite(depth - 1, reversible)),
      () => cue.speed(inner(), d.pick([2, 0.7, 3])),
      () => cue.ease(inner(), easing()),
      () => cue.withTarget(d.pick(targets), inner()),
      () => cue.stagger(targets, inner(), time()),
      () => (code ? cue.ensure(inner(), code.cleanup()) : inner()),
    ])();
  }

  const endless = () => cue.repeat(cue.sequence([finite(1), cue.wait(d.real(0.01, 0.1))]));
  return { finite: (depth = d.whole(0, 3)) => finite(depth), endless, easing, time };
}
