// The tracked objects of a snapshot, checked and linked to each other.

import { readList } from '../../actions/format.js';
import { checkObject, checkString, checkWhole, fail, isObject, reject } from '../../errors.js';
import { type Copy, type DataKind, NO_KEYS } from '../../runtime/copies.js';
import { TAG } from '../json.js';
import type { Position } from '../position.js';
import type { SavedObject } from './state.js';

/** Its copy's values are still JSON, but for the tracked objects among them, which are these. */
export class FileObject {
  readonly saved: SavedObject;
  copy!: Copy;
  /** How many values refer to it. */
  referrers = 0;
  /** The game's objects that are now where the file has this one. */
  readonly candidates: unknown[] = [];
  /** The object that is to take its data, once that is chosen. */
  object: object | undefined = undefined;
  path: string | undefined = undefined;

  constructor(saved: SavedObject) {
    this.saved = saved;
  }

  /** An empty object of its kind. */
  create(): object {
    const { kind, values } = this.copy;
    if (kind === 'typedArray') return new (typedArrayNamed(this.saved.type))(values.length);
    if (kind === 'set') return new Set();
    if (kind === 'map') return new Map();
    return kind === 'array' ? [] : {};
  }
}

function typedArrayNamed(name: unknown): new (length: number) => object {
  if (
    !/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(String(name)) ||
    !(`${name}` in globalThis)
  )
    reject('type', '"Set", "Map" or the name of a typed array', name);
  return Reflect.get(globalThis, name as string) as new (length: number) => object;
}

export function readFileObjects(json: unknown, position: Position): FileObject[] {
  const section = 'parts.tracked';
  const all = position.each(
    section,
    json as SavedObject[],
    (saved) => new FileObject(checkObject('It', saved)),
  );
  const link = (value: unknown): unknown => {
    if (!isObject(value) || value[TAG] !== 'tracked') return value;
    const inner =
      all[checkWhole('index', value.index)] ?? reject('index', 'a tracked object', value.index);
    inner.referrers++;
    return inner;
  };
  position.each(section, all, (object) => {
    const { tracked, fields, items } = object.saved;
    if (tracked !== undefined) object.path = checkString('tracked', tracked);
    if (items !== undefined) {
      const values = readList('items', items).map(link);
      object.copy = { kind: kindOfList(object.saved, values.length), keys: NO_KEYS, values };
      return;
    }
    const entries = entriesOf(checkObject('fields', fields) as Record<string, unknown>);
    const keys = entries.map(([key]) => checkString('A key', key));
    object.copy = { kind: 'object', keys, values: entries.map(([, value]) => link(value)) };
  });
  return all;
}

function entriesOf(fields: Record<string, unknown>): (readonly unknown[])[] {
  if (fields[TAG] !== 'object') return Object.entries(fields);
  return readList('entries', fields.entries).map((entry) => readList('An entry', entry));
}

function kindOfList({ type }: SavedObject, length: number): DataKind {
  if (type === undefined) return 'array';
  if (type === 'Set') return 'set';
  if (type === 'Map') return length % 2 === 0 ? 'map' : fail('a key of the map has no value.');
  typedArrayNamed(type);
  return 'typedArray';
}
