import { reject } from '../errors.js';

/** Where in a file the reading is, for messages. */
export class Position {
  name = 'the file';
  private readonly namesInFile = new Map<string, string>();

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
      const entry = `${section}[${index}]`;
      this.name = this.namesInFile.get(entry) ?? entry;
      return read(item, index);
    });
  }
}
