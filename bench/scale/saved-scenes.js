// Scenes for any build of the library, given as `cue`, so that two builds can be compared.
import { goal, list, noise } from '../workload.js';

function movesOf({ defineMoves, flipbook, repeat }) {
  const clip = (name, count, events) =>
    flipbook(
      list(count, (i) => name + i),
      { fps: 12, events },
    );
  return defineMoves({
    idle: { action: repeat(clip('idle', 4)) },
    attack: { action: clip('attack', 5, { 2: 'hit' }), priority: 1, bufferFrames: 4 },
    hurt: { action: clip('hurt', 3), priority: 2, restart: true },
  });
}

/** Actors in pairs. Each attacks about once a second, and a hit freezes both. */
export function fight(cue, size) {
  const [stage, moves] = [new cue.Stage(), movesOf(cue)];
  const actors = list(
    size,
    (id) => new cue.Actor(stage, { id, image: '' }, { moves, rest: 'idle' }),
  );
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
  return { stage, targets: actors.map(({ target }) => target), hits: () => hits };
}

export function tweens(cue, size) {
  const stage = new cue.Stage();
  const targets = list(size, () => ({ x: 0.5, y: 0.5 }));
  targets.forEach((target, i) => stage.play(target, cue.to(goal(i), 999, 'quadOut')));
  return { stage, targets };
}

/** Each has an action of its own, and is in its second step. */
export function sequences(cue, size) {
  const stage = new cue.Stage();
  const targets = list(size, () => ({ x: 0.5, y: 0.5 }));
  targets.forEach((target, i) => {
    const steps = [cue.to({ x: noise(i) }, 0.05), cue.to(goal(i), 999, 'quadOut')];
    stage.play(target, cue.sequence(...steps, cue.wait(1), cue.emit('done')));
  });
  return { stage, targets };
}
