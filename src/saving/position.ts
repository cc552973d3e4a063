import { reject } from '../errors.js';

/** Where in a file the reading is, for messages. */
export class Position {
  private section = 'the file';
  /** Of the entry being read. The two are joined only when there is something to report. */
  private index: number | undefined = undefined;
  private readonly namesInFile = new Map<string, string>();

  get name(): string {
    if (this.index === undefined) return this.section;
    const entry = `${this.section}[${this.index}]`;
    return this.namesInFile.get(entry) ?? entry;
  }

  set name(name: string) {
    this.section = name;
    this.index = undefined;
  }

  /** For a converted file: an entry is to be called by the name that it has in the file itself. */
  rename(entry: string, nameInFile: string): void {
    this.namesInFile.set(entry, nameInFile);
  }

  /** Reads each entry of a section. */
  each<Item, Result>(
    section: string,
    items: readonly Item[],
    read: (item: Item, index: number) => Result,
  ): Result[] {
    this.name = section;
    if (!Array.isArray(items)) reject('it', 'an array', items);
    return items.map((item: Item, index) => {
      this.index = index;
      return read(item, index);
    });
  }
}
