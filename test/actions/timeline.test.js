import {
  Stage,
  at,
  by,
  call,
  checksum,
  defer,
  emit,
  ensure,
  frames,
  from,
  label,
  race,
  repeat,
  restore,
  reverse,
  sequence,
  set,
  snapshot,
  speed,
  timeline,
  to,
  until,
  wait,
} from 'cueframe';
import fc from 'fast-check';
import { gsap } from 'gsap';
import { afterAll, expect, test } from 'vitest';
import { runs } from '../depth.js';
import { expectRefusal, run } from '../support.js';

afterAll(() => gsap.ticker.sleep());

const slide = (key) => to({ [key]: 60 }, 1);

function setUp(action) {
  const stage = new Stage();
  const target = { x: 0, y: 0, z: 0 };
  return { stage, target, animation: stage.play(target, action, { id: 'it' }) };
}

const tenths = fc.integer({ min: 0, max: 12 }).map((count) => count / 10);
const withAmount = (...prefixes) =>
  fc.tuple(fc.constantFrom(...prefixes), tenths).map((parts) => parts.join(''));
const position = fc.oneof(
  fc.constantFrom(
    undefined,
    undefined,
    '<',
    '>',
    'mark',
    '-=50%',
    '<50%',
    '>-25%',
    '<+=50%',
    'mark+=50%',
  ),
  tenths,
  withAmount('+=', '-=', '<', '>', '<-', '>-', '<+=', '<-=', '>+=', '>-=', 'mark+=', 'mark-='),
);
const entries = fc.array(
  fc.record({
    position,
    seconds: fc.oneof({ arbitrary: tenths, weight: 3 }, fc.constant('label')),
  }),
  { minLength: 1, maxLength: 8 },
);

/** The same entries on both libraries. "mark" stands for the newest label. */
function buildBoth(list) {
  const ours = [label('l0')];
  const theirs = gsap
    .timeline({ paused: true, defaults: { ease: 'none', immediateRender: false } })
    .addLabel('l0');
  const values = Object.fromEntries(list.map((_, index) => [`p${index}`, 0]));
  const theirTarget = { ...values };
  const starts = [];
  let newest = 'l0';
  list.forEach(({ seconds, position: given }, index) => {
    const isLabel = seconds === 'label';
    // A label has no duration to take a share of.
    if (isLabel && String(given).includes('%')) given = undefined;
    const position = typeof given === 'string' ? given.replace('mark', newest) : given;
    const entry = isLabel ? label((newest = `l${index + 1}`)) : to({ [`p${index}`]: 100 }, seconds);
    ours.push(position === undefined ? entry : at(position, entry));
    const asked = { before: theirs.getChildren()[0]?.startTime(), first: theirs.getChildren()[0] };
    if (isLabel) starts.push(theirs.addLabel(newest, position).labels[newest]);
    else
      starts.push(
        theirs
          .to(theirTarget, { [`p${index}`]: 100, duration: seconds }, position)
          .recent()
          .startTime(),
      );
    theirs.duration();
    if (asked.first && asked.first.startTime() !== asked.before) starts.push(-1);
  });
  // GSAP adds seconds as they are, so a start at 0 can come out a hair below it.
  return { ours, theirs, values, theirTarget, isTooEarly: starts.some((start) => start < -1e-9) };
}

