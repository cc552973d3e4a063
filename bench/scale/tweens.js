import { Stage, by, color, flipbook, frames, repeat, sequence, spring, to } from 'cueframe';
import * as cueframe from '../engines/cueframe.js';
import * as hand from '../engines/hand.js';
import { liveBytes, timeMean } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { list } from '../workload.js';

export async function count() {
  const engines = [await cueframe.load(), await hand.load()];
  const rows = [1e4, 1e5, 1e6].map((size) => {
    const costs = engines.map((engine) => {
      const cost = timeMean(engine.steady(size).frame, Math.max(4e6 / size, 30), 100) / size;
      engine.clear();
      return cost;
    });
    return [figure(size), ...costs.map(figure), `${figure(costs[0] / costs[1])}×`];
  });
  printTable('ns per moving tween and frame', ['tweens', 'cueframe', 'hand', 'ratio'], rows);
}

export function length() {
  const stages = [10, 100_000].map((steps) => {
    const stage = new Stage();
    stage.play({ x: 0 }, repeat(sequence(list(steps, (i) => to({ x: i % 10 }, frames(5))))));
    return stage;
  });
  const rounds = list(9, () => stages.map((stage) => timeMean(() => stage.step(), 25_000)));
  const [short, long] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  const row = [figure(short), figure(long), `${figure(long / short)}×`];
  printTable('ns per frame of one sequence', ['10 steps', '100,000 steps', 'ratio'], [row]);
}

export function kinds() {
  const actions = {
    'to, x and y': to({ x: 100, y: 50 }, 99, 'quadOut'),
    'looping flipbook, 10 images a second': repeat(flipbook([1, 2, 3, 4], { fps: 10 })),
    'by, x and y': by({ x: 100, y: 50 }, 99, 'quadOut'),
    colour: to({ tint: color(0xff8800) }, 99),
    'spring, x and y': spring({ x: 100, y: 50 }, { damping: 0.2 }),
  };
  const timeOf = (action) => {
    const stage = new Stage();
    for (let i = 0; i < 1e4; i++) stage.play({ x: 0.5, y: 0.5, tint: 0, image: 0 }, action);
    return timeMean(() => stage.step(), 120) / 1e4;
  };
  // The best of several rounds, because the first action of the first also pays for compiling.
  const rounds = list(5, () => Object.values(actions).map(timeOf));
  const rows = Object.keys(actions).map((name, at) => [
    name,
    figure(Math.min(...rounds.map((round) => round[at]))),
  ]);
  printTable('ns per animation and frame, 10,000 of a kind', ['action', 'cueframe'], rows);
}

export async function soak() {
  const scene = (await cueframe.load()).churn(500);
  const heapAfter = (minutes) => {
    for (let frame = 0; frame < minutes * 3600; frame++) scene.frame();
    return liveBytes() / 1e6;
  };
  const [first, last] = [heapAfter(1), heapAfter(59)];
  const row = [first.toFixed(2), last.toFixed(2), `${(last / first).toFixed(2)}×`];
  const head = ['after a minute', 'after an hour', 'ratio'];
  printTable('Heap in MB, 500 tweens with a tenth restarted on each frame', head, [row]);
}
