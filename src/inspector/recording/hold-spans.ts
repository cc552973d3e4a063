import { HoldRun } from '../../reacting/hold-run.js';
import type { AnimationCore } from '../../stage/animation-core.js';
import type { Span } from '../entry.js';
import type { Journal } from '../journal.js';
import { nameOfCondition } from './summary.js';

/** Gives each hold that is listening a span. A rollback makes new runs, which find their spans again. */
export class HoldSpans {
  private readonly byRun = new WeakMap<HoldRun, Span>();
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Undefined if it has one already. */
  begin(hold: HoldRun, owner: Span, frame: number): Span | undefined {
    if (this.byRun.has(hold)) return undefined;
    const span: Span = {
      track: owner.track,
      name: nameOfCondition(hold.condition),
      startFrame: frame,
      order: owner.order,
      hold: { owner, offset: offsetOf(hold) },
      paused: false,
      end: undefined,
      undone: false,
    };
    this.byRun.set(hold, span);
    return span;
  }

  end(hold: HoldRun): Span | undefined {
    const span = this.byRun.get(hold);
    this.byRun.delete(hold);
    return span;
  }

  /** The spans of all the holds of these animations, as a rollback to `frame` has left them. */
  survey(owners: ReadonlyMap<AnimationCore, Span>, frame: number): Span[] {
    const spans: Span[] = [];
    let recorded: Map<Span, Set<Span>> | undefined;
    for (const [{ root }, owner] of owners) {
      if (!root.action.traits.isOpenEnded) continue;
      root.visit((run) => {
        if (!(run instanceof HoldRun && run.isHolding)) return;
        const fresh = this.begin(run, owner, frame);
        const others = fresh && (recorded ??= this.recordedOn(frame)).get(owner);
        const old = others && takeLike(fresh, others);
        if (old) this.byRun.set(run, old);
        spans.push(this.byRun.get(run)!);
      });
    }
    return spans;
  }

  /** The holds that were listening on that frame, by their animations. */
  private recordedOn(frame: number): Map<Span, Set<Span>> {
    const { open, notes } = this.journal;
    const byOwner = new Map<Span, Set<Span>>();
    for (const span of [...open, ...notes.toArray().map((note) => note.span)]) {
      if (!span?.hold || span.undone) continue;
      if (span.startFrame > frame || (span.end?.frame ?? frame) < frame) continue;
      const { owner } = span.hold;
      byOwner.set(owner, (byOwner.get(owner) ?? new Set<Span>()).add(span));
    }
    return byOwner;
  }
}

const offsetOf = ({ scope }: HoldRun): number => scope.localTime(0);

function takeLike({ name, hold }: Span, others: Set<Span>): Span | undefined {
  for (const other of others) {
    if (other.name !== name || other.hold!.offset !== hold!.offset) continue;
    others.delete(other);
    return other;
  }
  return undefined;
}
