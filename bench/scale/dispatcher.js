import { AnimationDispatcher } from 'cueframe';
import { timeOnce } from '../meters.js';
import { figure, printTable } from '../report.js';
import { list, noise, victim } from '../workload.js';

let runs = 0;

class Item {
  constructor(nextActionFrame) {
    this.nextActionFrame = nextActionFrame;
  }

  doAction() {
    runs++;
  }

  needToPushBack() {
    return false;
  }
}

function measure(size, horizon) {
  const scheduler = new AnimationDispatcher();
  const items = list(size, (i) => new Item(1 + Math.floor(noise(i) * horizon)));
  const removed = list(size / 10, (k) => items[victim(k, size)]);
  const add = timeOnce(() => items.forEach((item) => scheduler.add(item))) / size;
  const remove = timeOnce(() => removed.forEach((item) => scheduler.remove(item))) / removed.length;
  for (const item of removed) scheduler.add(item);
  runs = 0;
  const frames = list(horizon, () => timeOnce(() => scheduler.enterFrame()));
  if (runs !== size) throw new Error(`${runs} of ${size} items ran.`);
  const total = frames.reduce((sum, time) => sum + time);
  const worst = frames.reduce((most, time) => Math.max(most, time));
  return [size, horizon, add, remove, total / size, worst / 1e6].map(figure);
}

export function dispatcher() {
  measure(1e5, 3600);
  const rows = [measure(1e4, 3600), measure(1e6, 3600), measure(1e6, 36_000)];
  const head = [
    'pending',
    'due within, frames',
    'add, ns',
    'remove, ns',
    'run, ns',
    'worst frame, ms',
  ];
  printTable('The dispatcher', head, rows);
}
