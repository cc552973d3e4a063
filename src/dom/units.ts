// Converts what a computed style gives into the unit that the game chose, without changing the page.
import { type StyledElement, cssValueOf, withoutNoise } from './page.js';
import type { AngleUnit, LengthUnit } from './types.js';

export const LENGTH_UNITS: readonly LengthUnit[] = [
  'px',
  '%',
  'em',
  'rem',
  'vw',
  'vh',
  'vmin',
  'vmax',
];

export const DEGREES_IN: Readonly<Record<AngleUnit, number>> = {
  deg: 1,
  rad: 180 / Math.PI,
  turn: 360,
};

/** What a percentage is of. */
export type PercentBasis =
  'own width' | 'own height' | 'outer width' | 'outer height' | 'font size' | 'outer font size';

const QUANTITY = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)/i;
const USUAL_FONT_SIZE = 16;

/** The first quantity in the text, in `unit`. Undefined for a keyword such as `auto`. */
export function quantityIn(
  unit: string,
  text: string,
  element: StyledElement,
  basis: PercentBasis,
): number | undefined {
  const [, digits, writtenUnit] = QUANTITY.exec(text) ?? [];
  if (!digits) return undefined;
  if (!writtenUnit || !unit || writtenUnit === unit) return Number(digits);
  const converted =
    (Number(digits) * sizeOf(writtenUnit, element, basis)) / sizeOf(unit, element, basis);
  // A share of a box that has no size is taken to be none.
  return Number.isFinite(converted) ? withoutNoise(converted) : 0;
}

/** In pixels, or for an angle in degrees. */
function sizeOf(unit: string, element: StyledElement, basis: PercentBasis): number {
  const { documentElement, defaultView } = element.ownerDocument;
  const { innerWidth = 0, innerHeight = 0 } = defaultView ?? {};
  switch (unit) {
    case '%':
      return pixelsIn(basis, element) / 100;
    case 'em':
      return pixelsIn(basis === 'outer font size' ? basis : 'font size', element);
    case 'rem':
      return pixelsIn('font size', documentElement);
    case 'vw':
      return innerWidth / 100;
    case 'vh':
      return innerHeight / 100;
    case 'vmin':
      return Math.min(innerWidth, innerHeight) / 100;
    case 'vmax':
      return Math.max(innerWidth, innerHeight) / 100;
    default:
      return DEGREES_IN[unit as AngleUnit] ?? 1;
  }
}

export function pixelsIn(basis: PercentBasis, element: StyledElement): number {
  switch (basis) {
    case 'own width':
      return boxOf(element, 'width').border;
    case 'own height':
      return boxOf(element, 'height').border;
    case 'outer width':
      return containingSize(element, 'width');
    case 'outer height':
      return containingSize(element, 'height');
    case 'font size':
      return pixelsOf(element, 'font-size') || USUAL_FONT_SIZE;
    case 'outer font size':
      return pixelsIn('font size', parentOf(element) ?? element);
  }
}

type Axis = 'width' | 'height';

const SIDES = { width: ['left', 'right'], height: ['top', 'bottom'] };

/** From the computed style, which has the fractions that `offsetWidth` rounds off. */
function boxOf(
  element: StyledElement,
  axis: Axis,
): Record<'content' | 'padding' | 'border', number> {
  const both = (nameOf: (side: string) => string): number =>
    SIDES[axis].reduce((sum, side) => sum + pixelsOf(element, nameOf(side)), 0);
  const padding = both((side) => `padding-${side}`);
  const border = both((side) => `border-${side}-width`);
  const isBorderBox = cssValueOf(element, 'box-sizing') === 'border-box';
  const size = pixelsOf(element, axis);
  const content = isBorderBox ? size - padding - border : size;
  return { content, padding: content + padding, border: content + padding + border };
}

function containingSize(element: StyledElement, axis: Axis): number {
  const position = cssValueOf(element, 'position');
  const isOutOfFlow = position === 'absolute' || position === 'fixed';
  const contains = (outer: StyledElement): boolean => {
    if (!isOutOfFlow) return !/^(inline|contents)$/.test(cssValueOf(outer, 'display'));
    if (cssValueOf(outer, 'transform') !== 'none') return true;
    return position === 'absolute' && cssValueOf(outer, 'position') !== 'static';
  };
  for (let outer = parentOf(element); outer; outer = parentOf(outer)) {
    if (contains(outer)) return boxOf(outer, axis)[isOutOfFlow ? 'padding' : 'content'];
  }
  const page = element.ownerDocument.documentElement;
  return axis === 'width' ? page.clientWidth : page.clientHeight;
}

function parentOf({ parentElement, parentNode }: StyledElement): StyledElement | undefined {
  return parentElement ?? ((parentNode as ShadowRoot | null)?.host as StyledElement | undefined);
}

function pixelsOf(element: StyledElement, name: string): number {
  const text = cssValueOf(element, name);
  return text.endsWith('px') ? parseFloat(text) : 0;
}
