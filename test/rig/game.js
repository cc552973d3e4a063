// A random game with rigged characters. What happens on a frame depends only on the seed and the frame.
import {
  Actor,
  Stage,
  by,
  defineMoves,
  ease,
  parallel,
  race,
  scrub,
  until,
  repeat,
  reverse,
  sequence,
  speed,
  wait,
  yoyo,
} from 'cueframe';
import { Pose, blend, motion } from 'cueframe/rig';
import { dice } from '../saving/random.js';
import { LAYERS } from './figure.js';

function randomAction(rig, random, depth = 2) {
  const { pick, chance } = random;
  const clip = () => rig.clip(pick(rig.clipNames));
  const options = () => ({
    layer: pick(['base', 'base', ...Object.keys(LAYERS)]),
    fade: pick([0, 0.1, 0.13, 0.7]),
    root: chance(0.5),
  });
  const single = () => {
    const chosen = clip();
    return motion(chosen, {
      ...options(),
      events: { hit: [0, 0.3, 1].map((share) => share * chosen.duration) },
      hold: pick([0, 0, 0.1]),
    });
  };
  const finite = (left) => {
    if (left === 0) return single();
    const inner = () => finite(left - 1);
    return pick([
      single,
      () => sequence(inner(), wait(pick([0, 0.05])), inner()),
      () => parallel(inner(), inner(), by({ z: 1 }, 0.2)),
      () => repeat(inner(), 3),
      () => speed(inner(), pick([1.7, 4])),
      () => yoyo(speed(inner(), 3)),
      () => reverse(inner()),
      () => ease(inner(), 'backInOut'),
    ])();
  };
  return pick([
    () => finite(depth),
    () => scrub(parallel(finite(1), wait(0.3)), 'side'),
    () => sequence(race(finite(1), wait(0.1)), until('hit'), finite(1)),
    () => finite(depth),
    () => repeat(speed(motion(rig.clip('walk'), options()), 5)),
    () =>
      blend(
        'speed',
        [
          [0, clip()],
          [1, clip()],
          [2, clip()],
        ],
        { ...options(), sync: 'foot.l' },
      ),
    () =>
      blend(
        ['side', 'speed'],
        [
          [[0, 0], clip()],
          [[1, 1], clip()],
          [[-1, 2], clip()],
        ],
        options(),
      ),
  ])();
}

export function randomGame(rig, seed) {
  const stage = new Stage();
  const bodies = { one: {}, two: {} };
  const heard = [];
  stage.on('hit', ({ frame }) => heard.push(frame));
  const characters = Object.entries(bodies).map(([name, body]) => {
    Object.assign(body, { x: 0, z: 0, yaw: 0, speed: 0, side: 0 });
    const pose = new Pose(stage, body, rig, { layers: LAYERS });
    const move = (key) => ({
      action: randomAction(rig, dice(seed, name, key)),
      priority: 1,
      restart: true,
    });
    const moves = defineMoves({
      rest: { action: move('rest').action },
      first: move('first'),
      second: move('second'),
    });
    const actor = name === 'one' ? new Actor(stage, body, { moves, rest: 'rest' }) : undefined;
    return { name, body, pose, actor };
  });

  function act({ name, body, actor }) {
    const random = dice(seed, name, stage.frame);
    const { pick, chance, real } = random;
    const id = `${name} ${pick([1, 2, 3])}`;
    const animation = stage.find(id);
    const group = stage.group({ id: name });
    if (chance(0.3))
      Object.assign(body, { yaw: real(-4, 4), speed: real(0, 2), side: real(-1, 1) });
    if (!chance(0.3)) return;
    pick([
      () =>
        animation ??
        pick([stage, actor?.effects ?? group]).play(body, randomAction(rig, random), { id }),
      () =>
        animation ??
        pick([stage, actor?.effects ?? group]).play(body, randomAction(rig, random), { id }),
      () => animation?.cancel(),
      () => animation?.seek(pick([0, real(0, 2)])),
      () => animation && (animation.speed = pick([-1, 0, 1, 1, 2.3])),
      () => (group.speed = pick([0, 0.5, 1, 1])),
      () => chance(0.3) && group.cancel(),
      () => actor?.play(pick(['first', 'second'])),
      () => actor?.play('first', { startFrame: pick([0, 7, 40]), frames: 50 }),
      () => actor?.freezeFrames(3),
    ])();
  }
  stage.onTick((frame) => frame % 3 === 0 && act(characters[1]));

  return {
    stage,
    bodies,
    /** Plays a frame, and gives all that can be seen of it. */
    step() {
      heard.length = 0;
      characters.forEach(act);
      stage.step();
      return JSON.stringify([heard, bodies, this.bones()]);
    },
    bones: () =>
      characters.map(({ pose }) => [
        pose.worldPosition('hand.r'),
        pose.position('foot.l'),
        pose.rotation('spine'),
        pose.morphs('face'),
      ]),
  };
}
