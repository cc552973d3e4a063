import { Blend, type Mixing, type Value } from '../actions/blend.js';
import { checkNumber, isObject, reject } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';
import { lerp } from './numbers.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

/** Channels on any scale, such as 0 to 1 or 0 to 255. */
export interface Rgb {
  r: number;
  g: number;
  b: number;
}

interface Channels extends Readonly<Rgb> {
  /** 0 to 255. */
  readonly alpha: number;
  /** The number or text that they were read from. */
  readonly source: number | string | undefined;
}

const CSS_HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function parse(what: string, value: unknown): Channels {
  if (isObject(value)) {
    const channel = (key: string): number => checkNumber(`${what}: ${key}`, value[key]);
    return { r: channel('r'), g: channel('g'), b: channel('b'), alpha: 255, source: undefined };
  }
  if (typeof value === 'number' && value === (value & 0xffffff)) {
    return { r: value >> 16, g: (value >> 8) & 255, b: value & 255, alpha: 255, source: value };
  }
  if (typeof value !== 'string' || !CSS_HEX.test(value)) {
    reject(what, 'a colour: 0xRRGGBB, CSS hex such as "#ff8800", or { r, g, b }', value);
  }
  const pairs = (value.length < 6 ? value.replace(/\w/g, '$&$&') : value).match(/\w\w/g)!;
  const [r, g, b, alpha = 255] = pairs.map((pair) => parseInt(pair, 16));
  return { r: r!, g: g!, b: b!, alpha, source: value };
}

const toByte = (channel: number): number => {
  // `Math.round` has a branch that is guessed wrong half the time.
  const rounded = Math.floor(channel + 0.5);
  return rounded < 0 ? 0 : rounded > 255 ? 255 : rounded | 0;
};

/** Its numbers are the start and the goal, each as 0xRRGGBB. */
const PACKED_COLOR: Formula = {
  size: 2,
  apply(numbers, at) {
    const eased = passing[0]!;
    const from = numbers[at]! | 0;
    const goal = numbers[at + 1]! | 0;
    if (eased > 0 && eased < 1) {
      // Between two bytes there is nothing to clamp, and shifting rounds down.
      const r = (from >> 16) + ((goal >> 16) - (from >> 16)) * eased;
      const g = ((from >> 8) & 255) + (((goal >> 8) & 255) - ((from >> 8) & 255)) * eased;
      const b = (from & 255) + ((goal & 255) - (from & 255)) * eased;
      passing[0] = ((r + 0.5) << 16) | ((g + 0.5) << 8) | (b + 0.5);
      return;
    }
    let packed = 0;
    for (let shift = 16; shift >= 0; shift -= 8) {
      packed |= toByte(lerp((from >> shift) & 255, (goal >> shift) & 255, eased)) << shift;
    }
    passing[0] = packed;
  },
};

const pack = ({ r, g, b }: Channels): number => (r << 16) | (g << 8) | b;

class Color extends Blend<Channels> {
  override readonly formula = PACKED_COLOR;

  override fillRow({ from, goal }: Mixing<Channels>, numbers: Float64Array, at: number): void {
    numbers[at] = pack(from);
    numbers[at + 1] = pack(goal);
  }

  read(what: string, held: unknown): Channels {
    // The scale of an object's channels is unknown, so nothing converts to or from one.
    const wantsObject = this.goal.source === undefined;
    if (isObject(held) !== wantsObject) {
      reject(what, `${wantsObject ? '{ r, g, b }' : 'a number or CSS hex'}, as its goal is`, held);
    }
    return parse(what, held);
  }

  mix({ from, goal, eased }: Mixing<Channels>, held: unknown): unknown {
    const r = lerp(from.r, goal.r, eased);
    const g = lerp(from.g, goal.g, eased);
    const b = lerp(from.b, goal.b, eased);
    if (isObject(held)) {
      held.r = Math.max(r, 0);
      held.g = Math.max(g, 0);
      held.b = Math.max(b, 0);
      return held;
    }
    const rgb = (toByte(r) << 16) | (toByte(g) << 8) | toByte(b);
    if (typeof held === 'number') return rgb;
    // At either end, text is written just as it was given.
    const end = eased === 1 ? goal.source : eased === 0 ? from.source : undefined;
    if (typeof end === 'string') return end;
    const alpha = toByte(lerp(from.alpha, goal.alpha, eased));
    const alphaDigits = alpha < 255 ? alpha.toString(16).padStart(2, '0') : '';
    return `#${rgb.toString(16).padStart(6, '0')}${alphaDigits}`;
  }
}

/**
 * A colour as the number `0xRRGGBB`, for a tween to mix channel by channel.
 *
 * @example
 * const stage = new Stage();
 * const ship = { tint: 0xffffff };
 * stage.play(ship, to({ tint: color(0xff8800) }, 1));
 * stage.advance(0.5);
 * console.log(ship.tint.toString(16)); // ffc480
 */
export function color(value: number): Value<number>;
/**
 * A colour as CSS hex text of 3, 4, 6 or 8 digits, for a tween to mix channel by channel.
 *
 * @example
 * const blush = to({ fill: color('#f80') }, 0.5);
 */
export function color(value: string): Value<string>;
/**
 * A colour as `{ r, g, b }`, on the scale that the target uses, such as 0 to 1 or 0 to 255. The
 * target's own object is changed in place.
 *
 * @example
 * const blush = to({ light: color({ r: 1, g: 0.5, b: 0 }) }, 0.5);
 */
export function color(value: Rgb): Value<Rgb>;
export function color(value: number | string | Rgb): Value<unknown> {
  const goal = parse('color(): value', value);
  const { r, g, b, source } = goal;
  return new Color(goal, { kind: 'color', value: source ?? { r, g, b } });
}
