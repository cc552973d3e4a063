import {
  Actor,
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  defineMoves,
  emit,
  flipbook,
  frames,
  release,
  repeat,
  restore,
  rollback,
  sequence,
  snapshot,
  to,
  wait,
  withTarget,
} from 'cueframe';
import { mountTimeline, record } from 'cueframe/inspector';
import { describe, expect, test, vi } from 'vitest';
import { expectRefusal, isFreed, run } from '../support.js';

const after = (count, ...steps) => sequence(wait(frames(count)), ...steps);
const moves = defineMoves({
  idle: { action: repeat(wait(1)) },
  attack: { action: after(12, emit('hit'), wait(frames(8))), priority: 1, bufferFrames: 5 },
  cast: { action: after(13, emit('spell')), priority: 1 },
  hurt: { action: after(18), priority: 2 },
});

function duel(options) {
  const stage = new Stage();
  const hero = new Actor(stage, {}, { moves, rest: 'idle' });
  const monster = new Actor(stage, {}, { moves, rest: 'idle' });
  stage.on('hit', () => monster.play('hurt'));
  hero.play('attack');
  monster.play('cast');
  const names = { hero: hero.target, monster: monster.target };
  return { stage, hero, monster, names, trace: record(stage, { names, ...options }) };
}

function scene(options) {
  const errors = [];
  const stage = new Stage({ onError: (error) => errors.push(error) });
  const names = { door: { x: 0, y: 0, scale: { x: 1 }, image: '' }, key: { x: 0 } };
  return { stage, errors, ...names, trace: record(stage, { names, ...options }) };
}

const lines = (trace) =>
  String(trace)
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '));

describe('what happened, and by what', () => {
  test('a hit that cancels a spell is traced from the event to the move', () => {
    const { stage, trace } = duel();
    run(stage, 20);
    expect(trace.entries).toEqual([
      { frame: 12, target: 'hero', kind: 'fired', name: 'hit', by: 'attack' },
      { frame: 12, target: 'monster', kind: 'cancelled', name: 'cast', by: 'hurt' },
      { frame: 12, target: 'monster', kind: 'started', name: 'hurt', by: "hero's hit" },
      { frame: 20, target: 'hero', kind: 'finished', name: 'attack' },
      { frame: 20, target: 'hero', kind: 'started', name: 'idle' },
    ]);
  });

  test('a refusal names the move in the way, once for a held key', () => {
    const { stage, hero, trace } = duel();
    stage.onTick((frame) => frame !== 5 && hero.play('cast'));
    run(stage, 10);
    expect(lines(trace)).toEqual([
      '1 hero refused cast by attack (priority)',
      '6 hero refused cast by attack (priority)',
    ]);
  });

  test('a buffered request tells when it was made, or that it expired', () => {
    const { stage, hero, trace } = duel();
    hero.play('attack');
    run(stage, 17);
    hero.play('attack');
    run(stage, 3);
    expect(lines(trace)).toContain('5 hero refused attack by attack (expired)');
    expect(lines(trace).at(-1)).toBe('20 hero started attack by game code (buffered on frame 17)');
  });

  test('hit-stop is traced with its length, and is not a pause', () => {
    const { stage, hero, trace } = duel();
    stage.on('hit', () => hero.freezeFrames(4));
    run(stage, 20);
    expect(lines(trace).filter((line) => /^\d+ hero/.test(line))).toEqual([
      '12 hero fired hit by attack',
      "12 hero frozen attack by hero's hit (4 frames)",
    ]);
  });

  test.each([
    ['game code', ({ stage, hero }) => stage.cancel(hero.target)],
    ['dispose()', ({ hero }) => hero.dispose()],
    ['release()', ({ stage, hero }) => release(stage, hero.target)],
  ])('a move that is ended by %s says so', (cause, end) => {
    const game = duel();
    end(game);
    game.stage.step();
    expect(lines(game.trace)[0]).toBe(`0 hero cancelled attack by ${cause}`);
  });

  test('the cause is the innermost callback, and ends with it', () => {
    const { stage, door, key, trace } = scene();
    const idle = stage.play(door, wait(9), { id: 'idle' });
    const unlock = () => idle.cancel();
    const turn = stage.play(key, after(99, call(unlock)), { id: 'turn' });
    stage.on('knock', () => (turn.finish(), stage.play(door, wait(9), { id: 'open' })));
    stage.play(door, after(2, emit('knock')), { id: 'visit' });
    trace.clear();
    run(stage, 2);
    stage.cancel(door);
    expect(lines(trace)).toEqual([
      '2 door fired knock by visit',
      '2 key called unlock by turn',
      "2 door cancelled idle by key's turn",
      '2 key finished turn',
      "2 door started open by door's knock",
      '2 door finished visit',
      '2 door cancelled open by game code',
    ]);
  });

  test('pauses, failures and events on a borrowed target are traced', () => {
    const { stage, door, key, trace, errors } = scene();
    const group = stage.group();
    const jam = () => JSON.parse('{');
    const open = group.play(door, sequence(withTarget(key, emit('click')), call(jam)), {
      id: 'open',
    });
    group.pause();
    group.resume();
    open.speed = 2;
    stage.step();
    expect(errors).toHaveLength(1);
    expect(lines(trace).slice(1)).toEqual([
      '0 door paused open by game code (with its group)',
      '0 door resumed open by game code',
      "1 key fired click by door's open",
      '1 door called jam by open',
      expect.stringMatching(/^1 door failed open \(SyntaxError: .+\)$/),
    ]);
  });
});

