import type { Note, Span } from './entry.js';
import { Ring } from './ring.js';

/** A place in the journal. */
export interface Bookmark {
  /** The last note before it, if there is one. */
  readonly after: Note | undefined;
}

/** Where a rollback or restore has left the stage. */
export interface Landing {
  readonly frame: number;
  /** The order that the next animation to start will have. */
  readonly nextOrder: number;
  /** The animations that are playing there and their holds, and whether each is paused. */
  readonly live: ReadonlyMap<Span, boolean>;
  /** Where its checkpoint was taken. Unknown for a snapshot, or one from before the recording. */
  readonly bookmark: Bookmark | undefined;
}

/** What has been recorded: plain data, which refers to no target, action or animation. */
export class Journal {
  readonly notes: Ring<Note>;
  /** Kept apart from the notes, because a loop outlasts the note of its start. */
  readonly open: Set<Span> = new Set();
  /** The first frame on record. */
  firstFrame: number;
  /** The newest frame of the history that the notes tell. */
  lastFrame: number;

  constructor(limit: number, frame: number) {
    this.notes = new Ring(limit);
    this.firstFrame = this.lastFrame = frame;
  }

  add(note: Note): void {
    if (note.track?.shown ?? true) this.notes.push(note);
  }

  bookmark(): Bookmark {
    const [after] = this.notes.newestFirst();
    return { after };
  }

  clear(): void {
    this.notes.clear();
    this.firstFrame = this.lastFrame;
  }

  /** Marks all that came after the landing as undone. The notes stay: they show what was mispredicted. */
  rewind(landing: Landing): void {
    const { frame, live } = landing;
    const undone = this.notesAfter(landing);
    for (const note of undone) {
      note.undone = true;
      if (note.kind === 'started' || note.kind === 'held') note.span!.undone = true;
    }
    const detail = `from frame ${this.lastFrame}`;
    const rewound: Note = { frame, track: undefined, kind: 'rewound', name: '', detail };
    const ended = undone.flatMap(({ span }) => span ?? []);
    for (const span of [...this.open, ...ended]) span.end = rewound;
    this.open.clear();
    for (const [span, paused] of live) {
      Object.assign(span, { paused, end: undefined, undone: false });
      this.open.add(span);
    }
    if (undone.length || frame !== this.lastFrame) this.add(rewound);
    this.firstFrame = Math.min(this.firstFrame, frame);
    this.lastFrame = frame;
  }

  /** Newest first. The game acts between ticks too, so a landing may lie in the middle of its frame. */
  private notesAfter(landing: Landing): Note[] {
    const { frame, bookmark } = landing;
    const recent: Note[] = [];
    let isAfterBookmark = true;
    for (const note of this.notes.newestFirst()) {
      if (note === bookmark?.after) isAfterBookmark = false;
      if (note.undone || note.kind === 'rewound') continue;
      if (note.frame < frame || (note.frame === frame && !isAfterBookmark)) break;
      recent.push(note);
    }
    if (bookmark) return recent;
    return recent.slice(0, recent.findLastIndex((note) => isSurelyAfter(note, landing)) + 1);
  }
}

/** With no bookmark, only the starts and ends of animations show where in its frame a landing lies. */
function isSurelyAfter(note: Note, { frame, nextOrder, live }: Landing): boolean {
  const { span } = note;
  if (note.frame > frame || !span) return note.frame > frame;
  return note.kind === 'started' ? span.order >= nextOrder : span.end === note && live.has(span);
}