test('random timelines agree with GSAP, in length, in values and at their labels', () => {
  let compared = 0;
  const property = fc.property(entries, (list) => {
    const { ours, theirs, values, theirTarget, isTooEarly } = buildBoth(list);
    // GSAP shifts everything to make room.
    if (isTooEarly) return expectRefusal(() => timeline(ours), /before the timeline's start/);
    const action = timeline(ours);
    expect(action.duration).toBeCloseTo(theirs.duration(), 5);
    const target = { ...values };
    const animation = new Stage().play(target, action);
    for (let time = 0.013; time < action.duration + 0.2; time += 0.17) {
      animation.seek(time);
      theirs.seek(time + 1e-7);
      if (action.duration > 0)
        for (const key in values) expect(target[key]).toBeCloseTo(theirTarget[key], 1);
    }
    for (const [name, time] of Object.entries(theirs.labels)) {
      animation.seek(name);
      expect(animation.time).toBeCloseTo(Math.min(time, action.duration), 5);
    }
    compared++;
  });
  const numRuns = runs({ quick: 100, long: 600 });
  fc.assert(property, { seed: 14, numRuns });
  expect(compared).toBeGreaterThan(numRuns / 3);
});

test('without positions it is a sequence, and only what nothing comes before opens it', () => {
  const opened = setUp(
    timeline(label('start'), from({ x: 9 }, 1), at(0, from({ y: 9 }, 1)), from({ z: 9 }, 1)),
  );
  expect(opened.target).toEqual({ x: 9, y: 9, z: 0 });
  const { stage, target } = setUp(timeline(set({ x: 60 }), from({ x: 0 }, 1)));
  stage.step();
  expect(target.x).toBe(1);
});

test('calls of one instant run in the order listed', () => {
  const log = [];
  const note = (name) => call(() => log.push(name));
  const { stage } = setUp(
    timeline(
      at(1, note('a')),
      at(0, wait(2)),
      at(1, note('b')),
      at(0, note('first')),
      at(1, note('c')),
    ),
  );
  stage.step(2);
  expect(log).toEqual(['first', 'a', 'b', 'c']);
});

test("what comes after a hold is placed from the hold's end, while what came before plays on", () => {
  const { stage, target } = setUp(
    timeline(to({ x: 600 }, 10), at('<', until('go')), slide('y'), at(frames(5), slide('z'))),
  );
  run(stage, 10);
  stage.emit('go');
  run(stage, 7);
  expect(target).toEqual({ x: 17, y: 7, z: 2 });
});

test('a position before a hold ends, or before the start, is refused', () => {
  for (const position of ['<', '-=0.1', '>-0.1', 'early', 'early+=9']) {
    expectRefusal(
      () => timeline(label('early'), slide('x'), until('go'), at(position, slide('y'))),
      /item 3: the position ".*" is before the end of the hold/,
    );
  }
  expectRefusal(() => timeline(slide('x'), at('-=2', slide('y'))), /before the timeline's start/);
  expectRefusal(() => at(-1, slide('y')), /before the timeline's start/);
});

test('a dialogue may have any number of holds', () => {
  const lines = Array.from({ length: 1000 }, (_, index) => [
    label(`line ${index}`),
    by({ x: 1 }, 1),
    at('<', by({ y: 1 }, 1)),
    until('next'),
  ]);
  const { target, animation } = setUp(timeline(lines.flat()));
  animation.finish();
  expect(target).toEqual({ x: 1000, y: 1000, z: 0 });
});

test('after an endless action, an entry needs a position', () => {
  expectRefusal(
    () => timeline(repeat(wait(1)), slide('x')),
    /item 1 would come after an endless action/,
  );
  const { stage, target } = setUp(timeline(repeat(wait(1)), at('<', slide('x'))));
  stage.step();
  expect(target.x).toBe(1);
});

test('seek finds a label wherever its timeline stands', () => {
  const intro = timeline(slide('x'), label('ready'), slide('y'));
  for (const [action, seconds] of [
    [intro, 1],
    [
      sequence(
        wait(2),
        speed(
          ensure(intro, () => {}),
          2,
        ),
        wait(9),
      ),
      2.5,
    ],
    [
      sequence(
        defer(() => wait(3)),
        intro,
      ),
      4,
    ],
    [timeline(wait(1), at('+=1', intro)), 3],
  ]) {
    const { animation, target } = setUp(action);
    for (const before of [0, 99]) {
      animation.seek(before);
      animation.seek('ready');
      expect([animation.time, target.x, target.y]).toEqual([seconds, 60, 0]);
    }
  }
});

test('a label after a hold is reached only once the hold is passed', () => {
  const { stage, animation, target } = setUp(
    timeline(slide('x'), until('go'), slide('y'), label('late'), slide('z')),
  );
  animation.seek('late');
  expect([animation.time, target.x, target.y]).toEqual([1, 60, 0]);
  run(stage, 30);
  stage.emit('go');
  animation.seek('late');
  expect([animation.time, target.y, target.z]).toEqual([2.5, 60, 0]);
});

test('mistakes are refused by name', () => {
  expectRefusal(
    () => setUp(timeline(label('ready'))).animation.seek('redy'),
    /no label "redy".*"ready"/,
  );
  expectRefusal(() => timeline(label('ready'), at('redy+=1', wait(1))), /no label "redy".*"ready"/);
  expectRefusal(() => timeline(label('a'), label('a')), /already a label "a"/);
  expectRefusal(() => timeline(wait(1), 'ready'), /item 1 must be an action/);
  expectRefusal(() => sequence(label('a')), /must be an action/);
  for (const name of ['', '<', '1.5', 'a+=1']) expectRefusal(() => label(name), /cannot be a name/);
  for (const position of ['', '+=', '+=x', '<x', '<1+=2', NaN, null])
    expectRefusal(() => at(position, wait(1)), /at\(\): position/);
});

test('it can be reversed', () => {
  const { stage, target } = setUp(
    reverse(timeline(by({ x: 60 }, 1), label('a'), at('-=0.5', by({ y: 60 }, 1)))),
  );
  run(stage, 45);
  expect(target).toEqual({ x: -15, y: -45, z: 0 });
});

test('a snapshot holds it as it was written, labels included', () => {
  const { stage, target } = setUp(
    timeline(
      slide('x'),
      at('-=0.5', label('half')),
      at('half', slide('y')),
      until('go'),
      emit('end'),
    ),
  );
  run(stage, 45);
  const text = snapshot(stage, { target });
  expect(JSON.parse(text).actions[0].entries[1]).toEqual({
    $: 'at',
    position: '-=0.5',
    entry: { $: 'label', name: 'half' },
  });
  const copy = new Stage();
  restore(copy, text, { target });
  expect(checksum(copy)).toBe(checksum(stage));
  copy.find('it').seek('half');
  expect(target).toEqual({ x: 30, y: 0, z: 0 });
});

test('a label beside a hold does not keep it, or the next, from listening at once', () => {
  const talk = timeline(label('one'), until('a'), label('two'), until('b'), label('end'));
  const { stage, target } = setUp(sequence(talk, until('c'), slide('x')));
  for (const name of 'abc') stage.emit(name);
  stage.step();
  expect(target.x).toBe(1);
});

test('a seek reaches a label beyond a hold that a race would outrun', () => {
  const pause = race(until('skip'), wait(2));
  const { animation } = setUp(timeline(pause, slide('x'), label('there'), slide('y')));
  animation.seek('there');
  expect(animation.time).toBe(3);
});
