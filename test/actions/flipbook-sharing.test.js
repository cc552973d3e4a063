// Flipbooks of one clip share their compiled images, which must never show.
import { Stage, flipbook } from 'cueframe';
import { expect, test } from 'vitest';

function imageAfter(seconds, action) {
  const stage = new Stage();
  const sprite = { image: '' };
  stage.play(sprite, action);
  stage.advance(seconds);
  return sprite.image;
}

test('flipbooks of one clip and one rate share a reel', () => {
  const clip = ['a', 'b'];
  const [first, faster, second] = [4, 8, 4].map((fps) => flipbook(clip, { fps }));
  expect(second.reel).toBe(first.reel);
  expect([first, faster].map((action) => imageAfter(0.2, action))).toEqual(['a', 'b']);
});

test('a clip that is changed gives new flipbooks its new images, and old ones keep theirs', () => {
  const clip = ['a', 'b'];
  const before = flipbook(clip, { fps: 4 });
  clip[1] = 'c';
  const after = flipbook(clip, { fps: 4 });
  expect([before, after].map((action) => imageAfter(0.4, action))).toEqual(['b', 'c']);
});

test("a change to a clip's timing or events counts, even if its length stays", () => {
  const frames = [0.1, 0.3].map((duration, index) => ({ name: 'ab'[index], duration }));
  const clip = { frames };
  flipbook(clip);
  [frames[0].duration, frames[1].duration] = [0.3, 0.1];
  expect(imageAfter(0.2, flipbook(clip))).toBe('a');

  frames[0].events = ['step'];
  const stage = new Stage();
  const heard = [];
  stage.on('step', ({ name }) => heard.push(name));
  stage.play({ image: '' }, flipbook(clip));
  stage.step();
  expect(heard).toEqual(['step']);
});
