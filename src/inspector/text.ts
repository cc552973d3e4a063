import type { TraceEntry } from './entry.js';

/** A name must not break its line, recolour a terminal or reorder the text around it. */
const inert = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => {
    return `\\u{${character.charCodeAt(0).toString(16)}}`;
  });

/** What happened, without the frame and the target: `cancelled cast by hurt`. */
export function phrase({ kind, name, by, detail, undone }: TraceEntry): string {
  const words = [kind, name, by && `by ${by}`, detail && `(${detail})`, undone && '[undone]'];
  return inert(words.filter(Boolean).join(' '));
}

/** A line for each entry, with frames and targets in columns. */
export function toText(entries: readonly TraceEntry[], dropped: number): string {
  const widest = (cell: (entry: TraceEntry) => string): number =>
    entries.reduce((width, entry) => Math.max(width, cell(entry).length), 0);
  const frameWidth = widest(({ frame }) => String(frame));
  const targetWidth = widest(({ target }) => inert(target));
  const lines = entries.map((entry) => {
    const frame = String(entry.frame).padStart(frameWidth);
    return `${frame}  ${inert(entry.target).padEnd(targetWidth)}  ${phrase(entry)}`;
  });
  if (dropped) lines.unshift(`(${dropped} earlier ${dropped > 1 ? 'entries' : 'entry'} dropped)`);
  return lines.join('\n');
}
