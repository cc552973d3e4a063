import { isObject } from '../errors.js';
import { copyOf, dataKindOf } from '../runtime/copies.js';
import type { Acquaintance, Acquaintances } from './acquaintances.js';
import { HashSum, ROOT, pathToField, pathToItem } from './hash-sum.js';

/** Data that lies deeper in an event does not tell it from another. */
const MAX_DEPTH = 64;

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
    const kind = dataKindOf(value);
    const target = known.findTarget(kind ? value : (targetOfActor(value) ?? value));
    if (target) return this.addSubject(path, target);
    if (!kind) return this.addInstance(path, value, known);
    if (outer.length > MAX_DEPTH || outer.includes(value)) return;
    this.addText(~path, kind);
    outer.push(value);
    if (kind === 'object') {
      // Sorted, because the targets among them are listed in this order.
      for (const key of Object.keys(value).sort())
        this.addValue(pathToField(path, key), value[key], known, outer);
    } else {
      const { values } = copyOf(value, kind);
      values.forEach((item, index) => this.addValue(pathToItem(path, index), item, known, outer));
    }
    outer.pop();
  }

  /** Functions are alike, since a replay makes its closures anew. */
  private addSimple(path: number, value: unknown): void {
    this.addPrimitive(path, typeof value === 'function' ? undefined : value === 0 ? 0 : value);
  }

  /** A vector counts by its own numbers and texts. What has none, such as a sound's buffer, is itself. */
  private addInstance(path: number, instance: object, known: Acquaintances): void {
    const fields = Object.entries(instance).filter(([, field]) => Object(field) !== field);
    if (instance instanceof Date) fields.push(['time', instance.getTime()]);
    if (fields.length === 0) return this.addWords(path, known.meet(instance).id, 2);
    for (const [key, field] of fields) this.addSimple(pathToField(path, key), field);
  }

  private addSubject(path: number, subject: Acquaintance): void {
    this.addWords(path, this.subjects.push(subject), 1);
  }
}

/** An actor stands for its target. It is known by its shape, so that a game with none carries none. */
function targetOfActor({ core, target }: Record<string, unknown>): object | undefined {
  return typeof core === 'function' && isObject(target) ? target : undefined;
}
