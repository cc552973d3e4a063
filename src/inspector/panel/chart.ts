// Draws a layout as elements. Names reach the page as text nodes and attributes, never as markup.
import type { Note } from '../entry.js';
import { element } from './element.js';
import type { Bar, Lane, Layout, View } from '../layout.js';
import { wordsFor } from './wording.js';

/** A mark's label is left out where the next mark is closer than this. */
const LABEL_FRAMES = 7;
const RULER_FRAMES = 10;

export function drawChart({ lanes, omitted }: Layout, view: View, cursor: number): HTMLElement[] {
  const notice = lanes.length ? omitted && `${omitted} more not shown` : 'Nothing is playing';
  return [
    drawRow('ruler', '', [
      ...drawRuler(view),
      place(element('b', 'cursor'), view, cursor - 1, cursor),
    ]),
    ...lanes.map((lane) => drawLane(lane, view, cursor)),
    ...(notice ? [element('p', 'notice', notice)] : []),
  ];
}

function drawRow(kind: string, name: string, content: HTMLElement[]): HTMLElement {
  const label = Object.assign(element('span', 'name', name), { title: name });
  return element('div', kind, label, element('div', 'strip', ...content));
}

function drawRuler(view: View): HTMLElement[] {
  const ticks: HTMLElement[] = [];
  // Not at the very edges, where a number would be cut.
  const first = Math.ceil((view.from + 3) / RULER_FRAMES) * RULER_FRAMES;
  for (let frame = first; frame <= view.to - 2; frame += RULER_FRAMES) {
    // Five digits need the room of two marks.
    const label = frame < 10_000 || frame % (2 * RULER_FRAMES) === 0 ? String(frame) : '';
    ticks.push(place(element('span', 'tick', label), view, frame - 1, frame));
  }
  return ticks;
}

function drawLane({ track, rows, marks }: Lane, view: View, cursor: number): HTMLElement {
  const isCrowded = (note: Note, index: number): boolean =>
    marks
      .slice(0, index)
      .some((next) => !next.untilFrame && next.frame - note.frame < LABEL_FRAMES);
  return drawRow('lane', track.name, [
    ...rows.map((bars) => element('div', 'row', ...bars.map((bar) => drawBar(bar, view)))),
    element('div', 'marks', ...marks.map((note, i) => drawMark(note, view, isCrowded(note, i)))),
    place(element('b', 'cursor'), view, cursor - 1, cursor),
  ]);
}

function drawBar({ span, from, to }: Bar, view: View): HTMLElement {
  const bar = element('span', `bar ${span.end?.kind ?? 'playing'}`, span.name);
  if (span.hold) bar.classList.add('hold');
  bar.title = span.end?.span ? wordsFor(span.end) : span.name;
  bar.style.setProperty('--hue', String(hueOf(span.name)));
  return place(bar, view, Math.max(from, view.from), to);
}

function drawMark(note: Note, view: View, isCrowded: boolean): HTMLElement {
  const { kind, name, frame, untilFrame } = note;
  const label = isCrowded || untilFrame !== undefined ? '' : name;
  const mark = element('span', `mark ${kind}`, label);
  mark.title = `${frame}: ${wordsFor(note)}`;
  if (untilFrame === undefined) return place(mark, view, frame - 1, frame);
  return place(mark, view, frame, untilFrame);
}

function place(item: HTMLElement, view: View, from: number, to: number): HTMLElement {
  const percent = (frames: number): string => `${(100 * frames) / (view.to - view.from)}%`;
  item.style.left = percent(from - view.from);
  item.style.width = percent(to - from);
  return item;
}

/** The same for the same name, and never red, which means cancelled. */
function hueOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++)
    hash = (hash * 232 + name.charCodeAt(index)) % 290;
  return 30 + hash;
}
