import { Blend, type Mixing, type Value } from '../actions/blend.js';
import { atan2, sinTurns } from '../easing/math.js';
import { checkNumber, checkObject, fail } from '../errors.js';

/** A rotation, of length 1. */
export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

const dot = (a: Quaternion, b: Quaternion): number => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;

function parse(what: string, value: unknown): Quaternion {
  const part = (key: string): number =>
    checkNumber(`${what}: ${key}`, checkObject(what, value as Record<string, unknown>)[key]);
  const parts = { x: part('x'), y: part('y'), z: part('z'), w: part('w') };
  const length = Math.sqrt(dot(parts, parts));
  if (!(length > 0 && length < Infinity))
    fail(`${what} has length ${length}, so it is no rotation.`);
  if (Math.abs(length - 1) < 1e-6) return parts;
  return { x: parts.x / length, y: parts.y / length, z: parts.z / length, w: parts.w / length };
}

class Slerp extends Blend<Quaternion> {
  read(what: string, held: unknown): Quaternion {
    return parse(what, held);
  }

  mix({ from, goal, eased }: Mixing<Quaternion>, held: unknown): unknown {
    const rotation = held as Quaternion;
    if (eased === 0 || eased === 1) return Object.assign(rotation, eased === 1 ? goal : from);
    // q and -q are one rotation: head for the nearer.
    const side = dot(from, goal) < 0 ? -1 : 1;
    const cosine = Math.min(side * dot(from, goal), 1);
    const sine = Math.sqrt(1 - cosine * cosine);
    const turns = atan2(sine, cosine) / (2 * Math.PI);
    const isStraight = sine < 1e-6;
    const keep = isStraight ? 1 - eased : sinTurns((1 - eased) * turns) / sine;
    const take = side * (isStraight ? eased : sinTurns(eased * turns) / sine);
    rotation.x = from.x * keep + goal.x * take;
    rotation.y = from.y * keep + goal.y * take;
    rotation.z = from.z * keep + goal.z * take;
    rotation.w = from.w * keep + goal.w * take;
    return rotation;
  }
}

/**
 * A 3D rotation, which a tween reaches by the shortest arc. The quaternion on the target is changed
 * in place.
 *
 * @example
 * const halfTurnAboutY = to({ quaternion: quaternion({ x: 0, y: 1, z: 0, w: 0 }) }, 1);
 */
export function quaternion(value: Quaternion): Value<Quaternion> {
  const goal = parse('quaternion(): value', value);
  return new Slerp(goal, { kind: 'quaternion', value: goal });
}
