import { Composite, Step } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import type { Ensure } from '../actions/ensure.js';
import { Flipbook } from '../actions/flipbook.js';
import { Part } from '../actions/part.js';
import type { Rule, Rules } from '../actor/moves.js';
import { digest } from './format.js';
import { recipeOf } from './kinds.js';

// A move is saved by name, so a snapshot relies on what the game defines again under that name.

/** The steps that have no recipe, because they are made of the game's functions. */
export const kindOfClosure = (step: Step): string =>
  'callback' in step ? 'call' : 'cleanup' in step ? 'ensure' : 'custom';

/** Actions and moves never change, so each is worked through once. */
function once<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key)!;
}

/** Differs for two actions unless the state of one fits the other. Goals and names may change. */
export const shapeOf: (step: Step) => string = /* @__PURE__ */ once((step) => {
  const shape: unknown[] = [recipeOf(step)?.[0] ?? kindOfClosure(step), `${step.length}`];
  if (step instanceof Part) {
    const values = [step.first, step.second].flat().filter((given) => given instanceof Blend);
    shape.push(
      step.form.kind,
      step.form.path,
      step.form.keys,
      values.map((v) => v.recipe[0]),
    );
  }
  if (step instanceof Flipbook) shape.push(step.images.map(({ events }) => events.length));
  if (step instanceof Composite) shape.push(step.steps.map(shapeOf));
  return digest(shape);
});

const partsOf = (step: Step): readonly unknown[] =>
  recipeOf(step) ?? [(step as Ensure).cleanup, (step as Ensure).children];

/** The values, objects and cleanups in a move, such as textures, in an order that a file can cite. */
export const heldBy: (move: Rule) => unknown[] = /* @__PURE__ */ once(({ action, exit }) => {
  const held = [];
  // A set visits what is added to it meanwhile, so it is both the queue and the memory.
  const found = new Set<unknown>([[action, exit]]);
  for (const value of found) {
    const parts = value instanceof Step ? partsOf(value) : value;
    if (!Array.isArray(parts)) held.push(value);
    else for (const part of parts) if (Object(part) === part) found.add(part);
  }
  return held;
});

type Address = readonly [move: string, index: number];

/** Where each of those is found. One move may meet another's: the image that it left showing. */
export const addressesIn: (rules: Rules) => Map<unknown, Address> = /* @__PURE__ */ once(
  (rules) =>
    new Map(
      [...rules.values()].flatMap((move) =>
        heldBy(move).map((value, index) => [value, [move.name, index]] as const),
      ),
    ),
);
