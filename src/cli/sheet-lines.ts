// The three outputs of `cueframe sheet`, as lines.
import type { SheetEvent } from '../sheets/index.js';
import type { ClipReport, ImageReport, Report } from './report.js';
import { align, count } from './table.js';

const HEADINGS = ['#', 'ms', 'ticks', 'shown on', 'image', 'events'];
const NUMBER_COLUMNS = 4;

export function tableLines(report: Report): string[] {
  const { format, frames, clips, tickRate, pages, slices, related } = report;
  const listed = (title: string, names: readonly string[]): string[] =>
    names.length ? [`${title}: ${names.join(', ')}`] : [];
  return [
    `${format} sheet: ${count(frames.length, 'frame')}, ${count(clips.length, 'clip')}, at ${tickRate} ticks a second`,
    ...listed(
      'pages',
      pages.flatMap(({ image }) => image ?? []),
    ),
    ...listed('slices', slices),
    ...listed('related files', related),
    ...clips.flatMap(clipLines),
  ];
}

export function jsonLines(report: Report): string[] {
  return JSON.stringify(report, null, 2).split('\n');
}

export function typeLines(clipNames: readonly string[]): string[] {
  const members = clipNames.length ? clipNames.map((name) => JSON.stringify(name)) : ['never'];
  return [
    '// Written by `cueframe sheet --types`. Run it again when the sheet changes.',
    '',
    "/** The sheet's clips. Use as `readSheet<ClipName>(file)`. */",
    'export type ClipName =',
    ...members.map((member, index) => `  | ${member}${index === members.length - 1 ? ';' : ''}`),
  ];
}

function clipLines({ name, frames, ms, ticks, repeat, next }: ClipReport): string[] {
  const totals = [count(frames.length, 'image'), `${ms} ms`, count(ticks, 'tick')];
  if (repeat) totals.push(`repeat ${repeat}`);
  if (next !== undefined) totals.push(`then ${next}`);
  return [
    '',
    `${name}: ${totals.join(', ')}`,
    ...align([HEADINGS, ...frames.map(imageRow)], (column) => column < NUMBER_COLUMNS),
  ];
}

function imageRow({ name, ms, ticks, firstTick, events }: ImageReport, index: number): string[] {
  const shown = ticks > 1 ? `${firstTick}-${firstTick + ticks - 1}` : ticks ? firstTick : 'never';
  return [index, ms, ticks, shown, name, events.map(eventText).join(', ')].map(String);
}

function eventText(event: SheetEvent): string {
  return typeof event === 'string' ? event : `${event.name} ${JSON.stringify(event.data)}`;
}
