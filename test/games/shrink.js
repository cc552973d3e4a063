import { argsOf, describeCall, isObject, nameOf } from './description.js';
import { standInFor } from './features.js';

/** Each description that is one cut smaller than `value`, the large cuts first. */
function* smaller(value) {
  const name = nameOf(value);
  if (name) {
    const args = argsOf(value);
    const standIn = standInFor(value);
    if (standIn !== undefined) yield standIn;
    if (name === 'when') yield args[1];
    if (name === 'step' && args[0] > 1) yield describeCall(name, [args[0] - 1]);
    for (const cut of withOneItemSmaller(args)) yield describeCall(name, cut);
  } else if (Array.isArray(value)) {
    for (let index = value.length - 1; index >= 0; index--) yield value.toSpliced(index, 1);
    yield* withOneItemSmaller(value);
  } else if (isObject(value)) {
    const entries = Object.entries(value);
    for (const index of entries.keys()) yield Object.fromEntries(entries.toSpliced(index, 1));
    for (const [key, item] of entries)
      for (const cut of smaller(item)) yield { ...value, [key]: cut };
  }
}

function* withOneItemSmaller(list) {
  for (const [index, item] of list.entries()) {
    for (const cut of smaller(item)) yield list.with(index, cut);
  }
}

/** Cuts a game down for as long as `stillFails` holds of it. */
export function shrink(operations, stillFails) {
  for (const candidate of smaller(operations)) {
    if (stillFails(candidate)) return shrink(candidate, stillFails);
  }
  return operations;
}
