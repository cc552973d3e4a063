import { Stage } from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ModelStage } from './model-stage.js';
import {
  ALL_KINDS,
  GRAIN,
  RUNS,
  UNITS,
  build,
  endlessTreeOf,
  expectValues,
  labelled,
  plainLoop,
  stepLength,
  treeOf,
  without,
} from './trees.js';

/** The two stages behind one face, so that one game can be played on both. */
function realSide(inGroups) {
  const stage = new Stage();
  stage.on('cue', ({ data, target }) => target.hooks.onEvent(data));
  return {
    stage,
    play({ tree, values }, hooks) {
      const target = { ...values, images: {}, hooks };
      const outer = inGroups ? stage.group() : undefined;
      const inner = outer?.group();
      const action = build(tree, { ...hooks, target });
      const animation = (inner ?? stage).play(target, action, { onEnd: hooks.onEnd });
      return { target, animation, outer, inner };
    },
  };
}

function modelSide() {
  const stage = new ModelStage();
  return { stage, play: (script, hooks) => ({ animation: stage.play(script, hooks) }) };
}

// The model has no groups. To it, an animation's own two are its speed and its cancel.
function setGroupSpeeds({ animation, outer, inner }, speeds) {
  if (outer) [outer.speed, inner.speed] = speeds;
  else animation.speed = speeds[0] * speeds[1];
}

const dispose = ({ animation, outer }) => (outer ? outer.dispose() : animation.cancel());

class Game {
  log = [];
  plays = [];

  /** Each call takes the next of `reactions`, and does it from inside its callback. */
  constructor(side, scripts, reactions) {
    Object.assign(this, { side, scripts, reactions: [...reactions] });
    scripts.forEach((_, who) => this.act({ verb: 'play', who }));
  }

  act({ verb, who, amount }) {
    const { log, plays, scripts, side } = this;
    const play = plays[who % plays.length];
    if (verb === 'step') side.stage.step(amount / UNITS);
    else if (verb === 'speed') play.animation.speed = amount;
    else if (verb === 'groupSpeeds') setGroupSpeeds(play, amount);
    else if (verb === 'dispose') dispose(play);
    else if (verb === 'finish') this.finish(play.animation);
    else if (verb !== 'play') play.animation[verb](amount / UNITS);
    else {
      const id = plays.length;
      plays.push(
        side.play(scripts[who % scripts.length], {
          onEvent: (name) => log.push(`${id}: event ${name}`),
          onEnd: (outcome) => log.push(`${id}: ${outcome}`),
          onCall: ({ name }) => {
            log.push(`${id}: call ${name}`);
            if (this.reactions.length) this.act(this.reactions.shift());
          },
        }),
      );
    }
  }

  finish(animation) {
    try {
      animation.finish();
    } catch (error) {
      if (!error.message.includes('endless')) throw error;
      this.log.push('an endless animation refused to finish');
    }
  }
}

const who = fc.nat(5);
const order = (verb, amount = fc.constant(0)) =>
  fc.record({ verb: fc.constant(verb), who, amount });
const step = order('step', stepLength);
const seek = order(
  'seek',
  fc.oneof(
    stepLength,
    fc.nat(12).map((count) => count * GRAIN),
  ),
);
const speed = (...speeds) => order('speed', fc.constantFrom(...speeds));
const mostlySteps = (...others) =>
  fc.array(fc.oneof({ arbitrary: step, weight: 2 + others.length }, ...others), {
    minLength: 5,
    maxLength: 30,
  });

const someEndless = (kinds) =>
  fc.oneof({ arbitrary: treeOf(kinds), weight: 3 }, endlessTreeOf(kinds));

function agree({
  kinds = ALL_KINDS,
  tree = someEndless(kinds),
  orders,
  reactions = fc.constant([]),
  inGroups = false,
}) {
  const scripts = fc.array(tree, { minLength: 1, maxLength: 3 });
  const property = fc.property(scripts, orders, reactions, (trees, orders, reactions) => {
    const [real, model] = [realSide(inGroups), modelSide()].map(
      (side) =>
        new Game(
          side,
          trees.map((tree) => labelled(tree)),
          reactions,
        ),
    );
    for (const [index, order] of orders.entries()) {
      real.act(order);
      model.act(order);
      const where = `after order ${index}`;
      if (String(real.log) !== String(model.log)) expect(real.log, where).toEqual(model.log);
      expect(real.side.stage.size).toBe(
        model.plays.filter(({ animation }) => animation.live).length,
      );
      real.plays.forEach(({ animation, target }, id) => {
        const expected = model.plays[id].animation;
        expect([animation.state, animation.time], where).toEqual([expected.state, expected.time]);
        // One that another's call has stopped may still show the tick before.
        if (
          reactions.length &&
          expected.state !== 'finished' &&
          (expected.state !== 'playing' || expected.waitsOut >= model.side.stage.tick)
        )
          return;
        expectValues(target, expected.values(), `of animation ${id} ${where}`);
        expect(target.images, where).toMatchObject(expected.images());
      });
    }
  });
  fc.assert(property, RUNS);
}

test('random trees give the values and the order of calls of the model, for any step lengths', () => {
  agree({ orders: mostlySteps() });
});

test('so they do when paused, sought, sped, reversed, finished and cancelled between ticks', () => {
  const controls = ['pause', 'resume', 'resume', 'cancel', 'finish', 'play'].map((verb) =>
    order(verb),
  );
  agree({ orders: mostlySteps(seek, seek, speed(1, 2, -1, -2), ...controls) });
});

test('so they do in nested groups that speed up, slow down and are disposed of', () => {
  const factor = fc.constantFrom(0.25, 0.5, 1, 1.5, 2, 4);
  const speeds = order('groupSpeeds', fc.tuple(factor, factor));
  const controls = ['pause', 'resume', 'dispose', 'play'].map((verb) => order(verb));
  agree({ inGroups: true, orders: mostlySteps(speeds, speeds, speeds, speeds, seek, ...controls) });
});

test('so they do when calls cancel, pause, resume, seek and play', () => {
  const controls = ['pause', 'resume', 'cancel', 'play'].map((verb) => order(verb));
  const reactions = fc.array(fc.oneof(seek, ...controls), { minLength: 1, maxLength: 12 });
  agree({
    kinds: [...ALL_KINDS, 'call', 'call', 'call'],
    orders: mostlySteps(order('resume')),
    reactions,
  });
});

test('so does a plain endless loop that is sought and reversed after many passes', () => {
  const seekFar = order('seek', fc.nat(80 * GRAIN));
  agree({ tree: plainLoop, orders: mostlySteps(seekFar, seekFar, speed(1, -1)) });
});

test('random trees agree with the model when loops are stopped', () => {
  const kinds = [...without(ALL_KINDS, 'ease'), 'repeat', 'repeat'];
  agree({
    kinds,
    orders: mostlySteps(order('stopLooping')).map((orders) => [
      { verb: 'step', amount: 1 },
      ...orders,
    ]),
  });
});

test('so they do when loops are stopped, sought and finished, in any order', () => {
  // A yoyo's way back undoes the repeats in it, and they forget their stop. The model's do not.
  const kinds = [...without(ALL_KINDS, 'ease yoyo'), 'repeat', 'repeat'];
  // Off the grain: at the very start of a pass, the rules do not say which one is running.
  const seekInside = order(
    'seek',
    fc.nat(40).map((count) => count * GRAIN + 1),
  );
  agree({
    kinds,
    orders: mostlySteps(order('stopLooping'), seekInside, seekInside, order('finish')).map(
      (orders) => [{ verb: 'step', amount: 1 }, ...orders],
    ),
  });
});
