import * as cue from 'cueframe';
import { Stage, by, frames, repeat, sequence, wait, yoyo } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { thinned } from '../depth.js';
import { run } from '../support.js';

const EASINGS = ['linear', 'quadOut', 'sineInOut', 'backOut', 'elasticOut', 'bounceOut'];
const FRAME_COUNTS = thinned([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 19, 26, 33, 40, 47, 54], {
  oneIn: 3,
});
const TILES = [
  [32, 16],
  [-48, 1000],
];
const FRACTIONS = [
  [0.1, 0.7],
  [1e6 / 3, -Math.PI],
];

/** Gives the cases in which `play` does not end on what `right` gives. */
function misses(pairs, play, right = (start, amount) => start + amount) {
  const wrong = [];
  for (const [start, amount] of pairs) {
    for (const easing of EASINGS) {
      for (const count of FRAME_COUNTS) {
        const [stage, target] = [new Stage(), { x: start }];
        play(stage, target, by({ x: amount }, frames(count), easing), count);
        while (stage.size > 0) stage.step();
        if (target.x !== right(start, amount)) wrong.push({ start, easing, count, x: target.x });
      }
    }
  }
  return wrong;
}

describe('a by that nothing disturbs ends on exactly start + amount', () => {
  test.each(
    Object.entries({
      alone: (stage, target, step) => stage.play(target, step),
      'after a wait': (stage, target, step) => stage.play(target, sequence(wait(0.013), step)),
      'inside an ease': (stage, target, step) => stage.play(target, cue.ease(step, 'backOut')),
      'with onUpdate': (stage, target, step) => stage.play(target, step, { onUpdate() {} }),
      'in a group whose speed keeps changing'(stage, target, step) {
        const group = stage.group();
        stage.onTick((frame) => (group.speed = (frame % 5) * 0.7));
        group.play(target, step);
      },
      'when paused and sought'(stage, target, step, count) {
        const animation = stage.play(target, step);
        run(stage, count >> 1);
        animation.pause();
        animation.seek(frames(count) / 7);
        animation.resume();
      },
      'across a rollback'(stage, target, step, count) {
        stage.play(target, step);
        run(stage, count >> 1);
        const [saved, { x }] = [cue.checkpoint(stage), target];
        run(stage, 3);
        cue.rollback(stage, saved);
        target.x = x;
      },
      'across a snapshot'(stage, target, step, count) {
        stage.play(target, step);
        run(stage, count >> 1);
        cue.restore(stage, cue.snapshot(stage, { target }), { target });
      },
    }),
  )('%s', (_, play) => {
    expect(misses([...TILES, ...FRACTIONS], play)).toEqual([]);
  });

  test('at each step of a sequence or a repeat', () => {
    const play = (stage, target, step) => stage.play(target, sequence(step, repeat(step, 2)));
    const thrice = (start, amount) => start + amount + amount + amount;
    expect(misses([...TILES, ...FRACTIONS], play, thrice)).toEqual([]);
  });

  test('when it is reversed', () => {
    const play = (stage, target, step) => stage.play(target, cue.reverse(step));
    expect(misses([...TILES, ...FRACTIONS], play, (start, amount) => start - amount)).toEqual([]);
  });
});

describe('undoing a by that nothing disturbs gives back exactly its start', () => {
  const seekingBack = (between) => (stage, target, step) => {
    stage.play(target, sequence(step, repeat(step, 3), wait(9)), { id: 'walk' });
    stage.step(5);
    between(stage, target);
    const animation = stage.find('walk');
    animation.seek(0);
    animation.cancel();
  };

  test.each(
    Object.entries({
      'in a yoyo': (stage, target, step) => stage.play(target, repeat(yoyo(step), 3)),
      'in a seek': seekingBack(() => {}),
      'across a snapshot': seekingBack((stage, target) =>
        cue.restore(stage, cue.snapshot(stage, { target }), { target }),
      ),
    }),
  )('%s', (_, play) => {
    expect(misses([...TILES, ...FRACTIONS], play, (start) => start)).toEqual([]);
  });
});
