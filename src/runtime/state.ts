// A run's saved state is numbers, text, arrays and object literals, which are compared by content.
// An instance of a class is compared by identity, unless it says otherwise.

export abstract class Comparable {
  /** `other` is of the same class. */
  abstract equals(other: this): boolean;
}

/** Something of the game's own, such as an image or an event's data. The engine never changes it. */
export class GameValue<Value = unknown> extends Comparable {
  readonly value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }

  equals(other: this): boolean {
    return sameValue(this.value, other.value, MAX_ARRAY_DEPTH);
  }
}

/** An array of the game's may contain itself. */
const MAX_ARRAY_DEPTH = 4;

/** Arrays count by their items, because a game that saves its objects puts back copies. */
function sameValue(a: unknown, b: unknown, depth: number): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || !Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  return a.every((item, index) => sameValue(item, b[index], depth - 1));
}

export function sameState(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (a.constructor !== b.constructor) return false;
  if (a instanceof Comparable) return a.equals(b as Comparable);
  if (Array.isArray(a)) {
    const others = b as unknown[];
    return a.length === others.length && a.every((item, index) => sameState(item, others[index]));
  }
  if (a.constructor !== Object) return false;
  // The states of one kind of run all have the same fields.
  for (const field in a) if (!sameState(a[field as never], b[field as never])) return false;
  return true;
}
