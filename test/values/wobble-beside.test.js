// Shakes only lend. So a random game with them is the same game without them, plus their offsets.
import * as cue from 'cueframe';
import { Stage, frames } from 'cueframe';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { dice } from '../saving/random.js';

const FRAMES = 24;

/** With `hasRivals`, only what cannot show which of two animations a tick wrote first. */
function randomAction(d, depth, place) {
  const { hasRivals, isBranch, isInYoyo } = place;
  const time = () => frames(d.pick([1, 2, 3, 4, 2.5]));
  const props = () => ({ x: d.whole(-50, 50) });
  const leaves = [
    () => cue.to(props(), time(), 'quadOut'),
    () => cue.from(props(), time()),
    () => cue.fromTo(props(), props(), time()),
    () => cue.by(props(), time()),
    () => cue.wait(time()),
  ];
  const follow = () => cue.follow(props(), ['x'], { duration: time() });
  if (!hasRivals) leaves.push(() => cue.set(props()), follow);
  if (depth === 0 || d.chance(0.25)) return d.pick(leaves)();

  const inner = (more) => randomAction(d, depth - 1, { ...place, ...more });
  const branch = () => inner({ isBranch: true });
  const nests = [() => cue.sequence(inner(), inner()), () => cue.repeat(inner(), 2)];
  if (!hasRivals) nests.push(() => cue.parallel(branch(), branch()));
  if (!hasRivals && !isInYoyo) nests.push(() => cue.race(branch(), cue.wait(frames(2))));
  // Going back through a yoyo that a step beside it took over is not exact: see docs/limits.md.
  if (!hasRivals && !isBranch) nests.push(() => cue.yoyo(inner({ isInYoyo: true })));
  return d.pick(nests)();
}

/** The value on each frame, with the game's own actions, its shakes, or both. */
function trace(seed, { hasActions, hasShakes, hasRivals }) {
  const [stage, target, animations] = [new Stage(), { x: 0 }, []];
  const [d, shaking] = [dice(seed), dice(seed, 'shakes')];
  const shake = () => {
    const length = frames(shaking.whole(2, 9));
    if (hasShakes && shaking.chance(0.15))
      stage.play(target, cue.shake({ x: 5 }, length, { seed: stage.frame }));
  };
  const play = () => {
    if (!hasRivals) animations.pop()?.cancel();
    animations.push(stage.play(target, randomAction(d, 2, { hasRivals })));
  };
  const control = () =>
    d.pick([
      (animation) => animation.seek(frames(d.pick([0, 0, 1, 2.5, 6]))),
      (animation) => (animation.speed = d.pick([1, 2, -1])),
      (animation) => animation[d.pick(['pause', 'resume', 'finish', 'cancel'])](),
    ])(d.pick(animations));
  return Array.from({ length: FRAMES }, (_, frame) => {
    shake();
    if (hasActions && (frame === 0 || d.chance(0.08))) play();
    if (hasActions && d.chance(0.15)) control();
    shake();
    stage.step();
    return target.x;
  });
}

function isSum(seed) {
  const hasRivals = seed % 2 === 1;
  const plain = trace(seed, { hasActions: true, hasRivals });
  const offsets = trace(seed, { hasShakes: true });
  const both = trace(seed, { hasActions: true, hasShakes: true, hasRivals });
  return both.every((x, frame) => Math.abs(x - plain[frame] - offsets[frame]) < 1e-6);
}

test('shakes of other animations add to a game, and change nothing else in it', () => {
  expect(seeds({ quick: 500, long: 5000 }).filter((seed) => !isSum(seed))).toEqual([]);
});
