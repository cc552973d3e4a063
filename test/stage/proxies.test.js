import * as cue from 'cueframe';
import { Actor, Stage, by, frames, repeat, sequence, to, wait } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run } from '../support.js';

/** Proxies the objects that `wraps` accepts, and those reached through them if `isDeep`. */
function reactivity({ wraps, isDeep }) {
  const proxies = new WeakMap();
  const originals = new WeakMap();
  const unwrap = (value) => originals.get(value) ?? value;
  const inner = (value) => (isDeep ? wrap(value) : value);
  const handler = {
    get(object, key, proxy) {
      if (!isCollection(object)) return inner(Reflect.get(object, key, proxy));
      // The methods of a collection work only on the collection itself.
      const member = object[key];
      if (typeof member !== 'function') return member;
      return (...args) => inner(member.apply(object, args.map(unwrap)));
    },
    set: (object, key, value, proxy) => Reflect.set(object, key, unwrap(value), proxy),
  };
  function wrap(value) {
    if (typeof value !== 'object' || !value || originals.has(value) || !wraps(value)) return value;
    if (!proxies.has(value)) {
      proxies.set(value, new Proxy(value, handler));
      originals.set(proxies.get(value), value);
    }
    return proxies.get(value);
  }
  return wrap;
}

const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
const isCollection = (value) => /^(Weak)?(Map|Set)$/.test(tagOf(value));
const vueWraps = (value) =>
  Object.isExtensible(value) && (/^(Object|Array)$/.test(tagOf(value)) || isCollection(value));

