// A rollback lists the runs that move a guest in another order. That must not show.
import * as cue from 'cueframe';
import { Stage, ensure, parallel, sequence, stagger, until, wait, withTarget } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run } from '../support.js';

const owner = {};
const cases = ['release', 'recycle'].flatMap((name) => [
  [name, 'in plain play'],
  [name, 'after a rollback'],
]);

describe.each(cases)('%s, %s', (name, history) => {
  function letGoAfter(ticks, stage, guest) {
    run(stage, ticks);
    if (history === 'after a rollback') {
      const saved = cue.checkpoint(stage);
      stage.cancel(owner);
      cue.rollback(stage, saved);
    }
    return () => cue[name](stage, guest);
  }

  test('a hold inside two parts on the guest ends with the outer one', () => {
    const [stage, guest] = [new Stage(), {}];
    const later = sequence(wait(0.1), until('never'));
    const animation = stage.play(owner, withTarget(guest, stagger([guest, guest], later, 5)));
    letGoAfter(2, stage, guest)();
    run(stage, 1);
    expect(animation.state).toBe('finished');
  });

  test('cleanups run in the order of their animations, and then of their branches', () => {
    const [stage, guest] = [new Stage(), {}];
    const cleaned = [];
    const part = (label, delay) =>
      sequence(
        wait(delay),
        withTarget(
          guest,
          ensure(until('never'), () => cleaned.push(label)),
        ),
      );
    stage.play(owner, parallel(part('first', 0.3), part('second', 0.2)));
    stage.play(owner, part('third', 0.1));
    const letGo = letGoAfter(30, stage, guest);
    cleaned.length = 0;
    letGo();
    expect(cleaned).toEqual(['first', 'second', 'third']);
  });
});