describe('names', () => {
  test.each([
    ['to x y scale.x', to({ x: 1, y: 1, scale: { x: 2 } }, 1)],
    ['by x, by x', sequence(by({ x: 1 }, 1), by({ x: 1 }, 1))],
    ['flipbook, emit done', repeat(sequence(flipbook(['a'], { fps: 1 }), emit('done')))],
    ['wait, wait, wait, wait, …', sequence(Array(100_000).fill(wait(1)))],
  ])('an animation with no id is named "%s"', (name, action) => {
    const { stage, door, trace } = scene();
    stage.play(door, action);
    expect(trace.entries[0].name).toBe(name);
  });

  test('an unnamed target gets its label or class and a number, and can be named later', () => {
    const stage = new Stage();
    const trace = record(stage);
    const destroyed = {
      get label() {
        throw new Error('destroyed');
      },
    };
    const targets = [{ label: 'coin' }, new (class Mesh {})(), Object.create(null), destroyed];
    for (const target of targets) stage.play(target, wait(1));
    trace.name(destroyed, 'ghost');
    expect(trace.entries.map(({ target }) => target)).toEqual([
      'coin #1',
      'Mesh #2',
      'Object #3',
      'ghost',
    ]);
  });

  test('a target with a label is not asked for its name, which PixiJS warns of', () => {
    const { stage, trace } = scene();
    const getName = vi.fn();
    stage.play(Object.defineProperty({ label: null }, 'name', { get: getName }), wait(1));
    expect([trace.entries[0].target, getName.mock.calls]).toEqual(['Object #3', []]);
  });

  test('a name cannot break a line of the text or reach the terminal', () => {
    const { stage, door, trace } = scene();
    trace.name(door, 'a\nb');
    stage.play(door, wait(1), { id: '\u001b[2J' });
    expect(String(trace)).toBe('0  a\\u000ab  started \\u001b[2J by game code');
  });
});

describe('rollback', () => {
  test('abandoned frames stay, marked undone, and a replayed event says so', () => {
    const { stage, hero, trace } = duel();
    run(stage, 10);
    const saved = checkpoint(stage);
    for (const again of [true, false]) {
      stage.step();
      hero.play('cast');
      stage.step();
      if (again) rollback(stage, saved);
    }
    const replay = [
      '11 hero refused cast by attack (priority)',
      '12 hero fired hit by attack',
      '12 monster cancelled cast by hurt',
      "12 monster started hurt by hero's hit",
    ];
    expect(lines(trace)).toEqual([
      ...replay.map((line) => `${line} [undone]`),
      '10 rewound (from frame 12)',
      ...replay.with(1, '12 hero fired hit by attack (replayed)'),
    ]);
  });

  test("on the checkpoint's own frame, only what came after it is undone", () => {
    const { stage, door, key, trace } = scene();
    const open = stage.play(door, wait(1), { id: 'open' });
    const saved = checkpoint(stage);
    open.cancel();
    stage.play(key, wait(1), { id: 'turn' });
    rollback(stage, saved);
    expect(trace.entries.map(({ kind, undone }) => [kind, !!undone])).toEqual([
      ['started', false],
      ['cancelled', true],
      ['started', true],
      ['rewound', false],
    ]);
  });

  test('moves keep their names after a restore', () => {
    const source = duel();
    run(source.stage, 11);
    const { stage, names, trace } = duel();
    restore(stage, snapshot(source.stage, source.names), names);
    stage.step();
    expect(lines(trace)).toContain('12 monster cancelled cast by hurt');
  });
});

