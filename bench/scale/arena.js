// How the cost of an arena grows with its actors. The two sizes are timed turn about.
import { Actor, Stage, checkpoint, checksum, defineMoves, flipbook, repeat } from 'cueframe';
import { Arena } from 'cueframe/combat';
import { timeOnce } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { list, noise } from '../workload.js';

const clip = (name, count) =>
  flipbook(
    list(count, (i) => name + i),
    { fps: 12 },
  );
const hurt = [{ x: -8, y: -32, w: 16, h: 32 }];
const moves = defineMoves({
  idle: { action: repeat(clip('idle', 4)), boxes: { hurt } },
  attack: {
    action: clip('attack', 5),
    priority: 1,
    boxes: { hurt, hit: [{ frames: [11, 15], x: 8, y: -28, w: 24, h: 12 }] },
  },
  hurt: { action: clip('hurt', 3), priority: 2, restart: true, boxes: { hurt } },
});

/** Each actor has this square of the field to itself, on average, whatever their number. */
const ROOM = 80;

/** Scattered actors in two teams. Each attacks about once a second, and a hit stuns and freezes. */
function createFight(size) {
  const stage = new Stage();
  const arena = new Arena(stage);
  const side = ROOM * Math.sqrt(size);
  const actors = list(size, (id) => {
    const [x, y] = [noise(2 * id) * side, noise(2 * id + 1) * side];
    const actor = new Actor(stage, { x, y, image: '' }, { moves, rest: 'idle' });
    arena.add(actor, { team: id % 2 });
    return actor;
  });
  const fight = { stage, hits: 0, arenaTime: 0 };
  arena.on('hit', ({ attacker, victim }) => {
    fight.hits++;
    victim.play('hurt', { frames: 20 });
    for (const fighter of [attacker, victim]) fighter.freezeFrames(3);
  });
  stage.onTick((frame) => {
    for (let k = 0; k < size / 60; k++)
      actors[Math.floor(noise(frame * size + k) * size)].play('attack');
  });
  const phase = stage.core().arenas;
  const run = phase.run.bind(phase);
  phase.run = () => (fight.arenaTime = timeOnce(run));
  return fight;
}

function measure(fight, frames) {
  return list(frames, () => ({ tick: timeOnce(() => fight.stage.step()), arena: fight.arenaTime }));
}

export function arena() {
  const sizes = [1e3, 1e4];
  const fights = sizes.map(createFight);
  for (const fight of fights) measure(fight, 200);
  const rounds = list(10, () => fights.map((fight) => measure(fight, 40)));
  const costs = fights.map((fight, at) => {
    const frames = rounds.flatMap((round) => round[at]);
    const saves = list(60, () => {
      fight.stage.step();
      return timeOnce(() => (checkpoint(fight.stage), checksum(fight.stage)));
    });
    return {
      tick: median(frames.map(({ tick }) => tick)),
      arena: median(frames.map((frame) => frame.arena)),
      save: median(saves),
    };
  });
  const rows = costs.map(({ tick, arena: cost, save }, at) => [
    figure(sizes[at]),
    figure(tick / 1000),
    figure(cost / 1000),
    figure(cost / sizes[at]),
    `${figure(cost / costs[0].arena)}×`,
    figure(fights[at].hits / fights[at].stage.frame),
    figure(save / tick),
  ]);
  const head = [
    'actors',
    'tick, µs',
    "the arena's part, µs",
    'ns per actor',
    'growth',
    'hits per frame',
    'checkpoint and checksum, in ticks',
  ];
  printTable('Scattered actors in an arena (aim: about 10× at ten times as many)', head, rows);
}
