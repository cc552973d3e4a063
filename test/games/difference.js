import { isObject } from './description.js';

export const TOLERANCE = 1e-9;

/** The tolerance is relative, but absolute below 1, where sums cancel. At 0 the bits must agree. */
function agree(expected, actual, tolerance) {
  if (Object.is(expected, actual)) return true;
  if (typeof expected === 'number' && typeof actual === 'number') {
    const error = Math.abs(expected - actual) / Math.max(1, Math.abs(expected));
    return tolerance > 0 && error <= tolerance;
  }
  if (!isObject(expected) || !isObject(actual)) return false;
  return keysOfBoth(expected, actual).every((key) => agree(expected[key], actual[key], tolerance));
}

const keysOfBoth = (first, second) => Object.keys({ ...first, ...second });

/** The index of the first operation after which two traces differ, and each field that does. */
export function firstDifference(expected, actual, tolerance = TOLERANCE) {
  for (const [index, seen] of expected.entries()) {
    const fields = keysOfBoth(seen, actual[index])
      .filter((name) => !agree(seen[name], actual[index][name], tolerance))
      .map((name) => ({ name, expected: seen[name], actual: actual[index][name] }));
    if (fields.length) return { index, fields };
  }
  return undefined;
}