describe('cost', () => {
  test('the limit keeps the newest entries, and counts the rest', () => {
    const { stage, door, trace } = scene({ limit: 3 });
    stage.play(door, repeat(after(1, emit('tick'))));
    run(stage, 1000);
    expect(trace.entries.map(({ frame }) => frame)).toEqual([998, 999, 1000]);
    expect(lines(trace)[0]).toBe('(998 earlier entries dropped)');
    trace.clear();
    expect([trace.entries, trace.dropped]).toEqual([[], 0]);
  });

  test('a filtered target has no entries, but can be a cause', () => {
    const { stage, door, key, trace } = scene({ filter: (target) => 'y' in target });
    stage.play(
      key,
      call(() => stage.play(door, wait(1))),
      { id: 'turn' },
    );
    stage.step();
    expect(lines(trace)).toEqual(["1 door started wait by key's turn"]);
  });

  test('a filter that throws is reported once, and the stage plays on', () => {
    const { stage, errors } = scene({ names: {}, filter: (target) => target.tag.length > 0 });
    const target = { x: 0 };
    stage.play(target, to({ x: 6 }, frames(2)));
    run(stage, 2);
    expect([target.x, errors.length]).toEqual([6, 1]);
  });

  test('recording changes no result, and stopping leaves no observer behind', () => {
    const [watched, plain] = [duel(), duel()];
    plain.trace.stop();
    expect(plain.stage.core().observer).toBeUndefined();
    for (let frame = 0; frame < 40; frame++) {
      for (const { stage } of [watched, plain]) stage.step();
      expect(checksum(watched.stage)).toBe(checksum(plain.stage));
    }
    expect([watched.trace.entries.length, plain.trace.entries.length]).toEqual([7, 0]);
  });

  test('a trace holds no target alive, even one that is named or is the data of an event', async () => {
    const stage = new Stage();
    function play() {
      const target = { x: 0 };
      const trace = record(stage, { names: { target } });
      const actor = new Actor(stage, target, { moves, rest: 'idle' });
      actor.play('attack');
      actor.play('cast');
      stage.play(
        target,
        sequence(
          to({ x: 1 }, 0.1),
          emit('self', target),
          call(() => target),
        ),
      );
      run(stage, 30);
      actor.dispose();
      return { trace, ref: new WeakRef(target) };
    }
    const { trace, ref } = play();
    expect(await isFreed(ref)).toBe(true);
    expect(lines(trace)).toContain('6 target fired self by to x, emit self, call');
  });

  test('a stopped trace does not hold the stage alive', async () => {
    function play() {
      const { stage, trace } = duel({ filter: () => true });
      run(stage, 12);
      trace.stop();
      return { trace, ref: new WeakRef(stage.dispatcher) };
    }
    const { trace, ref } = play();
    expect(await isFreed(ref)).toBe(true);
    expect(trace.entries).toHaveLength(3);
  });
});

test.each([
  [() => record({}), 'record(): stage must be a Stage'],
  [(stage) => record(stage, { limit: 0 }), 'record(): limit must be'],
  [(stage) => record(stage, { limit: 1.5 }), 'record(): limit must be a whole number'],
  [(stage) => record(stage, { names: { hero: 3 } }), 'names.hero must be an object, not 3'],
  [(stage) => record(stage, { filter: true }), 'filter must be a function'],
  [() => mountTimeline({}, record(new Stage())), 'mountTimeline() needs a page'],
])('bad input is refused by name, and nothing is left recording (%#)', (misuse, message) => {
  const stage = new Stage();
  expectRefusal(() => misuse(stage), message);
  expect(stage.core().observer).toBeUndefined();
});
