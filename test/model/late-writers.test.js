// Plain models of `follow` and `scrub`, which write after the animations of each tick.
import { Stage, easingFunction, follow, scrub, to } from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cuesOf, lengthOf, playValues } from './model.js';
import {
  ALL_KINDS,
  GRAIN,
  RUNS,
  UNITS,
  build,
  expectValues,
  labelled,
  node,
  stepLength,
  treeOf,
  without,
} from './trees.js';

const OBJECTS = 4;

/** Objects in a row. Each follows only one before it, so leaders come first in their own order. */
class ModelRow {
  xs = Array.from({ length: OBJECTS }, (_, index) => 10 * index);
  owners = [];
  motions = [];

  begin(motion) {
    if (motion.from !== undefined) return;
    motion.from = this.xs[motion.who];
    this.owners[motion.who] = motion;
  }

  run(motion, units) {
    const { who, kind, length = Infinity, from } = motion;
    const { xs } = this;
    motion.units = Math.min(motion.units + units, length);
    if (motion.units === length) motion.state = 'finished';
    if (this.owners[who] !== motion) return;
    const goal = kind === 'to' ? motion.value : xs[motion.leader % who] + motion.offset;
    if (kind === 'trail') xs[who] = goal + (xs[who] - goal) * 0.5 ** (units / motion.halfLife);
    else xs[who] = from + (goal - from) * easingFunction(motion.easing)(motion.units / length);
  }

  step(units) {
    const playing = this.motions.filter(({ state }) => state === 'playing');
    for (const motion of playing) this.begin(motion);
    const place = ({ kind, who }) => (kind === 'to' ? -1 : who);
    for (const motion of playing.sort((a, b) => place(a) - place(b)))
      this.run(motion, units * motion.speed);
  }

  control(motion, { verb, amount }) {
    if (motion.state !== 'playing' && motion.state !== 'paused') return;
    if (verb === 'speed') motion.speed = amount;
    else if (verb === 'finish') {
      this.begin(motion);
      this.run(motion, Infinity);
    } else motion.state = { pause: 'paused', resume: 'playing', cancel: 'cancelled' }[verb];
  }
}

function actionOf({ kind, who, leader, offset, halfLife, length, easing, value }, objects) {
  if (kind === 'to') return to({ x: value }, length / UNITS, easing);
  const pull =
    kind === 'trail' ? { halfLife: halfLife / UNITS } : { duration: length / UNITS, easing };
  return follow(objects[leader % who], ['x'], { ...pull, offset });
}

test('followers and tweens that take over from one another move as the model does', () => {
  const value = fc.integer({ min: -99, max: 99 });
  const length = fc.integer({ min: 1, max: 12 }).map((count) => count * GRAIN);
  const easing = fc.constantFrom('linear', 'quadIn', 'backOut');
  const anyone = fc.nat(OBJECTS - 1);
  const follower = { who: fc.integer({ min: 1, max: OBJECTS - 1 }), leader: anyone, offset: value };
  const order = fc.oneof(
    { arbitrary: node('step', { units: stepLength }), weight: 7 },
    node('to', { who: anyone, value, length, easing }),
    node('trail', { ...follower, halfLife: length }),
    node('home', { ...follower, length, easing }),
    node('put', { who: anyone, value }),
    node('control', {
      which: fc.nat(),
      verb: fc.constantFrom('pause', 'resume', 'resume', 'cancel', 'finish', 'speed', 'speed'),
      amount: fc.constantFrom(1, 2, 3),
    }),
  );
  const property = fc.property(fc.array(order, { maxLength: 40, size: 'max' }), (orders) => {
    const [stage, model] = [new Stage(), new ModelRow()];
    const objects = model.xs.map((x) => ({ x }));
    const animations = [];
    for (const [index, order] of orders.entries()) {
      const { kind, who, verb } = order;
      const which = order.which % animations.length;
      const motion = model.motions[which];
      if (kind === 'step') {
        stage.step(order.units / UNITS);
        model.step(order.units);
      } else if (kind === 'put') objects[who].x = model.xs[who] = order.value;
      else if (kind !== 'control') {
        animations.push(stage.play(objects[who], actionOf(order, objects)));
        model.motions.push({ ...order, state: 'playing', speed: 1, units: 0 });
      } else if (motion && !(verb === 'finish' && motion.kind === 'trail')) {
        if (verb === 'speed') animations[which].speed = order.amount;
        else animations[which][verb]();
        model.control(motion, order);
      }
      const xs = objects.map(({ x }) => x);
      expectValues(xs, model.xs, `after order ${index}`);
      const statesOf = (list) => String(list.map(({ state }) => state));
      expect(statesOf(animations)).toBe(statesOf(model.motions));
    }
  });
  fc.assert(property, RUNS);
});

/** The names of the cues between two times that are not wrapped, in the order met. */
function crossed(tree, since, time) {
  const length = lengthOf(tree);
  const [low, high] = [Math.min(since, time), Math.max(since, time)];
  const names = [];
  for (let lap = Math.floor(low / length); lap * length < high; lap++) {
    for (const { at, node, image } of cuesOf(tree)) {
      const isBetween = low < lap * length + at && lap * length + at < high;
      if (isBetween) names.push(image === undefined ? node.name : `${node.name}.${image}`);
    }
  }
  return time < since ? names.reverse() : names;
}

test('a scrub shows what plain play shows at its time, and fires all that it crosses', () => {
  const trees = treeOf(without(ALL_KINDS, 'to from set ease'), 3).filter(lengthOf);
  // Off the grain, so that no move ends on a cue.
  const time = fc.integer({ min: -20, max: 20 }).map((count) => count * GRAIN + 1000);
  const times = fc.array(time, { minLength: 2, maxLength: 10 });
  const property = fc.property(trees, times, (given, [first, ...rest]) => {
    const { tree, values } = labelled(given);
    const length = lengthOf(tree);
    const stage = new Stage();
    const target = { ...values, images: {}, dial: first / UNITS };
    const fired = [];
    stage.on('cue', ({ data }) => fired.push(data));
    const body = build(tree, { target, onCall: ({ name }) => fired.push(name) });
    stage.play(target, scrub(body, 'dial'));
    let since = first;
    for (const time of rest) {
      target.dial = time / UNITS;
      stage.step();
      expect(fired.splice(0), `at ${time}`).toEqual(crossed(tree, since, time));
      const expected = { ...values };
      playValues(tree, expected, time - Math.floor(time / length) * length, { opens: false });
      expectValues(target, expected, `at ${time}`);
      since = time;
    }
  });
  fc.assert(property, RUNS);
});
