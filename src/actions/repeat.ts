import { checkWhole, fail } from '../errors.js';
import { Chain, Past } from '../timeline/chain.js';
import type { Run, Scope } from '../timeline/run.js';
import { type Action, Composite, type Step, asStep } from './action.js';
import { Blend } from './blend.js';
import { Sequence } from './sequence.js';
import { Wait } from './wait.js';

/** How many differing passes a repeat remembers for going back. A loop must not grow for ever. */
const MEMORY_WHEN_ENDLESS = 8;
const MEMORY_WHEN_COUNTED = 10_000;

export class Repeat extends Composite {
  readonly times: number;

  constructor(body: Step, times: number) {
    super(body.length * times, [body]);
    this.times = times;
  }

  spawn(scope: Scope): Run {
    return new RepeatRun(this, scope);
  }

  override reversed(reverse: (step: Step) => Step): Step {
    return new Repeat(reverse(this.children[0]!), this.times);
  }
}

class RepeatRun extends Chain<Repeat> {
  private times = this.action.times;
  /** Differing passes remembered since `forgetOldPasses` last ran. */
  private remembered = 0;
  /** `usualPast`, and the passes that it was worked out for. */
  private usual: Past | undefined = undefined;
  private usualFor: unknown = undefined;

  constructor(action: Repeat, scope: Scope) {
    super(action, scope, action.children[0]!);
  }

  /**
   * An endless loop of plain tweens, alone in its animation, repeats itself exactly. After two
   * passes alike it stops taking notes, which were a third of its cost, and goes by this instead.
   */
  get usualPast(): Past | undefined {
    const { past } = this;
    if (this.usualFor !== past) {
      const { times, children } = this.action;
      const isLoneLoop =
        times === Infinity && this.host.root === this && children[0] instanceof Sequence;
      this.usual = isLoneLoop && past && past.count > 1 ? pastOfPlainPass(past.state) : undefined;
      this.usualFor = past;
    }
    return this.usual;
  }

  protected stepAt(index: number): Step | undefined {
    return index < this.times ? this.action.children[0] : undefined;
  }

  protected remaining(): number {
    const passes = this.times - this.index - 1;
    return passes && passes * this.action.children[0]!.length;
  }

  protected override remember(): void {
    const { past, usualPast } = this;
    const state = usualPast ? past!.state : this.inner.save();
    if (past && past.count > 0 && sameState(past.state, state)) {
      this.past = new Past(past.state, past.earlier, past.count + 1);
      if (usualPast) this.usualFor = this.past;
      return;
    }
    const memory = this.times < Infinity ? MEMORY_WHEN_COUNTED : MEMORY_WHEN_ENDLESS;
    this.past = new Past(state, past, 1);
    if (++this.remembered < memory) return;
    this.remembered = 0;
    this.past = forgetOldPasses(this.past, memory);
  }

  override stopLooping(): void {
    this.times = this.index + 1;
    super.stopLooping();
  }

  override save(): unknown[] {
    return [...super.save(), this.times, this.remembered];
  }

  override load(state: unknown): void {
    [, , , , this.times, this.remembered] = state as [0, 0, 0, 0, number, number];
    super.load(state);
  }
}

/** A short sequence's past, if its steps were all plain tweens, waits and calls: numbers only. */
function pastOfPlainPass(state: unknown): Past | undefined {
  const [lastIndex, , past, last] = state as [number, number, Past | undefined, unknown];
  const isPlain = (step: unknown): boolean => [step].flat().every((n) => typeof n === 'number');
  if (lastIndex > 64 || !isPlain(last)) return undefined;
  for (let step = past; step; step = step.earlier) if (!isPlain(step.state)) return undefined;
  return past;
}

/** Keeps the newest passes, and the first, which knows the values from before the repeat. */
function forgetOldPasses(newest: Past, keep: number): Past {
  const passes: Past[] = [];
  for (let past: Past | undefined = newest; past; past = past.earlier) passes.push(past);
  const first = passes.pop()!;
  const old = passes.splice(keep);
  const forgotten = old.reduce((sum, past) => sum + Math.abs(past.count), 0);
  const base = forgotten ? new Past(old[0]!.state, first, -forgotten) : first;
  return passes.reduceRight((earlier, past) => new Past(past.state, earlier, past.count), base);
}

function sameState(a: unknown, b: unknown): boolean {
  for (; a !== b && a instanceof Past && b instanceof Past; a = a.earlier, b = b.earlier) {
    if (a.count !== b.count || !sameState(a.state, b.state)) return false;
  }
  if (Object.is(a, b)) return true;
  if (a instanceof Blend && b instanceof Blend) return sameState(a.recipe, b.recipe);
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (!Object.is(a[index], b[index]) && !sameState(a[index], b[index])) return false;
  }
  return true;
}

/** Plays an action `times` times, or for ever. `repeat(a, 3)` is exactly `sequence(a, a, a)`. */
export function repeat<Target>(action: Action<Target>, times: number = Infinity): Action<Target> {
  const body = asStep('repeat(): action', action);
  if (times !== Infinity) checkWhole('repeat(): times', times, 0);
  else if (!body.length)
    fail('repeat(): an endless repeat of zero length would never yield. Add a wait.');
  return times ? new Repeat(body, times) : new Wait(0);
}