/** Each game gives all that it saw. It passes whatever it keeps through `keep`. */
const GAMES = {
  'an animation'(keep) {
    const [stage, target, seen] = [new Stage(), { x: 0, y: 0 }, []];
    const lap = sequence(to({ x: 60 }, 1), by({ y: 60 }, 1));
    const animation = keep(stage.play(target, repeat(lap), { onEnd: (how) => seen.push(how) }));
    const other = keep(stage.play({}, wait(99), { onEnd: (how) => seen.push(how) }));
    for (const control of [
      () => animation.pause(),
      () => animation.resume(),
      () => (animation.speed = 2),
      () => animation.seek(1.5),
      () => (animation.speed = -1),
      () => animation.stopLooping(),
      () => animation.finish(),
      () => other.cancel(),
      () => animation.resume(),
    ]) {
      control();
      run(stage, 3);
      seen.push({ ...target }, animation.state, animation.time, animation.speed, stage.size);
    }
    return seen;
  },

  'a group'(keep) {
    const [stage, target, seen] = [new Stage(), { x: 0, y: 0 }, []];
    const outer = keep(stage.group({ id: 'outer' }));
    const inner = keep(outer.group({ id: 'inner' }));
    const animation = keep(inner.play(target, to({ x: 60 }, 1)));
    outer.play(target, by({ y: 60 }, 1));
    for (const control of [
      () => outer.pause(),
      () => outer.resume(),
      () => (inner.speed = 2),
      () => animation.pause(),
      () => animation.resume(),
      () => (outer.group({ id: 'inner' }).speed = 0.5),
      () => inner.dispose(),
      () => outer.cancel(),
    ]) {
      control();
      run(stage, 3);
      seen.push({ ...target }, outer.state, inner.speed, !stage.find('inner'), stage.size);
    }
    return seen;
  },

  'a stage'(keep) {
    const [stage, target, seen] = [keep(new Stage()), { x: 0 }, []];
    stage.on('hit', ({ frame }) => seen.push(frame));
    stage.onTick(() => seen.push(target.x));
    stage.play(target, sequence(to({ x: 6 }, 0.1), cue.emit('hit'), wait(9)), { id: 'it' });
    stage.speed = 2;
    stage.advance(0.03);
    cue.restore(stage, cue.snapshot(stage, { target }), { target });
    stage.find('it').speed = 0.5;
    run(stage, 9);
    cue.release(stage, target);
    return [seen, stage.frame, stage.size, stage.alpha];
  },

  'a dispatcher'(keep) {
    const [stage, seen] = [new Stage(), []];
    const item = (nextActionFrame) => ({
      nextActionFrame,
      doAction: () => seen.push(nextActionFrame),
      needToPushBack: () => false,
    });
    const [driven, own] = [keep(stage).dispatcher, keep(new cue.AnimationDispatcher())];
    for (const dispatcher of [driven, own]) {
      const items = [2, 3, 0, 500].map(item);
      items.forEach((one) => dispatcher.add(one));
      dispatcher.remove(items[1]);
      for (let frame = 0; frame < 5; frame++) {
        if (dispatcher === own) own.enterFrame();
        else stage.step();
        seen.push([dispatcher.frame, dispatcher.size]);
      }
    }
    return seen;
  },

  'a script'(keep) {
    const [stage, target, seen] = [new Stage(), { x: 0 }, []];
    const script = keep(
      stage.run(function* () {
        try {
          seen.push(yield keep(stage.play(target, to({ x: 3 }, frames(3)))));
          yield keep(stage.play(target, to({ x: 63 }, 1)));
        } finally {
          seen.push('unwound');
        }
      }),
    );
    run(stage, 6);
    seen.push(script.state);
    script.cancel();
    run(stage, 3);
    return [seen, script.state, target, stage.size, cue.checkpoint(stage).frame];
  },

  'a checkpoint'(keep) {
    const [stage, target] = [new Stage(), { x: 0 }];
    const group = keep(stage.group());
    const animation = keep(group.play(target, to({ x: 60 }, 1)));
    run(stage, 3);
    const saves = keep([keep(cue.checkpoint(stage))]);
    group.speed = 3;
    run(stage, 30);
    cue.rollback(keep(stage), saves[0]);
    run(stage, 3);
    animation.pause();
    run(stage, 3);
    return [saves[0].frame, target, group.speed, animation.time, cue.checksum(stage)];
  },

  'an actor'(keep) {
    const [stage, target, seen] = [new Stage(), { x: 0 }, []];
    const moves = {
      idle: { action: repeat(wait(1)) },
      jab: { action: by({ x: 12 }, frames(12)), windows: { active: [2, 5] } },
    };
    const actor = keep(new Actor(keep(stage), target, { moves, rest: 'idle' }));
    actor.on('enter', ({ move, frame }) => seen.push(move, frame));
    for (const control of [
      () => seen.push(actor.can('jab'), actor.play('jab')),
      () => actor.freezeFrames(2),
      () => (actor.speed = 2),
      () => run(stage, 3),
      () => actor.dispose(),
    ]) {
      control();
      run(stage, 3);
      seen.push(target.x, actor.current, actor.moveFrame, actor.inWindow('active'), stage.size);
    }
    return seen;
  },
};

describe.each([
  ["a deep proxy like Vue's", { wraps: vueWraps, isDeep: true }],
  ['a shallow proxy', { wraps: () => true, isDeep: false }],
  ['a deep proxy that wraps every object', { wraps: () => true, isDeep: true }],
])('through %s', (_, kind) => {
  test.each(Object.keys(GAMES))('%s works as it does without', (name) => {
    expect(GAMES[name](reactivity(kind))).toEqual(GAMES[name]((value) => value));
  });
});

test("the promises of an animation and a script settle through a proxy like Vue's", async () => {
  const keep = reactivity({ wraps: vueWraps, isDeep: true });
  const stage = new Stage();
  const animation = keep(stage.play({}, wait(frames(1))));
  const script = keep(
    stage.run(function* () {
      yield;
    }),
  );
  const promises = [animation.done, script.done];
  run(stage, 2);
  expect(await Promise.all([...promises, animation.done])).toEqual(Array(3).fill('finished'));
});
