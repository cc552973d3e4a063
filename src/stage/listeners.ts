import { checkFunction } from '../errors.js';

type Entry<T> = { readonly listener: (value: T) => void };

/** One added during a delivery hears the next; one removed during it hears no more. */
export class Listeners<T> {
  private readonly entries = new Set<Entry<T>>();
  /** A copy of `entries`, kept until they change, so that a delivery makes no garbage. */
  private listed: Entry<T>[] | undefined = undefined;

  get size(): number {
    return this.entries.size;
  }

  add(listener: (value: T) => void): () => void {
    const entry = { listener: checkFunction('A listener', listener) };
    this.entries.add(entry);
    this.listed = undefined;
    return () => {
      this.entries.delete(entry);
      this.listed = undefined;
    };
  }

  deliver(value: T, report: (error: unknown) => void): void {
    const listed = (this.listed ??= [...this.entries]);
    for (let index = 0; index < listed.length; index++) {
      const entry = listed[index]!;
      const { listener } = entry;
      try {
        if (this.entries.has(entry)) listener(value);
      } catch (error) {
        report(error);
      }
    }
  }
}
