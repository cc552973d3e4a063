import type { StageCore } from '../../stage/stage-core.js';
import type { Note, TraceKind } from '../entry.js';
import type { Journal, Landing } from '../journal.js';
import type { Tracks } from './tracks.js';

/** Writes notes into the journal, on the frame that the stage is on. */
export class Notebook {
  /** Where a rollback has left the stage, while the journal still tells of the later frames. */
  landing: Landing | undefined = undefined;
  readonly stage: StageCore;
  readonly journal: Journal;
  readonly tracks: Tracks;

  constructor(stage: StageCore, journal: Journal, tracks: Tracks) {
    this.stage = stage;
    this.journal = journal;
    this.tracks = tracks;
  }

  write(kind: TraceKind, target: object, name: string, extra: Partial<Note>): Note {
    this.catchUp();
    const note = { frame: this.stage.frame, track: this.tracks.of(target), kind, name, ...extra };
    this.journal.add(note);
    return note;
  }

  /** Makes the stage's frame the journal's newest, which abandons any later ones. */
  catchUp(): void {
    if (this.landing) this.journal.rewind(this.landing);
    this.landing = undefined;
    this.journal.lastFrame = this.stage.frame;
  }
}
