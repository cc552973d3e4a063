/**
 * What cueframe throws for bad input or misuse. The message names the value and the cause.
 *
 * @example
 * try {
 *   wait(-1);
 * } catch (error) {
 *   console.log(error instanceof CueframeError); // true
 * }
 */
export class CueframeError extends Error {
  override name = 'CueframeError';
}

/** A value as it reads in a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  return isObject(value) ? (Array.isArray(value) ? 'an array' : 'an object') : String(value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function fail(message: string): never {
  throw new CueframeError(message);
}

/** Throws "`what` must be `expected`, not `value`." */
export function reject(what: string, expected: string, value: unknown): never {
  fail(`${what} must be ${expected}, not ${describe(value)}.`);
}

export function checkNumber(what: string, value: unknown, least: number = -Infinity): number {
  if (Number.isFinite(value) && (value as number) >= least) return value as number;
  reject(what, `a finite number${least > -Infinity ? `, ${least} or more` : ''}`, value);
}

export function checkPositive(what: string, value: unknown): number {
  return checkNumber(what, value) > 0 ? (value as number) : reject(what, 'above 0', value);
}

export function checkWhole(what: string, value: unknown, least: number = -Infinity): number {
  if (Number.isSafeInteger(checkNumber(what, value, least))) return value as number;
  reject(what, 'a whole number (a safe integer)', value);
}

export function checkFunction<F>(what: string, value: F): F {
  return typeof value === 'function' ? value : reject(what, 'a function', value);
}

export function checkObject<T>(what: string, value: T): T {
  return isObject(value) ? value : reject(what, 'an object', value);
}

/**
 * Options in last place, where a bound function may be handed a number or an event instead. So of
 * the fields that are not among `names`, only one that looks like a misspelling is refused.
 */
export function checkLastOptions<T extends object>(
  what: string,
  value: T,
  names: string[],
): Partial<T> {
  if (typeof value === 'number') return {};
  for (const field of Object.keys(checkObject(what, value))) {
    const hint = names.includes(field) ? '' : didYouMean(field, names);
    if (hint) fail(`${what} has no field "${field}".${hint}`);
  }
  return value;
}

export function checkString(what: string, value: unknown): string {
  return typeof value === 'string' ? value : reject(what, 'a string', value);
}

/** Throws what was caught while finishing some work: one error as it is, several together. */
export function rethrow(errors: unknown[]): void {
  if (errors.length > 1) throw new AggregateError(errors, `${errors.length} errors were thrown.`);
  if (errors.length) throw errors[0];
}

/** A hint for a mistyped name: the known name with the same letters, give or take one. */
export function didYouMean(name: string, known: string[]): string {
  const letters = (word: string): string[] => [...word.toLowerCase()];
  const extra = (a: string, b: string): number =>
    letters(a).filter((letter) => !letters(b).includes(letter)).length;
  const distance = (word: string): number =>
    extra(name, word) + extra(word, name) + Math.abs(word.length - name.length);
  const [best] = [...known].sort((a, b) => distance(a) - distance(b));
  return best && distance(best) < Math.min(3, name.length) ? ` Did you mean "${best}"?` : '';
}
