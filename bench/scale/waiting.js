// What holds cost while they wait, and how followers, scrubs and `recycle` grow.
import { Stage, by, follow, recycle, scrub, sequence, stagger, to, until } from 'cueframe';
import { cpuMilliseconds } from '../meters.js';
import { figure, printTable } from '../report.js';
import { goal, list, point, victim } from '../workload.js';

const HOLDS = 100_000;
const LONG = 999;
/** Larger work fits the caches less well. Work that grows too fast would be ten times the ideal. */
const SLACK = 2;

/** Nanoseconds of processor time: by the wall clock, a busy machine slows long work more than short. */
function cpuTime(work) {
  const start = cpuMilliseconds();
  work();
  return (cpuMilliseconds() - start) * 1e6;
}

function check(isRight, what) {
  if (!isRight) throw new Error(`${what} did not do as they should.`);
}

/** A stage on which each of `count` doors waits for its own event. */
function doorsWaiting(count) {
  const stage = new Stage();
  const doors = list(count, point);
  const opening = sequence(until('open', { own: true }), to({ x: 60 }, 1));
  for (const door of doors) stage.play(door, opening);
  stage.step();
  return { stage, doors };
}

/** Each round opens other doors, scattered among the rest. */
function eventTimer({ stage, doors }) {
  const batch = 1000;
  let opened = 0;
  return () => {
    const chosen = list(batch, () => doors[victim(opened++, doors.length)]);
    const { size } = stage;
    const time = cpuTime(() => {
      for (const target of chosen) stage.emit('open', undefined, { target });
    });
    for (let frame = 0; frame < 60; frame++) stage.step();
    check(stage.size === size - batch && chosen.every(({ x }) => x === 60), 'The doors');
    return time / batch;
  };
}

function tickTimer(stage, ticks) {
  const run = () => {
    for (let tick = 0; tick < ticks; tick++) stage.step();
  };
  return () => cpuTime(run) / ticks;
}

/** Each segment follows the one before, and the tail was started first. */
function snake(count) {
  const stage = new Stage();
  const segments = list(count + 1, () => ({ x: 0, y: 0 }));
  for (let i = count; i > 0; i--)
    stage.play(segments[i], follow(segments[i - 1], ['x', 'y'], { halfLife: 0, offset: 1 }));
  stage.play(segments[0], by({ x: LONG }, LONG));
  stage.step();
  check(Math.abs(segments[count].x - segments[0].x - count) < 1e-6, 'The followers');
  return tickTimer(stage, 100_000 / count);
}

function wheels(count) {
  const stage = new Stage();
  const all = list(count, () => ({ distance: 0, angle: 0 }));
  const turning = scrub(by({ angle: 360 }, 1), 'distance');
  for (const wheel of all) {
    stage.play(wheel, by({ distance: LONG }, LONG));
    stage.play(wheel, turning);
  }
  stage.step();
  check(Math.abs(all.at(-1).angle - 6) < 1e-6, 'The scrubs');
  return tickTimer(stage, 100_000 / count);
}

/** Each bullet has a tween of its own, and a share of one stagger. */
const pool = (count) => () => {
  const stage = new Stage();
  const bullets = list(count, () => ({ ...point(), glow: 0 }));
  stage.play(bullets, stagger(bullets, to({ glow: 1 }, LONG), 0));
  bullets.forEach((bullet, i) => stage.play(bullet, to(goal(i), LONG)));
  stage.step();
  globalThis.gc();
  const time = cpuTime(() => bullets.forEach((bullet) => recycle(stage, bullet)));
  const { glow } = bullets.at(-1);
  stage.step();
  check(stage.size === 1 && bullets.at(-1).glow === glow, 'The recycled bullets');
  return time;
};

/** Two timers, run in turn, each at its best. They give nanoseconds, and `ideal` is the ratio of their times. */
function compare(name, sizes, makeTimer, ideal) {
  const timers = sizes.map(makeTimer);
  const rounds = list(9, () => timers.map((time) => time())).slice(2);
  const [small, large] = [0, 1].map((at) => Math.min(...rounds.map((round) => round[at])));
  const ratio = large / small;
  const aim = `about ${ideal}×${ratio > SLACK * ideal ? ' MISSED' : ''}`;
  return [
    name,
    sizes.map(figure).join(' and '),
    figure(small),
    figure(large),
    `${figure(ratio)}×`,
    aim,
  ];
}

export function waiting() {
  const idleTick = (count) => tickTimer(doorsWaiting(count).stage, 20_000);
  const oneEvent = (count) => eventTimer(doorsWaiting(count));
  const rows = [
    compare('a tick, with n holds waiting', [0, HOLDS], idleTick, 1),
    compare('one own event, among n holds', [HOLDS / 10, HOLDS], oneEvent, 1),
    compare('a tick of n followers in a chain', [1000, 10_000], snake, 10),
    // Neither of these fits the caches, as the smaller chain above does.
    compare('a tick of n followers in a chain', [10_000, 100_000], snake, 10),
    compare('a tick of n scrubs', [1000, 10_000], wheels, 10),
    compare('recycling all n of a stagger', [1000, 10_000], pool, 10),
  ];
  const head = ['work', 'n', 'smaller, ns', 'larger, ns', 'ratio', 'aim'];
  printTable('Holds, followers, scrubs and pools', head, rows);
}
