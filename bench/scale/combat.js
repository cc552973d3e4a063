import { Actor, Stage, checkpoint, defineMoves, flipbook, repeat, rollback, to } from 'cueframe';
import { liveBytes, timeMean, timeOnce } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { goal, list, noise } from '../workload.js';

const clip = (name, count, events) =>
  flipbook(
    list(count, (i) => name + i),
    { fps: 12, events },
  );
const moves = defineMoves({
  idle: { action: repeat(clip('idle', 4)) },
  attack: { action: clip('attack', 5, { 2: 'hit' }), priority: 1, bufferFrames: 4 },
  hurt: { action: clip('hurt', 3), priority: 2, restart: true },
});

/** Actors in pairs. Each attacks about once a second, and a hit freezes both. */
function fight(size) {
  const stage = new Stage();
  const actors = list(size, (id) => new Actor(stage, { id, image: '' }, { moves, rest: 'idle' }));
  let hits = 0;
  stage.on('hit', ({ target: { id } }) => {
    hits++;
    actors[id ^ 1].play('hurt');
    for (const fighter of [id, id ^ 1]) actors[fighter].freezeFrames(3);
  });
  stage.onTick((frame) => {
    for (let k = 0; k < size / 60; k++)
      actors[Math.floor(noise(frame * size + k) * size)].play('attack');
  });
  return { stage, hits: () => hits };
}

function tweens(size) {
  const stage = new Stage();
  for (let i = 0; i < size; i++) stage.play({ x: 0.5, y: 0.5 }, to(goal(i), 999, 'quadOut'));
  return { stage };
}

export function actors() {
  const { stage, hits } = fight(1e4);
  const cost = timeMean(() => stage.step(), 600);
  const row = [figure(cost / 1e6), figure(cost / 1e4), figure(hits() / stage.frame)];
  printTable(
    '10,000 actors fighting',
    ['ms per frame', 'ns per actor and frame', 'hits per frame'],
    [row],
  );
}

/** As netcode does it: a checkpoint on every frame, and a rollback of eight. */
function measureSaving(name, makeScene, size) {
  const { stage } = makeScene(size);
  const step = () => stage.step();
  const tick = timeMean(step, 300);
  const [saves, rollbacks] = [[], []];
  for (let round = 0; round < 60; round++) {
    const saved = list(8, () => {
      let point;
      saves.push(timeOnce(() => (point = checkpoint(stage))));
      step();
      return point;
    });
    // The tick after a rollback does part of its work, so the excess of that tick is counted too.
    rollbacks.push(timeOnce(() => (rollback(stage, saved[0]), step())) - tick);
    for (let frame = 1; frame < 8; frame++) step();
  }
  const firsts = list(15, () => {
    const fresh = makeScene(size).stage;
    fresh.step();
    return timeOnce(() => checkpoint(fresh));
  });
  const before = liveBytes();
  const kept = list(50, () => (step(), checkpoint(stage)));
  const bytes = (liveBytes() - before) / kept.length / size;
  const inTicks = [median(saves), median(rollbacks), median(firsts)].map((time) =>
    figure(time / tick),
  );
  return [`${figure(size)} ${name}`, figure(tick / 1000), ...inTicks, figure(bytes)];
}

export function saving() {
  const rows = Object.entries({ tweens, 'actors fighting': fight }).flatMap(([name, scene]) =>
    [1e3, 1e4].map((size) => measureSaving(name, scene, size)),
  );
  const head = [
    'scene',
    'tick, µs',
    'checkpoint',
    'rollback',
    'first checkpoint',
    'bytes per animation',
  ];
  printTable('Checkpoints and rollbacks, in ticks (aim: at most 10)', head, rows);
}
