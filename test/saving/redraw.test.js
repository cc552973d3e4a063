import * as cue from 'cueframe';
import { expect, test } from 'vitest';
import { lasting, setUp } from '../actor/support.js';
import { run, sample } from '../support.js';

const { Stage, checkpoint, checksum, emit, flipbook, parallel, redraw, repeat, rollback } = cue;
const { sequence, set, speed, yoyo } = cue;

const show = (sprite, image) => (sprite.image = image);
const book = (names, options) =>
  flipbook([...names], { fps: 30, events: { 0: 'cue' }, ...options });

const ACTIONS = {
  'a loop': repeat(book('abc')),
  'a loop with its own show': repeat(book('abc', { show })),
  'flipbooks in turn, with instants between': repeat(sequence(book('ab'), emit('cue'), book('cd'))),
  'loops in turn': repeat(sequence(repeat(book('ab'), 2), repeat(book('cd'), 2))),
  'a loop of a parallel': repeat(parallel(book('abc'), lasting(2))),
  'a yoyo': repeat(yoyo(book('abc'))),
  'a yoyo of flipbooks in turn': repeat(yoyo(sequence(book('ab'), book('cd')))),
  'a yoyo of a loop': repeat(yoyo(repeat(book('ab'), 2))),
  'a timeline': repeat(cue.timeline(book('ab'), book('cd'))),
  'a reversed one': repeat(cue.reverse(book('abc'))),
  'a faster one': speed(repeat(book('abc')), 1.5),
  'an eased one': repeat(cue.ease(book('abcdef'), 'quadIn')),
};

test.each(Object.keys(ACTIONS))('on every frame of %s, it shows what showed then', (name) => {
  const [stage, sprite] = [new Stage(), { image: '' }];
  stage.play(sprite, ACTIONS[name]);
  const saves = sample(stage, 40, () => [checkpoint(stage), sprite.image, checksum(stage)]);
  let cues = 0;
  stage.on('cue', () => cues++);
  const redrawn = saves.map(([saved]) => {
    sprite.image = '?';
    rollback(stage, saved);
    redraw(stage);
    return [saved, sprite.image, checksum(stage)];
  });
  const images = (all) => all.map(([, image]) => image).join('');
  expect(images(redrawn)).toBe(images(saves));
  expect([cues, redrawn.map(([, , sum]) => sum)]).toEqual([0, saves.map(([, , sum]) => sum)]);
});

test.each([
  ['has not begun', sequence(lasting(5), book('ab')), 5],
  ['is over', parallel(book('ab'), lasting(9)), 6],
  ['was followed by another image', sequence(book('ab'), set({ image: 'c' }), lasting(9)), 4],
])('a flipbook that %s shows nothing', (_, action, ticks) => {
  const [stage, sprite] = [new Stage(), { image: '' }];
  stage.play(sprite, action);
  run(stage, ticks);
  sprite.image = '?';
  redraw(stage);
  expect(sprite.image).toBe('?');
});

test('it reaches paused ones and other targets after a restore, but no released target', () => {
  const [old, stage] = [new Stage(), new Stage()];
  const targets = { a: { image: '' }, b: { image: '' } };
  const animation = old.play({}, cue.stagger(Object.values(targets), book('xyz'), 0));
  run(old, 3);
  animation.pause();
  const json = cue.snapshot(old, { ...targets, owner: animation.target });
  const fresh = { a: { image: '' }, b: { image: '' }, owner: {} };
  cue.restore(stage, json, fresh);
  cue.release(stage, fresh.b);
  redraw(stage);
  expect([fresh.a.image, fresh.b.image]).toEqual(['y', '']);
});

test('a show that throws stops no other', () => {
  const [stage, sprites] = [new Stage(), [{ image: '' }, { image: '' }]];
  for (const sprite of sprites) stage.play(sprite, book('ab', { show }));
  stage.step();
  Object.freeze(sprites[0]);
  sprites[1].image = '?';
  expect(() => redraw(stage)).toThrow(TypeError);
  expect(sprites[1].image).toBe('a');
});

test.each([
  ['is held after its flipbook', { action: book('ab') }, { frames: 12 }],
  ['waits after its flipbook', { action: sequence(book('ab'), lasting(3), lasting(9)) }],
  ['waits between flipbooks', { action: repeat(sequence(lasting(2), book('ab'), lasting(3))) }],
  ['goes on beside its flipbook', { action: parallel(lasting(12), speed(book('abcd'), 2)) }],
  ['is final, and has ended', { action: parallel(book('abc'), book('x')), final: true }],
])('a move that %s shows what showed then', (_, move, options) => {
  const { stage, actor, target } = setUp({ move });
  actor.play('move', options);
  run(stage, 3);
  const saves = sample(stage, 8, () => [checkpoint(stage), target.image]);
  const redrawn = saves.map(([saved]) => {
    target.image = '?';
    rollback(stage, saved);
    redraw(stage);
    return target.image;
  });
  expect(redrawn).toEqual(saves.map(([, image]) => image));
});

test.each([
  [{ action: sequence(book('ab'), set({ image: 'c' }), lasting(9)) }],
  [{ action: sequence(yoyo(book('ab')), lasting(9)) }],
  [{ action: book('ab'), final: true, exit: { image: 'c' } }],
])('a move does not bring back an image that has since been replaced (%#)', (move) => {
  const { stage, actor, target } = setUp({ move });
  actor.play('move');
  run(stage, 10);
  const { image } = target;
  redraw(stage);
  expect(target.image).toBe(image);
});
