import { Step } from '../actions/action.js';
import { checkString, describe, fail, isObject, reject } from '../errors.js';
import { Past } from '../timeline/chain.js';
import { make, recipeOf } from './kinds.js';

// Values as JSON. Text, booleans, null, ordinary numbers and arrays stand as themselves; all else
// is an object of one key: {"is": "undefined"}, {"is": "-0"}, {"target": name}, {"ref": index}
// into a table of actions, easings and plain objects, or {"past": [[state, count], …]}.

export const MAX_NESTING = 1000;

/** The values that JSON has no word for. */
const SPECIALS: unknown[] = [undefined, -0, NaN, Infinity, -Infinity];
const spell = (value: unknown): string => (Object.is(value, -0) ? '-0' : String(value));

class Named {
  readonly name: unknown;

  constructor(name: unknown) {
    this.name = name;
  }
}

export interface Naming {
  /** The name of an object that is known to be a target, if it has one. */
  nameOf(target: object): unknown;
  /** What stands for something that JSON cannot hold. `what` reads as "a function". */
  unsavable(what: string, value: unknown): unknown;
}

export class Encoder {
  /** Entries refer only to earlier ones. Equal values share one, whatever their identity. */
  readonly table: unknown[][] = [];
  private readonly indexOfText = new Map<string, number>();
  private readonly encoded = new Map<unknown, unknown>();
  private readonly naming: Naming;

  constructor(naming: Naming) {
    this.naming = naming;
  }

  target(target: object): unknown {
    return this.naming.nameOf(target) ?? this.naming.unsavable('a target that has no name', target);
  }

  encode(value: unknown, depth = 0): unknown {
    if (depth > MAX_NESTING)
      return this.naming.unsavable(`data nested over ${MAX_NESTING} deep`, value);
    if (SPECIALS.some((special) => Object.is(special, value))) return { is: spell(value) };
    if (value === null || ['string', 'number', 'boolean'].includes(typeof value)) return value;
    if (value instanceof Named) return { target: value.name };
    const name = isObject(value) ? this.naming.nameOf(value) : undefined;
    if (name !== undefined) return { target: name };
    if (Array.isArray(value)) return Array.from(value, (item) => this.encode(item, depth + 1));
    if (value instanceof Past) {
      const past = [];
      for (let link: Past | undefined = value; link; link = link.earlier) {
        past.push([this.encode(link.state, depth + 1), link.count]);
      }
      return { past };
    }
    if (!this.encoded.has(value)) {
      this.encoded.set(value, undefined);
      this.encoded.set(value, this.enter(value, depth));
    }
    return this.encoded.get(value) ?? this.naming.unsavable('data that contains itself', value);
  }

  private enter(value: unknown, depth: number): unknown {
    const isPlain =
      isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
    const recipe = isPlain
      ? ['object', Object.entries(value)]
      : recipeOf(value, (target) => new Named(this.target(target)));
    if (!recipe) return this.naming.unsavable(nameOfUnsavable(value), value);
    const entry = this.encode(recipe, depth) as unknown[];
    const text = JSON.stringify(entry);
    if (!this.indexOfText.has(text)) this.indexOfText.set(text, this.table.push(entry) - 1);
    return { ref: this.indexOfText.get(text) };
  }
}

function nameOfUnsavable(value: unknown): string {
  if (value instanceof Step) {
    const { callback, cleanup } = value as { callback?: unknown; cleanup?: unknown };
    if (!callback && !cleanup) return 'a custom() action, which holds functions';
    return `${callback ? 'a call()' : 'an ensure()'} with ${nameOfUnsavable(callback ?? cleanup)}`;
  }
  if (typeof value === 'function') return `the function "${value.name || 'anonymous'}"`;
  return isObject(value)
    ? `an unnamed instance of ${value.constructor?.name}`
    : `a ${typeof value}`;
}

export class Decoder {
  private readonly table: unknown[] = [];
  private readonly targets: ReadonlyMap<string, object>;

  constructor(targets: ReadonlyMap<string, object>) {
    this.targets = targets;
  }

  target(name: unknown): object {
    return (
      this.targets.get(checkString("A target's name", name)) ??
      fail(`the target ${describe(name)} is missing from the targets given.`)
    );
  }

  addEntry(entry: unknown): void {
    const [kind, ...args] = this.decode(entry) as unknown[];
    // `fromEntries` defines its keys, so "__proto__" stays plain data.
    const isPlain = kind === 'object';
    this.table.push(
      isPlain ? Object.fromEntries(args[0] as []) : make(checkString('A kind', kind), args),
    );
  }

  decode(json: unknown, depth = 0): unknown {
    if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
    if (Array.isArray(json)) return json.map((item) => this.decode(item, depth + 1));
    if (!isObject(json)) return json;
    if ('target' in json) return this.target(json.target);
    if (Array.isArray(json.past)) {
      const link = (earlier: Past | undefined, [state, count]: [unknown, number]): Past =>
        new Past(this.decode(state, depth + 1), earlier, count);
      return json.past.reduceRight(link, undefined);
    }
    if (typeof json.ref === 'number' && json.ref in this.table) return this.table[json.ref];
    const special = SPECIALS.findIndex((value) => spell(value) === json.is);
    return special < 0 ? reject('A value', 'of a known form', json) : SPECIALS[special];
  }
}
