import type { Note } from '../entry.js';
import type { Journal } from '../journal.js';
import { element, setText } from './element.js';
import { wordsFor } from './wording.js';

/** How many entries of earlier frames are listed above those of the cursor's frame. */
const EARLIER_LINES = 30;

interface Line {
  readonly frame: number;
  readonly target: string;
  readonly words: string;
  readonly className: string;
}

/** The list of entries: all those of the cursor's frame, under some from before it. */
export class Log {
  readonly caption: HTMLElement = element('p', 'caption');
  readonly list: HTMLElement = element('ol', 'log');
  /** What the list holds, and its width. While these stay, so does the reader's place in it. */
  private drawn = '';

  constructor() {
    // So that the keyboard can scroll it.
    this.list.tabIndex = 0;
    this.list.ariaLabel = 'Entries';
  }

  draw(journal: Journal, cursor: number): void {
    const { list } = this;
    const lines = notesUpTo(journal, cursor).map((note) => toLine(note, cursor));
    const contents = JSON.stringify([lines, list.offsetWidth]);
    if (contents === this.drawn) return;
    this.drawn = contents;

    const items = document.createDocumentFragment();
    for (const line of lines) items.append(drawLine(line));
    list.replaceChildren(items);
    // To the end, or to the start of the cursor's frame if that is too long to fit.
    const end = list.scrollHeight - list.clientHeight;
    const start = list.querySelector<HTMLElement>('.now')?.offsetTop ?? end;
    list.scrollTop = Math.min(start, end);
    const count = lines.filter(({ frame }) => frame === cursor).length;
    const entries = `${count || 'No'} ${count === 1 ? 'entry' : 'entries'} on this frame`;
    setText(this.caption, start < end ? `${entries}: scroll for the rest` : entries);
  }
}

/** Only those of the history that the game is in: nothing of the futures that it has left. */
function notesUpTo(journal: Journal, cursor: number): Note[] {
  const notes: Note[] = [];
  let earlier = 0;
  for (const note of journal.notes.newestFirst()) {
    if (note.undone || note.kind === 'rewound' || note.frame > cursor) continue;
    if (note.frame < cursor && ++earlier > EARLIER_LINES) break;
    notes.push(note);
  }
  return notes.reverse();
}

function toLine(note: Note, cursor: number): Line {
  const { frame, kind, track } = note;
  const className = frame === cursor ? `${kind} now` : kind;
  return { frame, target: track?.name ?? '', words: wordsFor(note), className };
}

function drawLine({ frame, target, words, className }: Line): HTMLElement {
  return element(
    'li',
    className,
    element('span', 'frame', `${frame} `),
    element('span', 'name', `${target} `),
    element('span', 'phrase', words),
  );
}
