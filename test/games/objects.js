// The objects that a game animates, and their values as one flat record, such as { 'a.scale.x': 1 }.
import { newTarget } from '../saving/random-actions.js';
import { isObject } from './description.js';

export const TARGET_NAMES = ['a', 'b', 'c'];

/** An image that JSON cannot hold. A restore must find the very same object again. */
class Texture {}
export const TEXTURES = { grass: new Texture(), stone: new Texture(), water: new Texture() };

export function newObjects() {
  const newObject = () => ({
    ...newTarget(),
    z: 4,
    alpha: 1,
    list: [0, 9],
    arm: { hand: { x: 2 } },
  });
  return Object.fromEntries(TARGET_NAMES.map((name) => [name, newObject()]));
}

const pathsIn = (value) =>
  isObject(value)
    ? Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))
    : [[]];

const PLACES = pathsIn(newObjects()).map((path) => ({
  name: path.join('.'),
  key: path.at(-1),
  holderIn: (objects) => path.slice(0, -1).reduce((holder, key) => holder[key], objects),
}));

const textureName = (texture) => Object.keys(TEXTURES).find((name) => TEXTURES[name] === texture);

export function readValues(objects) {
  const values = {};
  for (const { name, key, holderIn } of PLACES) {
    const value = holderIn(objects)[key];
    values[name] = value instanceof Texture ? { texture: textureName(value) } : value;
  }
  return values;
}

/** Writes in place. What `values` does not name stays as it is. */
export function writeValues(objects, values) {
  for (const { name, key, holderIn } of PLACES) {
    if (name in values) holderIn(objects)[key] = TEXTURES[values[name]?.texture] ?? values[name];
  }
}
