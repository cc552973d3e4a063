// Sorts what was recorded into the lanes of a timeline. It knows nothing of pixels or the DOM.
import type { Note, Span, TraceKind, Track } from './entry.js';
import type { Journal } from './journal.js';

/** A swarm must not cost a page thousands of elements on every frame. */
const MAX_LANES = 24;
const MAX_ROWS = 4;

const MARKED: ReadonlySet<TraceKind> = new Set([
  'fired',
  'called',
  'took',
  'refused',
  'frozen',
  'paused',
  'resumed',
]);

/** Frame F covers the stretch from F - 1 to F, so a bar covers the frames that it was drawn on. */
export interface View {
  readonly from: number;
  readonly to: number;
}

export interface Bar extends View {
  readonly span: Span;
}

export interface Lane {
  readonly track: Track;
  /** Animations that overlap in time are on different rows. */
  readonly rows: Bar[][];
  readonly marks: Note[];
}

export interface Layout {
  readonly lanes: readonly Lane[];
  /** How many lanes and bars there was no room for. */
  readonly omitted: number;
}

/** Holds are placed last, so that they lie below their animations and never crowd one out. */
const isHold = ({ span }: Bar): number => (span.hold ? 1 : 0);

export function layOut(journal: Journal, view: View): Layout {
  const lanes = new Map<Track, Lane>();
  const omitted = new Set<Track | Span>();
  const laneOf = (track: Track): Lane | undefined => {
    if (!lanes.has(track) && lanes.size < MAX_LANES)
      lanes.set(track, { track, rows: [], marks: [] });
    if (!lanes.has(track)) omitted.add(track);
    return lanes.get(track);
  };

  const spans = new Set(journal.open);
  // Newest first, so that the lanes there is room for are those where something just happened.
  for (const note of journal.notes.newestFirst()) {
    if (note.undone || !note.track) continue;
    if (note.span) spans.add(note.span);
    // A named target keeps its lane while it is idle, so that the panel does not jump.
    if (note.track.named) laneOf(note.track);
    if ((note.untilFrame ?? note.frame) < view.from || note.frame > view.to) continue;
    const lane = laneOf(note.track);
    if (MARKED.has(note.kind)) lane?.marks.push(note);
  }

  const bars = [...spans]
    .map((span) => ({ span, from: span.startFrame, to: span.end?.frame ?? journal.lastFrame }))
    .filter(
      ({ span, from, to }) => !span.undone && from <= to && to >= view.from && from <= view.to,
    )
    .sort((a, b) => isHold(a) - isHold(b) || a.from - b.from || a.to - b.to);
  for (const bar of bars) {
    const rows = laneOf(bar.span.track)?.rows;
    const free = rows?.find((row) => row.at(-1)!.to <= bar.from);
    if (free) free.push(bar);
    else if (rows && rows.length < MAX_ROWS) rows.push([bar]);
    else if (rows) omitted.add(bar.span);
  }
  const inOrder = [...lanes.values()].sort((a, b) => a.track.order - b.track.order);
  return { lanes: inOrder, omitted: omitted.size };
}
