// An action in the snapshot's form. A snapshot is written by a program, but this by a person, so each
// part is refused with its own place, and so is a field that its maker does not ask for.

import { type ActionCore, asAction } from '../../actions/action.js';
import type { Arguments } from '../../actions/format.js';
import { fail } from '../../errors.js';
import { Decoder } from '../../saving/decoder.js';
import { TAG } from '../../saving/json.js';
import { makerOf } from '../../saving/kinds.js';
import { quote } from '../../sheets/names.js';
import type { Field } from '../../sheets/syntax/field.js';
import { at, checkKeys, failAt, mapEntries } from './syntax.js';

const PLAIN_DATA_KINDS = ['undefined', 'number', 'object'];

export function readAction(field: Field): ActionCore {
  if (!field.isDictionary || !field.get(TAG).optional)
    field.reject('an action, such as { "$": "wait", "duration": 0.5 }');
  const action = decode(field);
  return at(field, () => asAction('It', action));
}

function decode(field: Field): unknown {
  if (field.isList) return Array.from(field.items(), decode);
  if (!field.isDictionary) return field.value;
  const kind = field.get(TAG).optional?.text();
  if (kind === undefined) return mapEntries(field, decode);
  if (PLAIN_DATA_KINDS.includes(kind)) return at(field, () => decodePlainData(field.data()));
  const make =
    makerOf(kind) ?? failAt(field, `a file can hold no action, value or easing ${quote(kind)}.`);
  const asked = new Set([TAG]);
  const fields = new Proxy(mapEntries(field, decode), {
    get: (given, key: string) => (asked.add(key), given[key]),
  });
  const made = at(field, () => make(fields as Arguments));
  checkKeys(field, [...asked]);
  return made;
}

function decodePlainData(json: unknown): unknown {
  const refuse = (): never => fail("a file of moves cannot cite the game's objects.");
  return new Decoder({ target: refuse, held: refuse }).decode(json);
}
