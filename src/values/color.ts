import { Blend, type Value } from '../actions/blend.js';
import { checkNumber, isObject, reject } from '../errors.js';
import { lerp } from './numbers.js';

/** Channels on any scale, such as 0 to 1 or 0 to 255. */
export interface Rgb {
  r: number;
  g: number;
  b: number;
}

/** Red, green, blue and alpha, then the number or text that they were read from. */
type Channels = [number, number, number, number, (number | string)?];

const CSS_HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function parse(what: string, value: unknown): Channels {
  if (isObject(value)) {
    const channel = (key: string): number => checkNumber(`${what}: ${key}`, value[key]);
    return [channel('r'), channel('g'), channel('b'), 255];
  }
  if (typeof value === 'number' && value === (value & 0xffffff)) {
    return [value >> 16, (value >> 8) & 255, value & 255, 255, value];
  }
  if (typeof value !== 'string' || !CSS_HEX.test(value)) {
    reject(what, 'a colour: 0xRRGGBB, CSS hex such as "#ff8800", or { r, g, b }', value);
  }
  const pairs = (value.length < 6 ? value.replace(/\w/g, '$&$&') : value).match(/\w\w/g)!;
  const [r, g, b, alpha = 255] = pairs.map((pair) => parseInt(pair, 16));
  return [r!, g!, b!, alpha, value];
}

class Color extends Blend<Channels> {
  read(what: string, held: unknown): Channels {
    // The scale of an object's channels is unknown, so nothing converts to or from one.
    const wantsObject = this.goal[4] === undefined;
    if (isObject(held) !== wantsObject) {
      reject(what, `${wantsObject ? '{ r, g, b }' : 'a number or CSS hex'}, as its goal is`, held);
    }
    return parse(what, held);
  }

  mix(from: Channels, goal: Channels, progress: number, held: unknown): unknown {
    const channel = (index: 0 | 1 | 2 | 3): number =>
      Math.max(lerp(from[index], goal[index], progress), 0);
    if (isObject(held)) return Object.assign(held, { r: channel(0), g: channel(1), b: channel(2) });
    const end = progress === 1 ? goal[4] : progress === 0 ? from[4] : undefined;
    if (typeof end === typeof held) return end;
    const byte = (index: 0 | 1 | 2 | 3): number => Math.min(Math.round(channel(index)), 255);
    const rgb = (byte(0) << 16) | (byte(1) << 8) | byte(2);
    if (typeof held === 'number') return rgb;
    const alpha = byte(3) < 255 ? (256 + byte(3)).toString(16).slice(1) : '';
    return `#${(0x1000000 + rgb).toString(16).slice(1)}${alpha}`;
  }
}

/** A colour, mixed channel by channel. An `{ r, g, b }` on the target is changed in place. */
export function color(value: number): Value<number>;
export function color(value: string): Value<string>;
export function color(value: Rgb): Value<Rgb>;
export function color(value: number | string | Rgb): Value<unknown> {
  const goal = parse('color(): value', value);
  return new Color(goal, ['color', goal[4] ?? { r: goal[0], g: goal[1], b: goal[2] }]);
}
