import { Stage, bezier, catmullRom, shake, spring, to } from 'cueframe';
import { timeMean } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { goal, list, point } from '../workload.js';

const SIZE = 1e4;
const MOST_TIMES_A_TWEEN = 5;
/** Longer than the frames that are run. */
const DURATION = 10;

const waypoints = (i, count) => list(count, (k) => goal(i + k * k * 37));
const atConstantSpeed = (i) =>
  catmullRom(waypoints(i, 6), DURATION, { easing: 'quadOut', constantSpeed: true });
const sharedPaths = list(20, atConstantSpeed);
const ACTIONS = {
  to: (i) => to(goal(i), DURATION, 'quadOut'),
  // So little damping that it does not settle while it is timed.
  spring: (i) => spring(goal(i), { damping: 0.5 }),
  shake: (i) => shake({ x: 6, y: 4 }, DURATION, { seed: i }),
  bezier: (i) => bezier(waypoints(i, 4), DURATION, { easing: 'quadOut' }),
  'catmullRom, constantSpeed': atConstantSpeed,
  'the same, with 20 paths shared': (i) => sharedPaths[i % sharedPaths.length],
};

export function motions() {
  const stages = Object.values(ACTIONS).map((makeAction) => {
    const stage = new Stage();
    for (let i = 0; i < SIZE; i++) stage.play(point(), makeAction(i));
    return stage;
  });
  // All are warmed up before any is timed, and the rounds are interleaved.
  for (const stage of stages) for (let frame = 0; frame < 100; frame++) stage.step();
  const rounds = list(7, () => stages.map((stage) => timeMean(() => stage.step(), 20, 2) / SIZE));
  if (stages.some((stage) => stage.size !== SIZE)) throw new Error('A motion ended too early.');

  const costs = stages.map((_, at) => median(rounds.map((round) => round[at])));
  const rows = Object.keys(ACTIONS).map((name, at) => {
    const ratio = costs[at] / costs[0];
    const aim = `at most ${MOST_TIMES_A_TWEEN}×${ratio > MOST_TIMES_A_TWEEN ? ' MISSED' : ''}`;
    return [name, figure(costs[at]), `${figure(ratio)}×`, at === 0 ? '' : aim];
  });
  const head = ['action', 'cueframe', 'ratio to a plain tween', 'aim'];
  printTable('ns per animation and frame, x and y on 10,000 objects', head, rows);
}
