import { Step } from '../actions/action.js';
import { checkString, isObject, reject } from '../errors.js';
import { Past } from '../timeline/chain.js';
import { MAX_NESTING } from './format.js';
import { make, recipeOf } from './kinds.js';
import { kindOfClosure } from './outline.js';

// Values as JSON. Text, booleans, null, ordinary numbers and arrays stand as themselves. All else
// is an object of one key:
//   {"is": "undefined"}, and likewise -0, NaN and the infinities
//   {"target": name}
//   {"ref": index} into a table of actions, easings and plain objects
//   {"past": [[state, count], …]}, the steps behind, newest first
//   {"held": [target's name, actor, move, index]}, something that an actor's move holds

/** Leaves room for the file's own levels, so that whatever is written can be read. */
const MAX_DEPTH = MAX_NESTING - 10;

const PRIMITIVES = ['number', 'boolean', 'string'];
/** The values that JSON has no word for. */
const SPECIALS: unknown[] = [undefined, -0, NaN, Infinity, -Infinity];
const spell = (value: unknown): string => (Object.is(value, -0) ? '-0' : String(value));

/** What differs between a snapshot and a checksum. */
export interface Naming {
  /** The name of an object that is known to be a target, if it has one. */
  nameOf(value: object): unknown;
  /** The name of an object that must be a target. */
  target(target: object): unknown;
  /** What stands for something that JSON cannot hold. `what` reads as "a function". */
  unsavable(what: string, value?: unknown): unknown;
}

export class Encoder {
  /** Entries refer only to earlier ones. Equal values share one, whatever their identity. */
  readonly table: unknown[][] = [];
  /** Set while a move's state is written: what the move holds is cited, and so stays itself. */
  cite: ((value: unknown) => unknown[] | undefined) | undefined = undefined;
  private readonly indexOfText = new Map<string, number>();
  private readonly encoded = new Map<unknown, unknown>();
  /** The arrays and objects that are being written, one inside another. */
  private readonly open = new Set<unknown>();
  private readonly naming: Naming;
  private readonly released: WeakSet<object> | undefined;

  constructor(naming: Naming, released: WeakSet<object> | undefined) {
    this.naming = naming;
    this.released = released;
  }

  encode(value: unknown, depth = 0): unknown {
    const { naming, open } = this;
    if (SPECIALS.some((special) => Object.is(special, value))) return { is: spell(value) };
    if (value === null || PRIMITIVES.includes(typeof value)) return value;
    const name = naming.nameOf(value as object);
    if (name !== undefined) return { target: name };
    const held = this.cite?.(value);
    if (held) return { held };
    if (depth > MAX_DEPTH) return naming.unsavable('data that nests too deep');
    if (open.has(value)) return naming.unsavable('data that contains itself');
    open.add(value);
    const json = this.encodeParts(value, depth);
    open.delete(value);
    return json;
  }

  private encodeParts(value: unknown, depth: number): unknown {
    if (Array.isArray(value)) return Array.from(value, (item) => this.encode(item, depth + 1));
    if (value instanceof Past) {
      const past = [];
      for (let link: Past | undefined = value; link; link = link.earlier) {
        past.push([this.encode(link.state, depth + 3), link.count]);
      }
      return { past };
    }
    if (!this.encoded.has(value)) this.encoded.set(value, this.enter(value, depth));
    return this.encoded.get(value);
  }

  private enter(value: unknown, depth: number): unknown {
    const { naming, released } = this;
    const isPlain =
      isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
    const recipe = isPlain
      ? ['object', Object.entries(value)]
      : recipeOf(value, (target) => !released?.has(target) && naming.target(target) !== undefined);
    if (!recipe) return naming.unsavable(nameOfUnsavable(value), value);
    const entry = recipe.map((part) => this.encode(part, depth + 1));
    const text = JSON.stringify(entry);
    if (!this.indexOfText.has(text)) this.indexOfText.set(text, this.table.push(entry) - 1);
    return { ref: this.indexOfText.get(text) };
  }
}

function nameOfUnsavable(value: unknown): string {
  if (value instanceof Step) {
    const { callback, cleanup } = value as { callback?: unknown; cleanup?: unknown };
    const closure = callback ?? cleanup;
    return `${kindOfClosure(value)}()${closure ? ` with ${nameOfUnsavable(closure)}` : ''}`;
  }
  if (typeof value === 'function') return `the function "${value.name || 'anonymous'}"`;
  return isObject(value)
    ? `an unnamed instance of ${value.constructor?.name}`
    : `a ${typeof value}`;
}

/** Finds what a file cites from outside itself. */
export interface Lookup {
  target(name: unknown): object;
  held(address: unknown[]): unknown;
}

export class Decoder {
  private readonly table: unknown[] = [];
  private readonly lookup: Lookup;

  constructor(lookup: Lookup) {
    this.lookup = lookup;
  }

  addEntry(entry: unknown): void {
    const [kind, ...args] = this.decode(entry) as unknown[];
    // `fromEntries` defines its keys, so "__proto__" stays plain data.
    const isPlain = kind === 'object';
    this.table.push(
      isPlain ? Object.fromEntries(args[0] as []) : make(checkString('A kind', kind), args),
    );
  }

  decode(json: unknown): unknown {
    if (Array.isArray(json)) return json.map((item) => this.decode(item));
    if (!isObject(json)) return json;
    if ('target' in json) return this.lookup.target(json.target);
    if (Array.isArray(json.held)) return this.lookup.held(json.held);
    if (Array.isArray(json.past)) {
      const link = (earlier: Past | undefined, [state, count]: [unknown, number]): Past =>
        new Past(this.decode(state), earlier, count);
      return json.past.reduceRight(link, undefined);
    }
    if (typeof json.ref === 'number' && json.ref in this.table) return this.table[json.ref];
    const special = SPECIALS.findIndex((value) => spell(value) === json.is);
    return special < 0 ? reject('A value', 'of a known form', json) : SPECIALS[special];
  }
}
