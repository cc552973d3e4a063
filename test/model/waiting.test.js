import { Stage } from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../depth.js';
import { ScoreStage } from './score-stage.js';
import {
  WAITING_KINDS,
  buildWaiting,
  eventName,
  flagName,
  named,
  waitingTreeOf,
} from './score-trees.js';
import { GRAIN, RUNS, UNITS, expectValues, node, without } from './trees.js';

/** The two stages behind one face, so that one game can be played on both. */
function realSide() {
  const stage = new Stage();
  stage.on('cue', ({ data, target, skipped }) => target.hooks.onEvent(data, skipped));
  return {
    emit: (name, target) => stage.emit(name, undefined, { target }),
    play: ({ tree, keep }, hooks) =>
      stage.play(hooks.targets.self, buildWaiting(tree, hooks), { keep, onEnd: hooks.onEnd }),
    step(seconds, onTick) {
      const unsubscribe = stage.onTick(onTick);
      stage.step(seconds);
      unsubscribe();
    },
  };
}

class Game {
  log = [];
  /** Apart from the log, since the rules do not order the cleanups of one cancel. */
  cleanups = [];
  plays = [];
  flags = {};
  /** What the next tick's `onTick` is to send. */
  outbox = [];

  /** Each call sends the next of `replies`, from inside its callback. */
  constructor(side, scripts, replies) {
    Object.assign(this, { side, scripts, replies: [...replies] });
    scripts.forEach((script) => this.play(script));
  }

  play(script) {
    const { log, plays } = this;
    const id = plays.length;
    const self = { ...script.values, images: {} };
    let madeCount = 0;
    const hooks = (self.hooks = {
      // Another object to the stage, with the same values.
      targets: { self, guest: new Proxy(self, {}) },
      isUp: (flag) => this.flags[flag] === true,
      onEvent: (name, skipped) => log.push(`${id}: event ${name}${skipped ? ', skipped' : ''}`),
      onEnd: (outcome) => log.push(`${id}: ${outcome}`),
      onCleanup: ({ name }, outcome) => this.cleanups.push(`${id}: ${name} ${outcome}`),
      choose: ({ name, children }) => {
        log.push(`${id}: defer ${name}`);
        return children[madeCount++ % children.length];
      },
      onCall: ({ name }) => {
        log.push(`${id}: call ${name}`);
        if (this.replies.length) this.send(this.replies.shift());
      },
    });
    plays.push({ targets: hooks.targets, animation: this.side.play(script, hooks) });
  }

  send({ who, amount: { event, about } }) {
    this.side.emit(event, this.plays[who % this.plays.length].targets[about]);
  }

  act(order) {
    const { verb, who, amount } = order;
    const { animation } = this.plays[who % this.plays.length];
    const sendOutbox = () => this.outbox.splice(0).forEach((sent) => this.send(sent));
    if (verb === 'step') this.side.step(amount / UNITS, sendOutbox);
    else if (verb === 'send') this.send(order);
    else if (verb === 'sendOnTick') this.outbox.push(order);
    else if (verb === 'toggle') this.flags[amount] = !this.flags[amount];
    else if (verb === 'play') this.play(this.scripts[who % this.scripts.length]);
    else if (verb === 'speed') animation.speed = amount;
    else if (verb === 'seek') animation.seek(amount / UNITS);
    else if (verb === 'seekLabel') animation.seek(amount);
    else if (verb === 'finish') this.finish(animation);
    else animation[verb]();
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

const order = (verb, amount = fc.constant(0)) =>
  fc.record({ verb: fc.constant(verb), who: fc.nat(5), amount }, { noNullPrototype: true });
/** Whole at any of the speeds, so that no rounding decides a tie. */
const FINE = GRAIN / 16;
const times = (grain, min, max) => fc.integer({ min, max }).map((count) => count * grain);
const step = order('step', fc.oneof(times(GRAIN, 1, 2), times(GRAIN, 1, 8), times(FINE, 1, 40)));
const sent = fc.record(
  { event: eventName, about: fc.constantFrom('self', 'self', 'guest', 'stage') },
  { noNullPrototype: true },
);
const send = order('send', sent);
const seek = order('seek', fc.oneof(fc.constant(0), times(GRAIN, 1, 16), times(FINE, 1, 200)));
const speed = (...speeds) => order('speed', fc.constantFrom(...speeds));
const controls = (verbs) => verbs.split(' ').map((verb) => order(verb));

/** Turns a `seekLabel` into one of the labels that the model knows of, if there are any. */
function aimed(order, { plays }) {
  if (order.verb !== 'seekLabel') return order;
  const { labels } = plays[order.who % plays.length].animation;
  return labels.length ? { ...order, amount: labels.at(-1) } : { ...order, verb: 'resume' };
}

function agree(others, { kinds = WAITING_KINDS, comparesCleanups = true } = {}) {
  const part = waitingTreeOf(kinds);
  const tree = node('sequence', { children: fc.array(part, { minLength: 1, maxLength: 3 }) });
  const scripts = fc.array(fc.tuple(tree, fc.boolean()), { minLength: 1, maxLength: 2 });
  const orders = fc.array(
    fc.oneof(
      { arbitrary: step, weight: 5 + (others.length >> 1) },
      { arbitrary: send, weight: 4 },
      order('sendOnTick', sent),
      order('toggle', flagName),
      ...others,
    ),
    { maxLength: 40, size: 'max' },
  );
  const property = fc.property(scripts, orders, fc.array(send), (scripts, orders, replies) => {
    const plays = scripts.map(([tree, keep]) => ({ ...named(tree), keep }));
    const [real, model] = [realSide(), new ScoreStage()].map(
      (side) => new Game(side, plays, replies),
    );
    const factsOf = ({ log, cleanups, plays }) => ({
      log,
      cleanups: comparesCleanups && cleanups.sort(),
      clocks: plays.map(({ animation }) => [animation.state, Math.round(animation.time * UNITS)]),
    });
    for (const [index, given] of orders.entries()) {
      const order = aimed(given, model);
      real.act(order);
      model.act(order);
      const where = `after order ${index}`;
      if (JSON.stringify(factsOf(real)) !== JSON.stringify(factsOf(model)))
        expect(factsOf(real), where).toEqual(factsOf(model));
      model.plays.forEach(({ animation }, id) =>
        expectValues(real.plays[id].targets.self, animation.values(), `of ${id} ${where}`),
      );
    }
  });
  fc.assert(property, { ...RUNS, numRuns: runs({ quick: 40, long: 300 }) });
}

test('holds, races, defers and timelines play as the model does, whenever their events come', () => {
  agree([]);
});

test('so they do when paused, sped, stopped, finished and cancelled', () => {
  agree([speed(0.5, 1, 2), ...controls('pause resume resume stopLooping finish cancel play')]);
});

test('so they do when sought and reversed over their holds', () => {
  const others = [seek, seek, speed(1, 2, -1), ...controls('seekLabel pause resume finish')];
  agree(others, { kinds: without(WAITING_KINDS, 'loop'), comparesCleanups: false });
});

test('so do loops of them that are stopped, sought and finished, in any order', () => {
  agree([seek, seek, ...controls('stopLooping finish')], { comparesCleanups: false });
});
