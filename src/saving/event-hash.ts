import { isObject } from '../errors.js';
import { copyOf, dataKindOf } from '../runtime/copies.js';
import type { Acquaintance, Acquaintances } from './acquaintances.js';
import { HashSum, ROOT, pathToField, pathToItem } from './hash-sum.js';

/** Data that lies deeper in an event does not tell it from another. */
const MAX_DEPTH = 64;
/** An instance that leads to more objects than this is an engine's, such as a sprite, and no mere value. */
const MAX_OBJECTS_IN_INSTANCE = 32;

type Field = [key: string, value: unknown];

/** An event as it was when delivered: its data by value, apart from the objects that count as themselves. */
export class EventHash extends HashSum {
  /** Its target, then the targets in its data. */
  readonly subjects: Acquaintance[];

  constructor(frame: number, name: string, target: Acquaintance) {
    super();
    this.subjects = [target];
    this.addText(pathToItem(ROOT, frame), name);
  }

  addData(data: unknown, known: Acquaintances): void {
    if (isObject(data)) this.addValue(ROOT, data, known, []);
    else this.addSimple(ROOT, data);
  }

  /** `outer` has the objects around it, for data that contains itself. */
  private addValue(path: number, value: unknown, known: Acquaintances, outer: object[]): void {
    if (!isObject(value)) return this.addSimple(path, value);
    const target = targetIn(value, known);
    if (target) return this.addSubject(path, target);
    if (outer.length > MAX_DEPTH || outer.includes(value)) return;
    const kind = dataKindOf(value);
    this.addText(~path, kind ?? String(value.constructor?.name));
    outer.push(value);
    if (!kind) this.addInstance(path, value, known, outer);
    else if (kind === 'object') this.addFields(path, Object.entries(value), known, outer);
    else {
      const { values } = copyOf(value, kind);
      values.forEach((item, index) => this.addValue(pathToItem(path, index), item, known, outer));
    }
    outer.pop();
  }

  private addFields(path: number, fields: Field[], known: Acquaintances, outer: object[]): void {
    // Sorted, because the targets among them are listed in this order.
    fields.sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [key, field] of fields) this.addValue(pathToField(path, key), field, known, outer);
  }

  /** A function counts by its name and its code, since a replay makes its closures anew. */
  private addSimple(path: number, value: unknown): void {
    if (typeof value === 'function') this.addText(~path, `${value.name} ${String(value)}`);
    else this.addPrimitive(path, value === 0 ? 0 : value);
  }

  /** What shows no fields, such as a sound's buffer, is itself. */
  private addInstance(path: number, instance: object, known: Acquaintances, outer: object[]): void {
    if (instance instanceof Date) return this.addNumber(path, instance.getTime());
    if (instance instanceof RegExp) return this.addText(path, String(instance));
    let fields = Object.entries(instance);
    if (!isSmall(instance, known)) fields = fields.filter(([, field]) => Object(field) !== field);
    if (fields.length === 0) this.addWords(path, known.meet(instance).id, 2);
    else this.addFields(path, fields, known, outer);
  }

  private addSubject(path: number, subject: Acquaintance): void {
    this.addWords(path, this.subjects.push(subject), 1);
  }
}

/** An actor stands for its target. It is known by its shape, so that a game with none carries none. */
function targetIn(value: object, known: Acquaintances): Acquaintance | undefined {
  if (dataKindOf(value)) return known.findTarget(value);
  const { core, target } = value as Record<string, unknown>;
  const isActor = typeof core === 'function' && isObject(target);
  return isActor ? known.meetTarget(target) : known.findTarget(value);
}

function isSmall(instance: object, known: Acquaintances): boolean {
  const reached = new Set([instance]);
  for (const object of reached) {
    for (const value of copyOf(object, dataKindOf(object) ?? 'object').values) {
      if (isObject(value) && !targetIn(value, known)) reached.add(value);
      if (reached.size > MAX_OBJECTS_IN_INSTANCE) return false;
    }
  }
  return true;
}
