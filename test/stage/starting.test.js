// A tween gets ready as it is played, but nothing of that may be seen before its first tick.
import { Stage, call, checkpoint, repeat, rollback, sequence, to, wait, yoyo } from 'cueframe';
import { describe, expect, test, vi } from 'vitest';

test('a tween starts from what the game writes between play and its first tick', () => {
  const stage = new Stage();
  const coin = { x: 0 };
  stage.play(coin, to({ x: 100 }, 1));
  coin.x = 40;
  stage.advance(0.5);
  expect(coin.x).toBe(70);
});

test.each(['before', 'after'])('a call played %s a tween comes before its beginning', (order) => {
  const stage = new Stage();
  const coin = { x: 0 };
  const plays = [
    () =>
      stage.play(
        coin,
        call(() => (coin.x = 40)),
      ),
    () => stage.play(coin, to({ x: 100 }, 1)),
  ];
  for (const play of order === 'before' ? plays : plays.reverse()) play();
  stage.advance(0.5);
  expect(coin.x).toBe(70);
});

test('of tweens that begin together, the last played owns the property', () => {
  const stage = new Stage();
  const coin = { x: 0 };
  const paused = stage.play(coin, to({ x: 10 }, 1));
  paused.pause();
  stage.play(coin, sequence(to({ x: 20 }, 1)));
  const last = stage.play(coin, to({ x: 100 }, 1));
  paused.resume();
  stage.advance(0.5);
  expect([coin.x, last.state]).toEqual([50, 'playing']);
});

test('a tween that is cancelled before its first tick takes nothing over', () => {
  const stage = new Stage();
  const coin = { x: 0 };
  stage.play(coin, to({ x: 100 }, 1));
  stage.advance(0.25);
  stage.play(coin, to({ x: -100 }, 1)).cancel();
  stage.advance(0.25);
  expect(coin.x).toBe(50);
});

test('a tick of no length calls onUpdate, and begins nothing', () => {
  const stage = new Stage();
  const coin = { x: 0 };
  const onUpdate = vi.fn();
  stage.play(coin, to({ x: 100 }, 1), { onUpdate });
  stage.step(0);
  expect(onUpdate).toHaveBeenCalledTimes(1);
  coin.x = 40;
  stage.step(0.5);
  expect(coin.x).toBe(70);
});

test('a tween played in a group that stands still is not updated', () => {
  const stage = new Stage();
  const group = stage.group();
  group.speed = 0;
  const onUpdate = vi.fn();
  group.play({ x: 0 }, to({ x: 100 }, 1), { onUpdate });
  stage.step();
  expect(onUpdate).not.toHaveBeenCalled();
});

/** Its `x` runs `work` as a tween first reads it in a tick. */
function coinThat(stage, work) {
  let [x, hasWorked] = [0, false];
  return {
    get x() {
      if (stage.frame > 0 && !hasWorked) {
        hasWorked = true;
        work();
      }
      return x;
    },
    set x(value) {
      x = value;
    },
  };
}

describe.each([
  ['alone', to({ x: 100 }, 1)],
  ['in a sequence', sequence(to({ x: 100 }, 1), wait(1))],
  ['in a yoyo', yoyo(to({ x: 100 }, 1))],
])('a getter that acts as a tween begins %s', (_, action) => {
  test.each([
    ['pauses it', (animation) => animation.pause(), 0],
    ['cancels it', (animation) => animation.cancel(), 0],
    ['halves its speed', (animation) => (animation.speed = 0.5), 25],
  ])('%s', (_, work, expected) => {
    const stage = new Stage();
    const coin = coinThat(stage, () => work(animation));
    const animation = stage.play(coin, action);
    stage.advance(0.5);
    expect(coin.x).toBe(expected);
  });
});

test('a step on the target follows one on an object inside it', () => {
  const stage = new Stage();
  const coin = { x: 10, glow: { x: 0 } };
  stage.play(coin, sequence(to({ glow: { x: 1 } }, 0.5), to({ x: 20 }, 1)));
  stage.advance(1);
  expect(coin).toEqual({ x: 15, glow: { x: 1 } });
});

test.each([
  ['before', 'finished', 10],
  ['after', 'playing', 2],
])('stopLooping, from a call played %s a loop, as its pass ends', (order, state, x) => {
  const stage = new Stage();
  const coin = { x: 0 };
  let loop;
  const steps = sequence(to({ x: 0 }, 0.25), to({ x: 10 }, 0.25));
  const stop = call(() => loop.stopLooping());
  const plays = [
    () => stage.play({}, sequence(wait(0.5), stop)),
    () => (loop = stage.play(coin, repeat(steps))),
  ];
  for (const play of order === 'before' ? plays : plays.reverse()) play();
  stage.advance(0.7);
  expect([loop.state, coin.x]).toEqual([state, x]);
});

test('tweens played in a group between two ticks each follow the changes made since', () => {
  const stage = new Stage();
  const group = stage.group();
  const coins = [
    () => group.pause(),
    () => group.resume(),
    () => (group.speed = 0.5),
    () => {},
  ].map((change) => {
    const coin = { x: 0 };
    group.play(coin, to({ x: 100 }, 1));
    change();
    return coin;
  });
  stage.advance(0.5);
  expect(coins.map(({ x }) => x)).toEqual([25, 25, 25, 25]);
});

test('a rollback to before its first tick has a tween read its start again', () => {
  const stage = new Stage();
  const coin = { x: 0 };
  stage.play(coin, to({ x: 100 }, 1));
  const saved = checkpoint(stage);
  stage.advance(0.5);
  rollback(stage, saved);
  coin.x = 40;
  stage.advance(0.5);
  expect(coin.x).toBe(70);
});

test('animations that start and end together each keep their own outcome and time', () => {
  const stage = new Stage();
  const [short, cancelled, later] = [0.5, 1, 1].map((seconds) =>
    stage.play({ x: 0 }, to({ x: 1 }, seconds)),
  );
  stage.advance(0.5);
  cancelled.cancel();
  stage.advance(0.25);
  later.cancel();
  expect([short, cancelled, later].map(({ state, time }) => [state, time])).toEqual([
    ['finished', 0.5],
    ['cancelled', 0.5],
    ['cancelled', 0.75],
  ]);
});
