// How the cost of an arena grows with its actors. The sizes are timed turn about.
import { Actor, Stage, checkpoint, checksum, defineMoves, flipbook, repeat } from 'cueframe';
import { Arena } from 'cueframe/combat';
import { cpuMilliseconds } from '../meters.js';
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

/** Processor time, in nanoseconds: whatever else the machine does would fall mostly on longer ticks. */
function timeOnce(work) {
  const start = cpuMilliseconds();
  work();
  return (cpuMilliseconds() - start) * 1e6;
}

/** One frame of all the fights. */
function measureFrame(fights) {
  const tick = timeOnce(() => fights.forEach(({ stage }) => stage.step()));
  return { tick, arena: fights.reduce((sum, { arenaTime }) => sum + arenaTime, 0) };
}

function measureSave(fights) {
  measureFrame(fights);
  return timeOnce(() => fights.forEach(({ stage }) => (checkpoint(stage), checksum(stage))));
}

/** Ten small arenas fill the caches as one large one does, so they show what linear growth costs. */
const SCENES = [
  { name: '1,000', arenas: 1, size: 1e3 },
  { name: '10 arenas of 1,000', arenas: 10, size: 1e3 },
  { name: '10,000', arenas: 1, size: 1e4 },
  { name: '40,000', arenas: 1, size: 4e4 },
];

export function arena() {
  const scenes = SCENES.map(({ arenas, size }) => list(arenas, () => createFight(size)));
  for (const fights of scenes) list(120, () => measureFrame(fights));
  const rounds = list(8, () => scenes.map((fights) => list(20, () => measureFrame(fights))));
  const costOf = (scene, part) =>
    Math.min(...rounds.map((round) => median(round[scene].map((frame) => frame[part]))));
  // Or the first scene would pay for compiling the saving code.
  list(200, () => measureSave(scenes[0]));
  const rows = scenes.map((fights, scene) => [
    SCENES[scene].name,
    figure(costOf(scene, 'tick') / 1000),
    figure(costOf(scene, 'arena') / 1000),
    `${figure(costOf(scene, 'arena') / costOf(0, 'arena'))}×`,
    figure(fights.reduce((sum, { hits, stage }) => sum + hits / stage.frame, 0)),
    figure(median(list(20, () => measureSave(fights))) / costOf(scene, 'tick')),
  ]);
  const head = [
    'actors',
    'tick, µs',
    "the arena's part, µs",
    'growth',
    'hits per frame',
    'checkpoint and checksum, in ticks',
  ];
  printTable(
    'Scattered actors in an arena (aim: 10,000 cost what 10 arenas of 1,000 do)',
    head,
    rows,
  );
}
