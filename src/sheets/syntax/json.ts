// JSON.parse will not do: tags point at positions, and it moves numeric keys to the front and
// drops repeated ones. It also refuses the raw control characters that Aseprite writes in strings.
//
// The text is checked first, with nothing built. A large list or dictionary is then built an item
// at a time as it is read, so a wrong frame is reported before millions more have filled the memory.
import { Dictionary, type Entry, Field, List, type Value } from './field.js';
import { checkJson } from './json-check.js';
import { JsonCursor } from './json-cursor.js';

export function parseJson(text: string): Field {
  const builder = new JsonBuilder(text, checkJson(text));
  return new Field(builder.value(new JsonCursor(text)));
}

class JsonBuilder {
  private readonly text: string;
  /** Where each large list or dictionary ends, by where it starts. */
  private readonly largeEnds: ReadonlyMap<number, number>;

  constructor(text: string, largeEnds: ReadonlyMap<number, number>) {
    this.text = text;
    this.largeEnds = largeEnds;
  }

  value(cursor: JsonCursor): Value {
    if (cursor.take('"')) return cursor.string();
    if (cursor.take('{')) return new Dictionary(this.contents(cursor, '}', this.entry));
    if (cursor.take('[')) return new List(this.contents(cursor, ']', this.value));
    return cursor.scalar();
  }

  private entry(cursor: JsonCursor): Entry {
    cursor.take('"');
    const key = cursor.string();
    cursor.take(':');
    return [key, this.value(cursor)];
  }

  private contents<T>(cursor: JsonCursor, close: string, read: ItemReader<T>): Iterable<T> {
    const start = cursor.at;
    const end = this.largeEnds.get(start);
    if (end !== undefined) {
      cursor.at = end;
      return { [Symbol.iterator]: () => this.itemsFrom(start, close, read) };
    }
    const items: T[] = [];
    while (cursor.nextItem(close)) items.push(read.call(this, cursor));
    return items;
  }

  private *itemsFrom<T>(start: number, close: string, read: ItemReader<T>): Generator<T> {
    const cursor = new JsonCursor(this.text, start);
    while (cursor.nextItem(close)) yield read.call(this, cursor);
  }
}

type ItemReader<T> = (this: JsonBuilder, cursor: JsonCursor) => T;
