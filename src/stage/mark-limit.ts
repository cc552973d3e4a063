import { fail } from '../errors.js';

/** Past this many marks in one tick, seek or finish, each animation gets only a few more. */
const MAX_MARKS = 5_000_000;
const FAIR_SHARE = 100;

/** Makes a runaway loop fail, and not its neighbours. */
export class MarkLimit {
  private marks = 0;
  private marksOverLimit: WeakMap<object, number> | undefined = undefined;

  reset(): void {
    this.marks = 0;
    this.marksOverLimit = undefined;
  }

  /** Throws if `who` has had its share. */
  count(who: object): void {
    if (++this.marks > MAX_MARKS) this.countOverLimit(who);
  }

  private countOverLimit(who: object): void {
    const counts = (this.marksOverLimit ??= new WeakMap());
    const count = (counts.get(who) ?? 0) + 1;
    counts.set(who, count);
    if (count > FAIR_SHARE) {
      fail(`Over the limit of ${MAX_MARKS} marks at once: use shorter steps or longer loops.`);
    }
  }
}
