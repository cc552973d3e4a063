import { Blend, type Value } from '../actions/blend.js';
import { atan2, sinTurns } from '../easing/math.js';
import { checkNumber, checkObject, fail } from '../errors.js';

/** A rotation, of length 1. */
export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

const dot = (a: number[], b: number[]): number => a.reduce((sum, n, i) => sum + n * b[i]!, 0);
const named = ([x, y, z, w]: number[]): object => ({ x, y, z, w });

function parse(what: string, value: unknown): number[] {
  const parts = [...'xyzw'].map((key) =>
    checkNumber(`${what}: ${key}`, checkObject(what, value as Record<string, unknown>)[key]),
  );
  const length = Math.sqrt(dot(parts, parts));
  if (!(length > 0 && length < Infinity))
    fail(`${what} has length ${length}, so it is no rotation.`);
  return Math.abs(length - 1) < 1e-6 ? parts : parts.map((part) => part / length);
}

class Slerp extends Blend<number[]> {
  read(what: string, held: unknown): number[] {
    return parse(what, held);
  }

  mix(from: number[], goal: number[], progress: number, held: unknown): unknown {
    // q and -q are one rotation: head for the nearer.
    const side = dot(from, goal) < 0 ? -1 : 1;
    const cosine = Math.min(side * dot(from, goal), 1);
    const sine = Math.sqrt(1 - cosine * cosine);
    const turns = atan2(sine, cosine) / (2 * Math.PI);
    const weight = (share: number): number =>
      sine < 1e-6 ? share : sinTurns(share * turns) / sine;
    const [keep, take] = [weight(1 - progress), side * weight(progress)];
    const between = from.map((part, index) => part * keep + goal[index]! * take);
    return Object.assign(held as object, named(progress === 1 ? goal : progress ? between : from));
  }
}

/** A rotation, reached by the shortest arc. The quaternion on the target is changed in place. */
export function quaternion(value: Quaternion): Value<Quaternion> {
  const goal = parse('quaternion(): value', value);
  return new Slerp(goal, ['quaternion', named(goal)]);
}
