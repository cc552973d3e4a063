// Work that a careless engine does in quadratic time, at one size and at ten times that size.
import { Stage, release, shake, stagger, to } from 'cueframe';
import { timeMean, timeOnce } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { goal, list, point } from '../workload.js';

const LONG = 999;
/** Larger work fits the caches less well. Quadratic work would be ten times the ideal. */
const SLACK = 2;

/** Only the releases are timed: moving the staggers rightly costs more when there are more. */
function releaseBullets(staggers) {
  const stage = new Stage();
  for (let i = 0; i < staggers; i++) {
    const squad = list(10, point);
    stage.play(squad, stagger(squad, to(goal(i), LONG), 0.01));
  }
  const volleys = list(20, () => list(20, point));
  for (const bullet of volleys.flat()) stage.play(bullet, to(goal(0), LONG));
  for (let frame = 0; frame < 10; frame++) stage.step();
  const releaseAll = (bullets) => bullets.forEach((bullet) => release(stage, bullet));
  return median(volleys.map((bullets) => timeOnce(() => releaseAll(bullets))));
}

function shakeCamera(shakes) {
  const stage = new Stage();
  const camera = point();
  for (let seed = 0; seed < shakes; seed++)
    stage.play(camera, shake({ x: 6, y: 4 }, LONG, { seed }));
  // The same amount of work at either size, so that the compiler has settled in both.
  return timeMean(() => stage.step(), 60_000 / shakes);
}

/**
 * The mean time of work that builds something, done on enough stages at once for their sizes to add up
 * to `total`. Else the smaller would die in the collector's nursery, and only the larger
 * would pay for being kept. `setUp(size)` gives the `steps` to time, and perhaps a `check`.
 */
function sideBySide(setUp, total) {
  return (size) => {
    const cases = list(total / size, () => setUp(size));
    const time = timeOnce(() => {
      for (const at of cases[0].steps.keys()) for (const { steps } of cases) steps[at]();
    });
    for (const { check } of cases) check?.();
    return time / cases.length;
  };
}

/** `start` must take every element from 0.5 to 60.5 in a second. */
function beginOnArray(length, start) {
  const stage = new Stage();
  const heights = list(length, () => 0.5);
  return {
    steps: [() => start(stage, heights), () => stage.step()],
    check() {
      if (!heights.every((height) => Math.abs(height - 1.5) < 1e-9))
        throw new Error('An element of the array did not move as it should.');
    },
  };
}

function beginOneTween(length) {
  const goals = Object.fromEntries(list(length, (i) => [i, 60.5]));
  return beginOnArray(length, (stage, heights) => stage.play(heights, to(goals, 1)));
}

function beginSeparateTweens(length) {
  const goals = list(length, (i) => ({ [i]: 60.5 }));
  return beginOnArray(length, (stage, heights) => {
    for (const props of goals) stage.play(heights, to(props, 1));
  });
}

/** Builds them with a tween in each, then slows, pauses, resumes and cancels the outermost. */
function nestGroups(depth) {
  const stage = new Stage();
  const outermost = stage.group();
  function build() {
    for (let level = 0, group = outermost; level < depth; level++, group = group.group())
      group.play(point(), to(goal(level), LONG));
  }
  const changes = [
    build,
    () => (outermost.speed = 0.5),
    () => outermost.pause(),
    () => outermost.resume(),
    () => outermost.cancel(),
  ];
  return { steps: changes.flatMap((change) => [change, () => stage.step()]) };
}

/** `time(size)` gives nanoseconds. `ideal` is the ratio of the two sizes' times. */
const CASES = [
  { name: 'releasing 20 bullets, beside n staggers', time: releaseBullets, size: 200, ideal: 1 },
  { name: 'a frame of n shakes on one camera', time: shakeCamera, size: 30, ideal: 10 },
  {
    name: 'beginning one tween over n elements',
    time: sideBySide(beginOneTween, 30_000),
    size: 3000,
    ideal: 10,
  },
  {
    name: 'beginning n tweens on one object',
    time: sideBySide(beginSeparateTweens, 30_000),
    size: 3000,
    ideal: 10,
  },
  { name: 'groups nested n deep', time: sideBySide(nestGroups, 2000), size: 200, ideal: 10 },
];

export function growth() {
  const rows = CASES.map(({ name, time, size, ideal }) => {
    const sizes = [size, 10 * size];
    for (let round = 0; round < 3; round++) time(size);
    time(10 * size);
    const rounds = list(5, () => sizes.map((n) => time(n)));
    const [small, large] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
    const ratio = large / small;
    return [
      name,
      sizes.map(figure).join(' and '),
      figure(small / 1000),
      figure(large / 1000),
      `${figure(ratio)}×`,
      `about ${ideal}×${ratio > SLACK * ideal ? ' MISSED' : ''}`,
    ];
  });
  const head = ['work', 'n', 'smaller, µs', 'larger, µs', 'ratio', 'aim'];
  printTable('At ten times the size', head, rows);
}
