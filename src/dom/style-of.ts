// Makes an element's target: an object with an accessor for each property.
import { checkNumber, checkObject, didYouMean, fail, isObject, reject } from '../errors.js';
import type { StyledElement } from './page.js';
import { LENGTHS, type Property, UNITLESS, color, quantity } from './properties.js';
import { StyleCore } from './style-core.js';
import type { CustomProperties, ElementStyle, StyleOptions, StyleUnits } from './types.js';
import { DEGREES_IN, LENGTH_UNITS } from './units.js';

/** Behind a function, so that a reactive proxy of the target does not wrap the core too. */
const CORE = Symbol('core');

interface Target {
  [CORE](): StyleCore;
}

const CUSTOM_NAME = /^--[\w\u0080-\uffff-]+$/;

const targets = new WeakMap<StyledElement, Target>();
let prototype: object | undefined;

/**
 * The target that animates an element's style, which is the same one each time. Lengths are in
 * pixels and `rotation` is in degrees, unless `units` says otherwise. Values start from the
 * computed style, and are written together just before a frame is drawn.
 *
 * @example
 * // In a browser:
 * const stage = new Stage();
 * drive(stage);
 * const menu = styleOf(document.querySelector('#menu')!);
 * stage.play(menu, to({ y: 0, opacity: 1, color: color('#fc0') }, 0.3));
 * const health = styleOf(document.querySelector('#health')!, { units: { width: '%' } });
 * stage.play(health, to({ width: 75 }, 0.5));
 */
export function styleOf<const Units extends StyleUnits = Record<never, never>>(
  element: Element,
  options: StyleOptions<Units> = {},
): ElementStyle & CustomProperties<Units> {
  checkElement(element);
  const units = checkUnits(options);
  const target = targets.get(element) ?? makeTarget(element);
  const core = target[CORE]();
  for (const [key, unit] of units) core.checkUnit(key, unit);
  for (const [key, unit] of units) {
    core.setUnit(key, unit);
    if (key in target) continue;
    defineProperty(target, key, unit === 'color' ? color(key) : quantity(key));
  }
  return target as Target & ElementStyle & CustomProperties<Units>;
}

/** By its shape, since an element of another frame is no instance of this one's `Element`. */
function checkElement(element: unknown): asserts element is StyledElement {
  if (isObject(element) && isObject(element.style) && isObject(element.ownerDocument)) return;
  if (typeof element === 'string') {
    fail('styleOf() takes an element, not a selector. Find it with document.querySelector().');
  }
  if (isObject(element) && 'length' in element) {
    fail('styleOf() takes one element, not a list. Use Array.from(list, (each) => styleOf(each)).');
  }
  reject('styleOf(): element', 'an HTML or SVG element', element);
}

function checkUnits(options: StyleOptions): [key: string, unit: string][] {
  const { units = {}, ...others } = checkObject('styleOf(): options', options);
  for (const key in others) fail(`styleOf(): "${key}" is not an option. The only one is "units".`);
  const given = Object.entries(checkObject('styleOf(): units', units));
  return given
    .filter(([, unit]) => unit !== undefined)
    .map(([key, unit]) => {
      const allowed = unitsAllowedFor(key);
      if (typeof unit === 'string' && allowed.includes(unit)) return [key, unit];
      const listed = allowed.map((each) => `"${each}"`).join(', ');
      return reject(`styleOf(): the unit of "${key}"`, `one of ${listed}`, unit);
    });
}

function unitsAllowedFor(key: string): readonly string[] {
  const angles = Object.keys(DEGREES_IN);
  const lengths = ['x', 'y', ...Object.keys(LENGTHS)];
  if (key === 'rotation') return angles;
  if (lengths.includes(key)) return LENGTH_UNITS;
  if (CUSTOM_NAME.test(key)) return ['', 'color', ...LENGTH_UNITS, ...angles];
  fail(
    `styleOf(): "${key}" takes no unit. Only lengths, "rotation" and custom properties do.` +
      didYouMean(key, [...lengths, 'rotation']),
  );
}

function makeTarget(element: StyledElement): Target {
  const core = new StyleCore(element);
  const target = Object.create((prototype ??= makePrototype()), {
    [CORE]: { value: () => core, configurable: true },
  }) as Target;
  targets.set(element, target);
  return target;
}

function makePrototype(): object {
  const made = {};
  for (const part of ['x', 'y', 'rotation', 'scaleX', 'scaleY'] as const) {
    defineAccessor(
      made,
      part,
      (core) => core.getPart(part),
      (core, value) => core.setPart(part, value),
    );
  }
  defineAccessor(
    made,
    'scale',
    (core) => core.getPart('scaleX'),
    (core, value) => {
      core.setPart('scaleX', checkNumber('styleOf(): "scale"', value));
      core.setPart('scaleY', value);
    },
  );
  for (const [key, property] of Object.entries({ ...LENGTHS, ...UNITLESS })) {
    defineProperty(made, key, property);
  }
  return made;
}

function defineProperty(holder: object, key: string, property: Property): void {
  defineAccessor(
    holder,
    key,
    (core) => core.get(key, property),
    (core, value) => core.set(key, property, value),
  );
}

/** Enumerable, so that a mistyped name in an animation gets a hint. */
function defineAccessor(
  holder: object,
  key: string,
  get: (core: StyleCore) => unknown,
  set: (core: StyleCore, value: unknown) => void,
): void {
  Object.defineProperty(holder, key, {
    enumerable: true,
    configurable: true,
    get(this: Target) {
      return get(this[CORE]());
    },
    set(this: Target, value: unknown) {
      set(this[CORE](), value);
    },
  });
}
