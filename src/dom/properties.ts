// How each property but the transform is read from CSS, checked, and written as CSS.
import { checkNumber, checkString, reject } from '../errors.js';
import { TRANSPARENT, toHex } from './colors.js';
import { type StyledElement, cssValueOf } from './page.js';
import type { ColorProperty, KeywordProperty, LengthProperty } from './types.js';
import { type PercentBasis, pixelsIn, quantityIn } from './units.js';

export type StyleValue = number | string;

export interface Property {
  readonly cssName: string;
  /** For an element that says nothing of it, or is gone. */
  readonly initial: StyleValue;
  read(element: StyledElement, unit: string): StyleValue | undefined;
  /** The value to keep. Throws if it is of the wrong kind. */
  check(what: string, value: unknown): StyleValue;
  toCss(value: StyleValue, unit: string): string;
}

interface QuantityOptions {
  basis?: PercentBasis;
  /** CSS ignores a negative size, which an easing that overshoots can give. */
  least?: number;
  initial?: number;
  /** What a keyword such as `none` starts from. */
  forKeyword?: PercentBasis;
}

export function quantity(cssName: string, options: QuantityOptions = {}): Property {
  const { basis = 'outer width', least = -Infinity, initial = 0, forKeyword } = options;
  return {
    cssName,
    initial,
    read(element, unit) {
      const written = quantityIn(unit, cssValueOf(element, cssName), element, basis);
      if (written !== undefined || !forKeyword) return written;
      return quantityIn(unit, `${pixelsIn(forKeyword, element)}px`, element, basis);
    },
    check: (what, value) => checkNumber(what, value),
    toCss: (value, unit) => `${Math.max(value as number, least)}${unit}`,
  };
}

/** A shorthand whose sides differ is read from `firstSide`. */
export function color(cssName: string, firstSide: string = cssName): Property {
  return {
    cssName,
    initial: TRANSPARENT,
    read: (element) => toHex(cssValueOf(element, firstSide)),
    check: (what, value) =>
      (typeof value === 'string' && toHex(value)) ||
      reject(what, 'a CSS colour such as "#ff8800" (to animate it, use color(…))', value),
    toCss: String,
  };
}

function keyword(cssName: string, initial: string): Property {
  return {
    cssName,
    initial,
    read: (element) => cssValueOf(element, cssName) || undefined,
    check(what, value) {
      const text = checkString(what, value);
      const isKnown = typeof CSS === 'undefined' || CSS.supports(cssName, text);
      return isKnown && /^[\w -]+$/.test(text)
        ? text
        : reject(what, `a keyword of CSS's ${cssName}`, text);
    },
    toCss: String,
  };
}

const size = (cssName: string, options?: QuantityOptions): Property =>
  quantity(cssName, { least: 0, ...options });

export const LENGTHS: Readonly<Record<LengthProperty, Property>> = {
  width: size('width'),
  height: size('height', { basis: 'outer height' }),
  minWidth: size('min-width'),
  minHeight: size('min-height', { basis: 'outer height' }),
  maxWidth: size('max-width', { forKeyword: 'own width' }),
  maxHeight: size('max-height', { basis: 'outer height', forKeyword: 'own height' }),
  left: quantity('left'),
  top: quantity('top', { basis: 'outer height' }),
  right: quantity('right'),
  bottom: quantity('bottom', { basis: 'outer height' }),
  margin: quantity('margin'),
  marginLeft: quantity('margin-left'),
  marginTop: quantity('margin-top'),
  marginRight: quantity('margin-right'),
  marginBottom: quantity('margin-bottom'),
  padding: size('padding'),
  paddingLeft: size('padding-left'),
  paddingTop: size('padding-top'),
  paddingRight: size('padding-right'),
  paddingBottom: size('padding-bottom'),
  gap: size('gap', { basis: 'own width' }),
  borderWidth: size('border-width'),
  borderRadius: size('border-radius', { basis: 'own width' }),
  outlineWidth: size('outline-width'),
  outlineOffset: quantity('outline-offset'),
  fontSize: size('font-size', { basis: 'outer font size', initial: 16 }),
  letterSpacing: quantity('letter-spacing', { basis: 'font size' }),
  strokeWidth: size('stroke-width', { initial: 1 }),
  strokeDashoffset: quantity('stroke-dashoffset'),
};

export const UNITLESS: Readonly<Record<ColorProperty | KeywordProperty | 'opacity', Property>> = {
  opacity: quantity('opacity', { initial: 1 }),
  color: color('color'),
  backgroundColor: color('background-color'),
  borderColor: color('border-color', 'border-top-color'),
  outlineColor: color('outline-color'),
  fill: color('fill'),
  stroke: color('stroke'),
  display: keyword('display', 'block'),
  visibility: keyword('visibility', 'visible'),
  pointerEvents: keyword('pointer-events', 'auto'),
};
