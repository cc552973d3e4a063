// Works a timeline's entries into sequences and parallels. A snapshot stores a place in those, so
// this layout is part of the stored format: see docs/formats.md.

import { describe, didYouMean, fail } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { LabelTime, Run } from '../runtime/run.js';
import { NO_TRAITS, type Traits } from '../runtime/traits.js';
import { UNITS_PER_SECOND } from '../time.js';
import type { ActionCore } from './action.js';
import { Parallel } from './parallel.js';
import { Sequence } from './sequence.js';
import { type Entry, Label, type ParsedPosition, Placed } from './timeline-entries.js';
import { Wait, WaitRun } from './wait.js';

const HAS_LABELS: Traits = { ...NO_TRAITS, hasLabels: true };

/** An empty branch beside a section's strands, which tells the section's labels. */
class Signpost extends Wait {
  readonly labels: readonly LabelTime[];

  constructor(labels: readonly LabelTime[]) {
    super(0);
    this.labels = labels;
  }

  override get traits(): Traits {
    return HAS_LABELS;
  }

  override spawn(scope: Scope): Run {
    return new SignpostRun(this, scope);
  }

  /** A reversed timeline has no labels. */
  override reversed(): ActionCore {
    return new Wait(0);
  }
}

class SignpostRun extends WaitRun {
  override labels(): readonly LabelTime[] {
    return (this.action as Signpost).labels;
  }
}

/** Actions that follow one another, with waits in the gaps. */
class Strand {
  readonly steps: ActionCore[] = [];
  end = 0;

  add(start: number, action: ActionCore): void {
    if (start > this.end) this.steps.push(new Wait(start - this.end));
    this.steps.push(action);
    this.end = start + action.length;
  }
}

/** A stretch in which all times are known. They count from the timeline's start or a hold's end. */
class Section {
  readonly strands: Strand[] = [];
  readonly labels: Map<string, number> = new Map();
  end = 0;

  /** Only the newest strand is extended, so that of two marks at one time, the one listed first comes first. */
  add(start: number, action: ActionCore): void {
    const newest = this.strands.at(-1);
    const strand = newest && newest.end <= start ? newest : new Strand();
    if (strand !== newest) this.strands.push(strand);
    strand.add(start, action);
    this.end = Math.max(this.end, strand.end);
  }

  /** Its strands and labels together. */
  toAction(): ActionCore {
    const branches: ActionCore[] = this.strands.map(({ steps }) => new Sequence(steps));
    const labels = Array.from(this.labels, ([name, time]) => ({ name, time }));
    if (labels.length > 0) branches.push(new Signpost(labels));
    return branches.length > 1 || labels.length > 0
      ? new Parallel(branches)
      : (branches[0] ?? new Wait(0));
  }
}

/** An action of no known end, from which what follows is placed. */
interface Hold {
  readonly before: Section;
  readonly start: number;
  readonly action: ActionCore;
}

class Layout {
  private readonly holds: Hold[] = [];
  private section = new Section();
  /** The last action placed. Its start is undefined if that was a hold. */
  private previous: { start: number | undefined; length: number } = { start: 0, length: 0 };
  private readonly labelNames = new Set<string>();

  add(entry: Entry, index: number): void {
    const what = `timeline(): item ${index}`;
    const inner = entry instanceof Placed ? entry.entry : entry;
    const length = inner instanceof Label ? 0 : inner.length;
    const start = entry instanceof Placed ? this.timeOf(what, entry, length) : this.section.end;
    if (start === Infinity) {
      fail(`${what} would come after an endless action. Give it a position, such as at('<', …).`);
    }
    if (inner instanceof Label) this.addLabel(what, inner.name, start);
    else if (inner.traits.isOpenEnded && !inner.isEndless) this.addHold(start, inner);
    else {
      this.section.add(start, inner);
      this.previous = { start, length };
    }
  }

  private addLabel(what: string, name: string, time: number): void {
    if (this.labelNames.has(name)) fail(`${what}: there is already a label ${describe(name)}.`);
    this.labelNames.add(name);
    this.section.labels.set(name, time);
  }

  private addHold(start: number, action: ActionCore): void {
    this.holds.push({ before: this.section, start, action });
    this.section = new Section();
    this.previous = { start: undefined, length: 0 };
  }

  private timeOf(what: string, { position, parsed }: Placed, ownLength: number): number {
    const { offset, percentOf } = parsed;
    const whole = percentOf === 'own' ? ownLength : this.previous.length;
    if (percentOf && whole === Infinity)
      fail(`${what}: ${describe(position)} is a share of an action with no known end.`);
    const shift = Math.round(offset * (percentOf ? whole / 100 : UNITS_PER_SECOND));
    const anchor = this.anchorOf(what, parsed);
    if (anchor !== undefined && anchor + shift >= 0) return anchor + shift;
    const limit = this.holds.length > 0 ? 'the end of the hold before it' : "the timeline's start";
    fail(`${what}: the position ${describe(position)} is before ${limit}.`);
  }

  /** Undefined if it lies before the last hold's end. */
  private anchorOf(what: string, { anchor }: ParsedPosition): number | undefined {
    const { previous, section, labelNames } = this;
    switch (anchor.of) {
      case 'start':
        return 0;
      case 'end':
        return section.end;
      case 'previousStart':
        return previous.start;
      case 'previousEnd':
        return (previous.start ?? 0) + previous.length;
      case 'label':
        if (labelNames.has(anchor.name)) return section.labels.get(anchor.name);
        fail(
          `${what}: there is no label ${describe(anchor.name)} before it.${didYouMean(anchor.name, [...labelNames])}`,
        );
    }
  }

  /** From the last section to the first, since each hold leads to all that follows it. */
  toAction(): ActionCore {
    let rest = this.section.toAction();
    for (const { before, start, action } of [...this.holds].reverse()) {
      if (before.strands.length === 0) {
        // Labels stand beside the hold: as a step before it, they would keep it from listening at once.
        before.add(start, action);
        rest = new Sequence([before.toAction(), rest]);
      } else if (before.end <= start) {
        rest = new Sequence([before.toAction(), new Wait(start - before.end), action, rest]);
      } else {
        before.add(start, new Sequence([action, rest]));
        rest = before.toAction();
      }
    }
    return rest;
  }
}

export function layOut(entries: readonly Entry[]): ActionCore {
  const layout = new Layout();
  entries.forEach((entry, index) => layout.add(entry, index));
  return layout.toAction();
}
