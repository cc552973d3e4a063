import {
  Actor,
  Stage,
  by,
  call,
  checkpoint,
  defer,
  defineMoves,
  emit,
  follow,
  frames,
  label,
  race,
  recycle,
  repeat,
  rollback,
  scrub,
  sequence,
  timeline,
  to,
  until,
  wait,
} from 'cueframe';
import { record } from 'cueframe/inspector';
import { expect, test } from 'vitest';
import { layOut } from '../../src/inspector/layout.js';
import { seeds } from '../depth.js';
import { WaitingScene } from '../saving/waiting-scene.js';
import { run } from '../support.js';

function watch() {
  const stage = new Stage({ onError() {} });
  const hero = { x: 0, y: 0 };
  const trace = record(stage, { names: { hero, stage } });
  const lines = () => String(trace).replace(/ +/g, ' ').replace(/^ /gm, '').split('\n');
  return { stage, hero, trace, lines };
}

function barsOfHolds({ journal }) {
  const { lanes } = layOut(journal, { from: 0, to: journal.lastFrame });
  const bars = lanes.flatMap(({ rows }) => rows.flat()).filter(({ span }) => span.hold);
  return bars.map(({ span, from, to }) => `${span.name} ${from}-${to} ${span.end?.kind}`);
}

test('a trace tells what each hold waits for, and what ended it', () => {
  const { stage, hero, lines } = watch();
  const isHigh = ({ y }) => y > 0;
  const charge = race(until('release', { own: true }), until('hit'));
  stage.play(hero, sequence(charge, until(isHigh), until('next'), emit('end')), { id: 'leap' });
  run(stage, 3);
  stage.emit('release', undefined, { target: hero });
  hero.y = 1;
  run(stage, 2);
  stage.find('leap').finish();
  expect(lines()).toEqual([
    '0 hero started leap by game code',
    '0 hero held until own release by leap',
    '0 hero held until hit by leap',
    '3 hero fired release',
    "3 hero passed until own release by hero's release",
    '3 hero dropped until hit',
    '3 hero held until isHigh by leap',
    '4 hero passed until isHigh',
    '4 hero held until next by leap',
    '5 hero passed until next by finish()',
    '5 hero fired end by leap (skipped)',
    '5 hero finished leap',
  ]);
});

test('an animation with no id is named by its holds, followers and scrubs', () => {
  const { stage, hero, trace } = watch();
  stage.play(
    hero,
    timeline(
      label('start'),
      until((it) => it.x > 9),
      defer(() => wait(1)),
    ),
  );
  stage.play(hero, follow({ x: 1, y: 1 }, ['x', 'y'], { halfLife: 1 }));
  stage.play(hero, scrub(by({ y: 1 }, 1), 'x'));
  const started = trace.entries.filter(({ kind }) => kind === 'started');
  expect(started.map(({ name }) => name)).toEqual([
    'until (it) => it.x > 9, defer',
    'follow x y',
    'scrub x, by y',
  ]);
});

test('a takeover is one entry, with its properties and the animation that lost them', () => {
  const { stage, hero, lines } = watch();
  stage.play(hero, to({ x: 9, y: 9 }, 1), { id: 'walk' });
  run(stage, 2);
  stage.play(hero, follow({ x: 1, y: 1 }, ['x', 'y'], { halfLife: 1 }), { id: 'chase' });
  run(stage, 2);
  stage.play(hero, to({ y: 0 }, 1), { id: 'fall' });
  stage.step();
  rollback(stage, checkpoint(stage));
  stage.step();
  expect(lines().filter((line) => line.includes('took'))).toEqual([
    '3 hero took x y by chase (from walk)',
    '5 hero took y by fall (from chase)',
  ]);
});

test.each([
  [new TypeError('no sword'), 'TypeError: no sword'],
  ['oops', 'oops'],
  [Object.create(null), 'an object'],
])('a failure comes with its error (%#)', (thrown, detail) => {
  const { stage, hero, trace } = watch();
  stage.play(
    hero,
    call(() => {
      throw thrown;
    }),
  );
  stage.play(hero, wait(frames(2)));
  run(stage, 2);
  expect(trace.entries.slice(-2).map(({ kind, detail }) => [kind, detail])).toEqual([
    ['failed', detail],
    ['finished', undefined],
  ]);
});

test('so does a move that does not fit its target', () => {
  const { stage, hero, trace } = watch();
  const moves = defineMoves({
    idle: { action: repeat(wait(1)) },
    fade: { action: to({ y: 0 }, 1), priority: 1 },
  });
  const actor = new Actor(stage, hero, { moves, rest: 'idle' });
  delete hero.y;
  actor.play('fade');
  expect(trace.entries.find(({ kind }) => kind === 'failed').detail).toMatch(/"y" is not/);
});

test('recycle is named as a cause, and a hold ends with its animation', () => {
  const { stage, hero, trace, lines } = watch();
  stage.play(hero, until('go'));
  run(stage, 2);
  recycle(stage, hero);
  run(stage, 2);
  expect(lines().at(-1)).toBe('2 hero cancelled until go by recycle()');
  expect(barsOfHolds(trace)).toEqual(['until go 0-2 dropped']);
});

test('a hold is drawn though it began before the recording, or its entry has been forgotten', () => {
  const stage = new Stage();
  stage.play({}, until('go'));
  run(stage, 2);
  const trace = record(stage);
  stage.play({}, until('stop'));
  trace.clear();
  run(stage, 3);
  expect(barsOfHolds(trace)).toEqual(['until go 2-5 undefined', 'until stop 2-5 undefined']);
});

test('a rollback takes up the bar of the hold that it arms again, and forgets later ones', () => {
  const { stage, hero, trace, lines } = watch();
  stage.play(hero, repeat(until('go')), { id: 'menu' });
  run(stage, 2);
  stage.emit('go');
  run(stage, 2);
  const saved = checkpoint(stage);
  stage.emit('go');
  run(stage, 2);
  rollback(stage, saved);
  run(stage, 3);
  expect(barsOfHolds(trace)).toEqual(['until go 0-2 passed', 'until go 2-7 undefined']);
  expect(lines().slice(-3)).toEqual([
    "4 hero passed until go by stage's go [undone]",
    '4 hero held until go by menu [undone]',
    '4 rewound (from frame 6)',
  ]);
});

const SEEDS = seeds({ quick: 1, long: 3 }).map((seed) => seed + 1);

test.each(SEEDS)('recording changes nothing in random scene %i, and ends each hold', (seed) => {
  const [plain, watched] = [0, 1].map(() => new WaitingScene(seed, { closures: true }));
  const { stage } = watched;
  const trace = record(stage);
  for (let frame = 0; frame < 40; frame++) {
    const [moment, objects] = [checkpoint(stage), watched.saveObjects()];
    watched.tick('wrong');
    rollback(stage, moment);
    watched.loadObjects(objects);
    expect(watched.tick()).toBe(plain.tick());
  }
  expect(trace.entries.some(({ kind }) => kind === 'held')).toBe(true);
  const listening = stage
    .core()
    .roster.live()
    .flatMap(({ root }) => {
      const holds = [];
      root.visit((run) => run.isHolding && holds.push(run));
      return holds;
    });
  expect([...trace.journal.open].filter(({ hold }) => hold)).toHaveLength(listening.length);
});
