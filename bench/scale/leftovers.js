// Habits that must leave nothing behind, in the heap or in the work of a checkpoint.
import { Stage, checkpoint, spring, to } from 'cueframe';
import { liveBytes, timeOnce } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { goal, list, point } from '../workload.js';

/** One on each frame for ten minutes. */
const TIMES = 36_000;
const BATCHES = 10;

const WHEEL_FRAMES = 4096;

/** What a weak reference points to is kept until the task ends, and finalizers run later still. */
async function settledBytes() {
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    globalThis.gc();
  }
  return liveBytes();
}

/** The best of several rounds: code that has not run for a while must be compiled again. */
function timeCheckpoint(stage) {
  const timeOne = () => (stage.step(), timeOnce(() => checkpoint(stage)));
  return Math.min(...list(10, () => median(list(2000, timeOne))));
}

function playIn(stage, options) {
  const group = stage.group(options);
  group.play(point(), to(goal(0), 1));
  return group;
}

const HABITS = {
  'groups slowed, then cancelled'(stage) {
    const group = playIn(stage);
    group.speed = 0.5;
    stage.step();
    group.cancel();
  },
  'groups paused, then cancelled'(stage) {
    const group = playIn(stage);
    group.pause();
    stage.step();
    group.cancel();
  },
  'groups named, then disposed'(stage, i) {
    const group = playIn(stage, { id: `wave ${i}` });
    stage.step();
    group.dispose();
  },
  'event names, listened to and left'(stage, i) {
    const unsubscribe = stage.on(`door ${i} opened`, () => {});
    stage.step();
    unsubscribe();
  },
};

async function measureHabit(habit, times) {
  const stage = new Stage();
  for (let i = 0; i < 100; i++) stage.play(point(), to(goal(i), 9999));
  // The stage makes each of its timing wheel's 4,096 lists when it first needs it, and keeps it.
  for (let i = 0; i < WHEEL_FRAMES; i++) {
    stage.play(point(), to(goal(0), 0.05));
    stage.step();
  }
  const timeBefore = timeCheckpoint(stage);
  // A weak table keeps the room that it once needed. What leaks would grow with every batch.
  const bytesBefore = await settledBytes();
  const gains = [];
  for (let batch = 0; batch < BATCHES; batch++) {
    for (let i = 0; i < times; i++) habit(stage, batch * times + i);
    gains.push((await settledBytes()) - bytesBefore);
  }
  const timeAfter = timeCheckpoint(stage);
  const figures = [gains[0], gains.at(-1), timeBefore, timeAfter].map((amount) =>
    figure(amount / 1000),
  );
  return [...figures, `${figure(timeAfter / timeBefore)}×`];
}

export async function leftovers() {
  for (const habit of Object.values(HABITS)) await measureHabit(habit, 5000);
  const rows = [];
  for (const [name, habit] of Object.entries(HABITS))
    rows.push([name, ...(await measureHabit(habit, TIMES))]);
  const head = [
    'dropped',
    'heap gained, kB',
    `after ${BATCHES} times as many, kB`,
    'checkpoint before, µs',
    'after, µs',
    'ratio',
  ];
  printTable(
    `After ${figure(TIMES)} of each, beside 100 tweens (aim: no gain, and 1×)`,
    head,
    rows,
  );
}

/** The default spring settles in about a second, so the lone one is damped less, to last. */
const FOLLOWING = {
  once: (frame, i) => frame === 0 && spring(goal(i), { damping: 0.5 }),
  anew: (frame, i) => spring(goal(i + frame)),
  // It takes ten times as long to settle, so ten times as many are left behind.
  softAnew: (frame, i) => spring(goal(i + frame), { stiffness: 1.7, damping: 2.6 }),
};

/** For each object: animations, bytes, and nanoseconds of a tick and of a checkpoint. */
async function measureSprings(springAt, size) {
  const stage = new Stage();
  const objects = list(size, point);
  const bytesBefore = await settledBytes();
  let frame = 0;
  function timeTick() {
    objects.forEach((object, i) => {
      const action = springAt(frame, i);
      if (action) stage.play(object, action);
    });
    frame++;
    return timeOnce(() => stage.step());
  }
  // Long enough for any pile to reach its full height.
  while (frame < 600) timeTick();
  const ticks = list(90, timeTick);
  const bytes = (await settledBytes()) - bytesBefore;
  const checkpoints = list(30, () => (timeTick(), timeOnce(() => checkpoint(stage))));
  return [stage.size, bytes, median(ticks), median(checkpoints)].map((total) => total / size);
}

export async function springs() {
  for (const springAt of Object.values(FOLLOWING)) await measureSprings(springAt, 20);
  const columns = [];
  for (const springAt of Object.values(FOLLOWING))
    columns.push(await measureSprings(springAt, 300));
  const rows = ['animations', 'bytes held', 'tick, ns', 'checkpoint, ns'].map((name, at) => [
    name,
    ...columns.map((column) => figure(column[at])),
  ]);
  const head = ['per object', 'one spring', 'a new one on each frame', 'the same, but slower'];
  printTable('Springs on 300 objects', head, rows);
}
