// What a track remembers for going back. All of it is immutable, so checkpoints share it.

import type { Run } from './run.js';
import { Comparable, sameState } from './state.js';

/** The state in which a step ended, linked to those of the steps before it in its pass. */
export class Note extends Comparable {
  readonly state: unknown;
  readonly earlier: Note | undefined;
  /** The note that last followed this one. It is only a guess at the next, and no part of the history. */
  guess: Note | undefined;

  constructor(state: unknown, earlier: Note | undefined) {
    super();
    this.state = state;
    this.earlier = earlier;
    this.guess = undefined;
  }

  equals(other: Note): boolean {
    return sameNotes(this, other);
  }
}

export function sameNotes(a: Note | undefined, b: Note | undefined): boolean {
  for (; a !== b; a = a.earlier, b = b.earlier) {
    if (!a || !b || !sameState(a.state, b.state)) return false;
  }
  return true;
}

/** A note of `run`. It is `guess` if that says the same, so a loop that repeats itself makes no garbage. */
export function noteOf(run: Run, earlier: Note | undefined, guess: Note | undefined): Note {
  return guess !== undefined && run.isIn(guess.state) ? guess : new Note(run.save(), earlier);
}

/** Passes of a repeat, in a row, that all ended alike. */
export class Passes extends Comparable {
  /** The note of their last step. */
  readonly notes: Note;
  readonly count: number;
  /** The passes differed, and `notes` only stands in for them. */
  readonly forgotten: boolean;
  readonly earlier: Passes | undefined;

  constructor(notes: Note, count: number, forgotten: boolean, earlier: Passes | undefined) {
    super();
    this.notes = notes;
    this.count = count;
    this.forgotten = forgotten;
    this.earlier = earlier;
  }

  equals(other: Passes): boolean {
    return samePasses(this, other);
  }
}

function samePasses(a: Passes | undefined, b: Passes | undefined): boolean {
  for (; a !== b; a = a.earlier, b = b.earlier) {
    if (!a || !b || a.count !== b.count || a.forgotten !== b.forgotten) return false;
    if (!sameNotes(a.notes, b.notes)) return false;
  }
  return true;
}

export function withCount(passes: Passes, count: number): Passes | undefined {
  if (count === passes.count) return passes;
  return count ? new Passes(passes.notes, count, passes.forgotten, passes.earlier) : passes.earlier;
}

/** Keeps the newest passes, and the first, which knows the values from before the repeat. */
export function forgetOldPasses(newest: Passes, keep: number): Passes {
  const all: Passes[] = [];
  for (let passes: Passes | undefined = newest; passes; passes = passes.earlier) all.push(passes);
  const first = all.pop()!;
  const old = all.splice(keep);
  const forgotten = old.reduce((sum, passes) => sum + passes.count, 0);
  return all.reduceRight(
    (earlier, passes) => new Passes(passes.notes, passes.count, passes.forgotten, earlier),
    forgotten ? new Passes(old[0]!.notes, forgotten, true, first) : first,
  );
}
