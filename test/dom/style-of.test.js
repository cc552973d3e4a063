// What holds with no page. The rest is in test/browser/dom.test.js.
import { flushStyles, styleOf } from 'cueframe/dom';
import { expect, test } from 'vitest';
import { compile } from '../compile.js';

test('with no DOM, it loads and refuses what is no element', () => {
  expect(flushStyles).not.toThrow();
  expect(() => styleOf(null)).toThrow('element must be an HTML or SVG element, not null');
  expect(() => styleOf('#menu')).toThrow('not a selector');
});

test('the types know each property, and the custom ones that units name', () => {
  const program = (line) => `
    import { Stage, color, to } from 'cueframe';
    import { styleOf } from 'cueframe/dom';
    const style = styleOf(document.body, { units: { width: '%', '--glow': 'px', '--ink': 'color' } });
    const stage = new Stage();
    ${line}`;
  const { accepted, ...refused } = compile({
    accepted: program(
      `stage.play(style, to({ x: 1, color: color('#fff'), '--glow': 2, '--ink': color('#000') }, 1))`,
    ),
    mistyped: program(`stage.play(style, to({ opactiy: 1 }, 1))`),
    unnamed: program(`stage.play(styleOf(document.body), to({ '--glow': 1 }, 1))`),
    colorAsNumber: program(`stage.play(style, to({ color: 1 }, 1))`),
    wrongUnit: program(`styleOf(document.body, { units: { x: 'deg' } })`),
  });
  expect(accepted).toEqual([]);
  expect(Object.values(refused).map((errors) => errors.length)).toEqual([1, 1, 1, 1]);
});
