// An element's transform, taken apart into the numbers that a game animates, and put together again.
import { type StyledElement, cssValueOf, withoutNoise } from './page.js';
import { DEGREES_IN, pixelsIn } from './units.js';

export type TransformPart = 'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY';

/** The CSS properties that act before `transform`. It takes them over. */
export const SEPARATE_TRANSFORMS: readonly string[] = ['translate', 'rotate', 'scale'];

export interface Transform extends Record<TransformPart, number> {
  /** What is not animated but must be kept, as CSS: a skew, or all that is in three dimensions. */
  rest: string;
}

export const NO_TRANSFORM: Readonly<Transform> = {
  x: 0,
  y: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  rest: '',
};

/** A function such as `translateX(…)`, whose values may hold a `calc(…)`. */
const MOVE = /(translate\w*)\(((?:[^()]|\([^()]*\))*)\)/g;

/** In pixels and degrees. */
export function readTransform(element: StyledElement): Transform {
  const text = [...SEPARATE_TRANSFORMS, 'transform']
    .map((name) => asFunction(name, element))
    .join('');
  if (!text || typeof DOMMatrix !== 'function') return { ...NO_TRANSFORM };
  try {
    return takeApart(new DOMMatrix(text));
  } catch {
    // Outside a page, lengths such as `2em` have no size.
    return { ...NO_TRANSFORM };
  }
}

export function isSet(text: string): boolean {
  return text !== '' && text !== 'none';
}

/** A property's value as a function of `transform`, such as `scale(2, 3)` for `scale: 2 3`. */
function asFunction(name: string, element: StyledElement): string {
  const text = name === 'transform' ? transformOf(element) : cssValueOf(element, name);
  if (!isSet(text)) return '';
  if (name === 'transform') return withoutPercentages(text, element);
  const values = text.match(/calc\(.*?\)|\S+/g)!;
  if (name === 'rotate') {
    if (values.length === 2) return `rotate${values[0]}(${values[1]})`;
    return `rotate${values.length > 1 ? '3d' : ''}(${values})`;
  }
  return withoutPercentages(`${name}${values.length > 2 ? '3d' : ''}(${values})`, element);
}

/** `DOMMatrix` knows no element, so it takes a move only in pixels. */
function withoutPercentages(text: string, element: StyledElement): string {
  return text.replace(MOVE, (_, name: string, list: string) => {
    const inPixels = list.split(',').map((value, index) => {
      const basis = index > 0 || name === 'translateY' ? 'own height' : 'own width';
      return value.replace(
        /[\d.]+%/g,
        (share) => `${(parseFloat(share) * pixelsIn(basis, element)) / 100}px`,
      );
    });
    return `${name}(${inPixels})`;
  });
}

/** Under `display: none`, as a menu is before it opens, `getComputedStyle` may give no transform. */
function transformOf(element: StyledElement): string {
  const resolved = cssValueOf(element, 'transform');
  if (isSet(resolved) || !('computedStyleMap' in element)) return resolved;
  return element.computedStyleMap().get('transform')?.toString() ?? resolved;
}

function takeApart(matrix: DOMMatrix): Transform {
  const { a, b, c, d, e: x, f: y } = matrix;
  if (!matrix.is2D) {
    const rest = new DOMMatrix().translate(-x, -y).multiply(matrix).toString();
    return { ...NO_TRANSFORM, x, y, rest };
  }
  // A mirror image could be on either axis. The one that needs less turning is meant.
  const sign = a * d - b * c < 0 && a < d ? -1 : 1;
  const scaleX = sign * Math.hypot(a, b);
  const radians = scaleX ? Math.atan2(sign * b, sign * a) : Math.atan2(-c, d || 0);
  const scaleY = d * Math.cos(radians) - c * Math.sin(radians);
  const shear = scaleX && (c * Math.cos(radians) + d * Math.sin(radians)) / scaleX;
  return {
    x,
    y,
    rotation: withoutNoise(radians * DEGREES_IN.rad),
    scaleX: withoutNoise(scaleX),
    scaleY: withoutNoise(scaleY),
    rest: Math.abs(shear) > 1e-5 ? `matrix(1, 0, ${shear}, 1, 0, 0)` : '',
  };
}

export function transformText(
  { x, y, rotation, scaleX, scaleY, rest }: Transform,
  unitOf: (part: TransformPart) => string,
): string {
  const moved = `translate(${x}${unitOf('x')}, ${y}${unitOf('y')})`;
  return `${moved} rotate(${rotation}${unitOf('rotation')}) scale(${scaleX}, ${scaleY}) ${rest}`;
}
