// What each entry of version 1's table becomes. Its arguments have been converted already, and
// are checked in full when the result is decoded.

import { checkString, checkWhole, fail, reject } from '../../errors.js';
import { objectOf } from '../json.js';
import { type Fields, type Written, kindOf, listOf, toSeconds, written } from './written.js';

type Recipe = (...args: unknown[]) => Written;

const seconds = (units: unknown): number => toSeconds(checkWhole('A length', units, 0));

/** For a maker whose arguments only need their names. */
function named(kind: string, ...names: string[]): Recipe {
  return (...args) => written(kind, Object.fromEntries(names.map((name, at) => [name, args[at]])));
}

/** One or two properties of one object. Version 1 split every motion into these. */
const part: Recipe = (kind, path, keys, easing, backwards, length, ...givens) => {
  const names = listOf('The properties', keys).map((key) => checkString('A property', key));
  if (names.length !== 1 && names.length !== 2) fail('A tween has one or two properties.');
  const props = (values: unknown[]): unknown =>
    listOf('A path', path).reduceRight(
      (inner, key) => objectOf([[checkString('A property', key), inner]]),
      objectOf(names.map((name, index) => [name, values[index]])),
    );
  const action = motion(kind, props, givens.slice(0, names.length), seconds(length), easing);
  return backwards ? written('reverse', { action }) : action;
};

function motion(
  kind: unknown,
  props: (values: unknown[]) => unknown,
  givens: unknown[],
  duration: number,
  easing: unknown,
): Written {
  switch (kind) {
    case 'to':
    case 'from':
    case 'by':
      return written(kind, { props: props(givens), duration, easing });
    case 'fromTo': {
      const end = (at: number): unknown => props(givens.map((ends) => listOf('Ends', ends)[at]));
      return written(kind, { start: end(0), goal: end(1), duration, easing });
    }
    case 'set':
      return written(kind, { props: props(givens) });
    case 'shake':
    case 'punch':
      return written('offset', { props: props(givens), duration });
  }
  reject('A kind of tween', 'known', kind);
}

/** Version 1 wrote these flat. A few that nested could unfold to any size. */
function flat(kind: string): Recipe {
  return (steps) => {
    const actions = listOf('The steps', steps);
    if (actions.some((step) => kindOf(step) === kind)) fail(`A ${kind} cannot hold a ${kind}.`);
    return written(kind, { actions });
  };
}

function image(entry: unknown): Fields {
  const [value, length, events] = listOf('An image', entry);
  const event = (pair: unknown): Fields => {
    const [name, data] = listOf('An event', pair);
    return { name, data };
  };
  return { image: value, duration: seconds(length), events: listOf('Events', events).map(event) };
}

function pathOf(shape: unknown): Fields {
  const [curve, axes, constantSpeed] = listOf('A path', shape);
  return { curve, axes, constantSpeed };
}

function stop(entry: unknown): Fields {
  const [value, at, easing] = listOf('A stop', entry);
  return { value, at, easing };
}

function recipeFor(kind: string): Recipe | undefined {
  switch (kind) {
    case 'part':
      return part;
    case 'wait':
      return (length) =>
        written(kind, { duration: length === Infinity ? length : seconds(length) });
    case 'emit':
      return named(kind, 'name', 'data');
    case 'flipbook':
      return (images, show) => written(kind, { images: listOf('Images', images).map(image), show });
    case 'sequence':
    case 'parallel':
      return flat(kind);
    case 'repeat':
      return named(kind, 'action', 'times');
    case 'yoyo':
      return named(kind, 'action');
    case 'speed':
      return named(kind, 'action', 'factor');
    case 'ease':
      return named(kind, 'action', 'easing', 'backwards');
    case 'withTarget':
      return (action, target, delay) =>
        written(kind, { action, target, delay: delay === undefined ? delay : seconds(delay) });

    case 'color':
    case 'degrees':
    case 'radians':
    case 'quaternion':
      return named(kind, 'value');
    case 'snap':
      return named(kind, 'value', 'step');
    case 'keyframes':
      return (stops) => written(kind, { stops: listOf('Stops', stops).map(stop) });
    case 'hop':
      return named(kind, 'value', 'height', 'hops');
    case 'pathAxis':
      return (shape, axis) => written(kind, { path: pathOf(shape), axis });
    case 'pathFacing':
      return (shape, x, y, scale, offset) =>
        written(kind, { path: pathOf(shape), x, y, scale, offset });
    case 'spring':
      return named('springTo', 'value', 'pull', 'friction');
    case 'shake':
      return named('shakeOffset', 'size', 'swings', 'seed');
    case 'punch':
      return named('punchOffset', 'size', 'swings');

    case 'cubicBezier':
      return named(kind, 'x1', 'y1', 'x2', 'y2');
    case 'steps':
      return named(kind, 'count', 'jump');
    case 'back':
      return named(kind, 'direction', 'overshoot');
    case 'elastic':
      return named(kind, 'direction', 'amplitude', 'period');
  }
  return undefined;
}

export function convertRecipe(kind: string, args: unknown[]): Written {
  const recipe = recipeFor(kind);
  if (recipe) return recipe(...args);
  if (args.length > 0) reject('A kind', 'one that this release knows', kind);
  return written('easing', { name: kind });
}
