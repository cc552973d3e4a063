import { canonical } from './digest.js';

/** A list in which equal entries share one place, whatever their identity. */
export class Table {
  readonly entries: unknown[] = [];
  private readonly indexOfText = new Map<string, number>();

  indexOf(json: unknown): number {
    const text = canonical(json);
    if (!this.indexOfText.has(text)) this.indexOfText.set(text, this.entries.push(json) - 1);
    return this.indexOfText.get(text)!;
  }
}
