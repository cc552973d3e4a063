import type { Refusal } from '../../actor/events.js';
import { printable } from '../../printable.js';
import { type Note, toEntry } from '../entry.js';
import { phrase } from '../text.js';

/** `other` is the move in the way, if there is one. */
const REASONS: Record<Refusal, (other: string | undefined) => string> = {
  priority: (other) => `its priority is too low to interrupt ${other ?? 'the next move'}`,
  playing: () => 'it is already playing',
  final: (other) => `${other ?? 'the next move'} is a final move`,
  onlyFrom: (other) => `it may not start from ${other ?? 'the next move'}`,
  outranked: (other) => `${other ?? 'another move'} was asked for too, and won`,
  expired: (other) => `its time in the buffer ran out${other ? ` during ${other}` : ''}`,
  replaced: (other) =>
    other ? `${other} took its place in the buffer` : 'a forced move emptied the buffer',
  dropped: () => 'its target was recycled, or the move was taken away',
  disposed: () => 'the actor was disposed of',
};

/** A note as the panel words it: as the printed trace does, but a refusal as a sentence. */
export function wordsFor(note: Note): string {
  const entry = toEntry(note);
  if (entry.kind !== 'refused') return phrase(entry);
  const reason = REASONS[entry.detail as Refusal](entry.by);
  return printable(`${entry.name} was refused, because ${reason}.`);
}
