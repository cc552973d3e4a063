import { frames, race, recycle, repeat, scrub, sequence, until, wait } from 'cueframe';
import { blend, motion } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { run, sample } from '../support.js';
import { clips, mix, near, setUp } from './support.js';

const { a, b, c } = clips;

test('a scrubbed motion shows the time asked for, round its length, and fires its events either way', () => {
  const { stage, body, play, hand, heard } = setUp();
  play(scrub(motion(a, { events: { step: 0.5 } }), 'side'));
  const at = (side) => ((body.side = side), stage.step(), hand());
  expect([0, 0.25, 0.75, 0.75, 0.25, 1.25, 1, -0.25].map(at)).toEqual(
    near([10, 25, 55, 55, 25, 25, 10, 55]),
  );
  expect(heard).toEqual(['step 3', 'step 5', 'step 6', 'step 8']);
});

test.for(['base', 'arms'])(
  'on the %s layer it fades in once, even standing still, and not at each lap',
  (layer) => {
    const { stage, body, play, hand } = setUp();
    play(scrub(motion(a, { fade: frames(4), layer }), 'side'));
    expect(sample(stage, 6, hand).slice(-2)).toEqual(near([10, 10]));
    const at = (side) => ((body.side = side), stage.step(), hand());
    expect([0.9, 1.01, 3, 2.99, -0.5].map(at)).toEqual(near([64, 10.6, 10, 69.4, 40]));
  },
);

test('one that has lost its layer does not take it back by going round', () => {
  const { stage, body, play, hand } = setUp();
  play(scrub(motion(a), 'side'));
  run(stage, 2);
  play(motion(b));
  stage.onTick(() => (body.side += 0.4));
  expect(sample(stage, 9, hand).at(-1)).toEqual(near(109));
});

test('a blend that loses a race moves on under the next fade, and a seek goes back into it', () => {
  const { stage, play, hand } = setUp();
  const animation = play(
    sequence(race(blend('speed', [[0, a]]), wait(frames(10))), motion(b, { fade: frames(4) })),
  );
  expect(sample(stage, 12, hand).at(-1)).toEqual(near(mix(22, 102, 0.5)));
  animation.seek(frames(5));
  expect([hand(), ...sample(stage, 7, hand).slice(-1)]).toEqual(near([15, mix(22, 102, 0.5)]));
});

test('a layer whose loop loses a race fades out', () => {
  const { stage, play, hand } = setUp();
  play(race(repeat(motion(c, { layer: 'arms', fadeOut: 0.1 })), until('go')));
  run(stage, 40);
  stage.emit('go');
  const values = sample(stage, 9, hand);
  expect([values[0] > 500, values.at(-1), stage.size]).toEqual([true, 0, 0]);
});

test('the events that finish() fires are marked as skipped', () => {
  const { stage, play } = setUp();
  const skipped = [];
  stage.on('hit', (event) => skipped.push(event.skipped));
  play(motion(a, { events: { hit: 0.5 } })).finish();
  expect(skipped).toEqual([true]);
});

test('a recycled target is at rest, with nothing left to fade, and can be played again', () => {
  const { stage, body, play, hand } = setUp();
  play(motion(a));
  play(motion(b, { layer: 'arms', fade: 1 }));
  run(stage, 10);
  recycle(stage, body);
  expect([hand(), stage.size]).toEqual([0, 0]);
  play(motion(c));
  expect(sample(stage, 1, hand)).toEqual(near([1001]));
});
