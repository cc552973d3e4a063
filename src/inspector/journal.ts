import type { Note, Span } from './entry.js';
import { Ring } from './ring.js';

/** Where a rollback or restore has left the stage. */
export interface Landing {
  readonly frame: number;
  /** The order that the next animation to start will have. */
  readonly nextOrder: number;
  /** The animations that are playing there and their holds, and whether each is paused. */
  readonly live: ReadonlyMap<Span, boolean>;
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

  private notesAfter({ frame, nextOrder, live }: Landing): Note[] {
    const recent: Note[] = [];
    for (const note of this.notes.newestFirst()) {
      if (note.undone || note.kind === 'rewound') continue;
      if (note.frame < frame) break;
      recent.push(note);
    }
    // The game acts between ticks too, so the checkpoint may lie in the middle of its frame.
    const isLater = (note: Note): boolean => {
      const { span } = note;
      if (note.frame > frame || !span) return note.frame > frame;
      return note.kind === 'started'
        ? span.order >= nextOrder
        : span.end === note && live.has(span);
    };
    return recent.slice(0, recent.findLastIndex(isLater) + 1);
  }
}
