import { checkFunction } from '../errors.js';

/** One that `goesFirst` hears before those that were added earlier. */
type Listener<T> = ((value: T) => void) & { readonly goesFirst?: boolean };
type Entry<T> = { readonly listener: Listener<T> };

const rankOf = ({ listener }: Entry<never>): number => (listener.goesFirst ? 0 : 1);

/** One added during a delivery hears the next; one removed during it hears no more. */
export class Listeners<T> {
  private readonly entries = new Set<Entry<T>>();
  /** A copy of `entries`, kept until they change, so that a delivery makes no garbage. */
  private listed: Entry<T>[] | undefined = undefined;

  get size(): number {
    return this.entries.size;
  }

  add(listener: Listener<T>): () => void {
    const entry = { listener: checkFunction('A listener', listener) };
    this.entries.add(entry);
    this.listed = undefined;
    return () => {
      this.entries.delete(entry);
      this.listed = undefined;
    };
  }

  deliver(value: T, report: (error: unknown) => void): void {
    const listed = (this.listed ??= [...this.entries].sort((a, b) => rankOf(a) - rankOf(b)));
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
