// Version 1's values. Text, booleans, null, ordinary numbers and arrays stand as themselves. All
// else is an object of one key:
//   {"is": "undefined"}, and likewise -0, NaN and the infinities
//   {"target": name}
//   {"ref": index} into the table
//   {"held": [target's name, actor, move, index]}, something that an actor's move holds

import { checkString, isObject, reject } from '../../errors.js';
import { SPECIAL_NUMBERS, objectOf } from '../json.js';
import type { Moves } from './moves.js';
import { convertRecipe } from './recipes.js';
import { type Written, listOf, written } from './written.js';

export class Values {
  /** The table's plain objects, which version 2 keeps in a section of their own. */
  readonly data: unknown[] = [];
  private readonly table: Written[] = [];
  private readonly moves: Moves;

  constructor(moves: Moves) {
    this.moves = moves;
  }

  /** Takes the next entry of the table, and gives what stands for it. */
  addEntry(entry: unknown): Written {
    const [kind, ...args] = listOf('An entry', this.convert(entry));
    const converted =
      kind === 'object' ? this.addData(args[0]) : convertRecipe(checkString('A kind', kind), args);
    this.table.push(converted);
    return converted;
  }

  private addData(entries: unknown): Written {
    const pairs = listOf('An object', entries).map((pair) => listOf('A field', pair));
    const json = objectOf(pairs.map(([key, field]) => [checkString('A key', key), field]));
    return written('data', { index: this.data.push(json) - 1 });
  }

  convert(json: unknown): unknown {
    if (Array.isArray(json)) return json.map((item) => this.convert(item));
    if (!isObject(json)) return json;
    const { is, ref, held } = json;
    if ('target' in json) return written('target', { name: json.target });
    if (Array.isArray(held)) return this.moves.held(held);
    if (typeof ref === 'number' && ref in this.table) return this.table[ref];
    if (is === 'undefined') return undefined;
    if (typeof is === 'string' && Object.hasOwn(SPECIAL_NUMBERS, is)) return SPECIAL_NUMBERS[is];
    reject('A value', 'of a known form', json);
  }
}
