// PixiJS's objects are told by their shape. A game that loads it with `require`, or from a second
// address, has classes of its own, which `instanceof` would not know.
import type { Container, ObservablePoint, Texture, Ticker } from 'pixi.js';
import { isObject } from '../../errors.js';

export function isTicker(value: unknown): value is Ticker {
  return isObject(value) && 'elapsedMS' in value && typeof value['addOnce'] === 'function';
}

export function isTexture(value: unknown): value is Texture {
  return isObject(value) && value['isTexture'] === true && 'uvs' in value;
}

export function isContainer(value: unknown): value is Container {
  return isObject(value) && 'groupTransform' in value && typeof value['addChild'] === 'function';
}

export function isObservablePoint(value: unknown): value is ObservablePoint {
  return isObject(value) && '_observer' in value && '_x' in value;
}

/** The class of an object's own copy of PixiJS that first defines a method. */
export function classDefining<Class>(method: string, object: object): Class {
  let prototype = Object.getPrototypeOf(object) as object;
  while (method in Object.getPrototypeOf(prototype)) prototype = Object.getPrototypeOf(prototype);
  return prototype.constructor as Class;
}
