// What holds with no page. The rest is in test/browser/dom.test.js.
import { flushStyles, styleOf } from 'cueframe/dom';
import { expect, test } from 'vitest';

test('with no DOM, it loads and refuses what is no element', () => {
  expect(flushStyles).not.toThrow();
  expect(() => styleOf(null)).toThrow('element must be an HTML or SVG element, not null');
  expect(() => styleOf('#menu')).toThrow('not a selector');
});
