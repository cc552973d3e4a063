// A lone `from` or `fromTo` is only a row until something disturbs it. That must not show.
import { Stage, by, checkpoint, checksum, from, fromTo, rollback, to, track } from 'cueframe';
import { expect, test } from 'vitest';
import { runs } from '../depth.js';
import { dice } from '../saving/random.js';
import { run } from '../support.js';

const isRow = ({ root }) => root.row !== undefined;

test.each([
  ['from', from({ x: 8, y: 4 }, 1), { x: 4, y: 2 }],
  ['fromTo', fromTo({ x: 8, y: 4 }, { x: 2, y: 2 }, 1), { x: 5, y: 3 }],
])('a %s shows its start at once, and stays a row through checkpoints', (_, action, halfWay) => {
  const [stage, target] = [new Stage(), { x: 0, y: 0 }];
  const animation = stage.play(target, action);
  expect(target).toEqual({ x: 8, y: 4 });
  checkpoint(stage);
  run(stage, 30);
  checkpoint(stage);
  expect([target, isRow(animation)]).toEqual([halfWay, true]);
});

test('a setter that starts another animation while it opens leaves no start unwritten', () => {
  const stage = new Stage();
  let hasStarted = false;
  const target = {
    get x() {
      return 0;
    },
    set x(_) {
      if (hasStarted) return;
      hasStarted = true;
      stage.play(target, from({ x: 1 }, 1));
    },
    y: 0,
  };
  stage.play(target, from({ x: 8, y: 4 }, 1));
  expect(target.y).toBe(4);
});

const onUpdate = () => {};

/** What a game does, in the order that a seed gives. With `unfolds`, no tween stays a row. */
function play(seed, unfolds) {
  const { pick, whole } = dice(seed);
  const [stage, target] = [new Stage(), { x: 1, y: 2, z: 3 }];
  track(stage, 'target', target);
  const handles = [];
  let saved = checkpoint(stage);
  function start() {
    const keys = pick([['x'], ['y'], ['x', 'y'], ['z']]);
    const props = () => Object.fromEntries(keys.map((key) => [key, whole(0, 99)]));
    const make = pick([from, from, to, by, (...rest) => fromTo(props(), ...rest)]);
    const action = make(props(), pick([0, 0.05, 0.1, 0.6]), pick(['linear', 'backOut']));
    handles.push(stage.play(target, action, pick([undefined, { keep: true }, { onUpdate }])));
    if (unfolds && make !== to) handles.at(-1).root.unfold?.();
  }
  const withLive = (work) => () => {
    const handle = pick(handles);
    if (handle?.isLive) work(handle);
  };
  const doings = [
    start,
    ...[1, 1, 4, 20].map((ticks) => () => run(stage, ticks)),
    ...['pause', 'resume', 'cancel', 'finish'].map((name) => withLive((handle) => handle[name]())),
    withLive((handle) => handle.seek(pick([0, 0.03, 1]))),
    withLive((handle) => (handle.speed = pick([-1, 0, 2]))),
    () => (saved = checkpoint(stage)),
    () => rollback(stage, saved),
  ];
  start();
  return Array.from({ length: 25 }, () => (pick(doings)(), [{ ...target }, checksum(stage)]));
}

test('as a row it gives the values and checksums that it gives in full', () => {
  for (let seed = 0; seed < runs({ quick: 150, long: 5000 }); seed++)
    expect(play(seed, false), `seed ${seed}`).toEqual(play(seed, true));
});
