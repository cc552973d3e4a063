// Aseprite's JSON: frames with durations, and tags, cels and slices that point at them by position.
import { fail } from '../../errors.js';
import { anchorAt, present } from '../draft.js';
import type { Draft, DraftClip, DraftFrame, DraftImage, DraftSlice } from '../draft.js';
import { checkImageCount } from '../limits.js';
import { quote } from '../names.js';
import { sliceAt } from '../slices.js';
import type { Field } from '../syntax/field.js';
import type { SheetEvent, SheetData } from '../types.js';
import { undoKeySorting, warnOfGap } from './aseprite-timeline.js';
import {
  frameRecords,
  readAnimations,
  readJsonFrame,
  readJsonPage,
  readPoint,
  readRect,
} from './json-frames.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Judged by the fields, because other editors write this format under their own `meta.app`. */
export function isAseprite(root: Field): boolean {
  const frames = root.get('frames').optional;
  if (!frames) return false;
  if (root.get('meta').get('frameTags').optional) return true;
  return frameRecords(frames).some(([, record]) => record.get('duration').optional);
}

export function readAseprite(root: Field): Draft {
  const meta = root.get('meta');
  const warnings: string[] = [];
  const frames = frameRecords(root.get('frames')).map(([name, record]): DraftFrame => {
    const milliseconds = record.get('duration').optional?.number(0);
    return { frame: readJsonFrame(name, record), seconds: milliseconds && milliseconds / 1000 };
  });
  const timeline = root.get('frames').isDictionary ? undoKeySorting(frames, warnings) : frames;
  timeline.forEach((frame, position) => (frame.position = position));
  addCelEvents(listOf(meta, 'layers'), timeline, warnings);
  const tags = listOf(meta, 'frameTags').map((tag) => readTag(tag, timeline));
  if (tags.length) warnOfGap(timeline, warnings);
  const clips = tags.concat(readAnimations(root));
  const slices = listOf(meta, 'slices').map(readSlice);
  addAnchors(slices, timeline);
  return { format: 'aseprite', pages: [readJsonPage(meta)], frames, clips, slices, warnings };
}

function listOf(parent: Field, key: string): Field[] {
  return parent.get(key).optional?.items() ?? [];
}

function readTag(tag: Field, timeline: DraftFrame[]): DraftClip {
  const name = tag.get('name').text();
  const from = tag.get('from').whole(0);
  const to = tag.get('to').whole(from);
  if (to >= timeline.length) {
    fail(
      `Tag ${quote(name)} (${tag.place}) covers frames ${from} to ${to}, past the last frame: ` +
        `the file has ${timeline.length}, counted from 0. ` +
        'Export all the frames, with Ignore Empty and Split Tags off.',
    );
  }
  const direction = tag.get('direction').optional?.text().trim().toLowerCase() ?? 'forward';
  if (!DIRECTIONS.includes(direction))
    tag.get('direction').reject(`one of ${DIRECTIONS.join(', ')}`);
  const event = userEvent(tag, name);
  return {
    name,
    repeat: tag.get('repeat').optional?.whole(0) || undefined,
    images(plays) {
      const frames = timeline.slice(from, to + 1);
      if (direction.endsWith('reverse')) frames.reverse();
      const layOut = direction.startsWith('pingpong') && to > from ? pingPong : loop;
      const { cycle, count } = layOut(frames, plays);
      checkImageCount(`Clip ${quote(name)}`, count);
      const images = cycle.map((frame): DraftImage => ({ frame }));
      if (event) images[0]!.events = [event, ...(cycle[0]!.events ?? [])];
      return Array.from({ length: count }, (_, index) => images[index % images.length]!);
    },
  };
}

/** `count` images, taken from `cycle` round and round. */
interface Playback {
  cycle: DraftFrame[];
  count: number;
}

function loop(frames: DraftFrame[], plays = 1): Playback {
  return { cycle: frames, count: frames.length * plays };
}

/** No turn shows its frame twice, and each direction is one play: 0 1 2, then 1 0, then 1 2. */
function pingPong(frames: DraftFrame[], plays?: number): Playback {
  const cycle = frames.concat(frames.slice(1, -1).reverse());
  return { cycle, count: plays ? 1 + plays * (frames.length - 1) : cycle.length };
}

function addCelEvents(layers: Field[], timeline: DraftFrame[], warnings: string[]): void {
  const events = new Map<DraftFrame, SheetEvent[]>();
  for (const layer of layers) {
    const layerName = layer.get('name').optional?.text() ?? 'cel';
    for (const cel of listOf(layer, 'cels')) {
      const event = userEvent(cel, layerName);
      if (!event) continue;
      const frame = timeline[cel.get('frame').whole(0)];
      if (!frame) warnings.push(`${cel.place} is past the last frame, so its event is left out.`);
      else if (events.has(frame)) events.get(frame)!.push(event);
      else events.set(frame, [event]);
    }
  }
  for (const [frame, list] of events) frame.events = Object.freeze(list);
}

/** The text of user data names the event, and its properties are the payload. */
function userEvent(owner: Field, defaultName: string): SheetEvent | undefined {
  const name = owner.get('data').optional?.text().trim();
  const data = userProperties(owner);
  return data ? Object.freeze({ name: name || defaultName, data }) : name || undefined;
}

function userProperties(owner: Field): SheetData | undefined {
  const properties = owner.get('properties').optional;
  return properties?.entries().length ? properties.data() : undefined;
}

function readSlice(slice: Field): DraftSlice {
  const data = slice.get('data').optional?.text();
  const properties = userProperties(slice);
  const keys = listOf(slice, 'keys').map((key) => {
    const bounds = readRect(key.get('bounds'));
    const pivot = key.get('pivot').optional && readPoint(key.get('pivot'));
    const center = key.get('center').optional && readRect(key.get('center'));
    const shown = { ...bounds, ...present({ pivot, center, data, properties }) };
    return { position: key.get('frame').whole(0), slice: bounds.w && bounds.h ? shown : undefined };
  });
  return { name: slice.get('name').text(), keys: keys.sort((a, b) => a.position - b.position) };
}

/** Aseprite has pivots only on slices. If just one slice has them, they are the sprite's. */
function addAnchors(slices: DraftSlice[], timeline: DraftFrame[]): void {
  const pivoted = slices.filter(({ keys }) => keys.some(({ slice }) => slice?.pivot));
  if (pivoted.length !== 1) return;
  timeline.forEach((source, position) => {
    const { frame } = source;
    const slice = sliceAt(pivoted[0]!, position);
    if (!slice?.pivot) return;
    const anchor = anchorAt(slice.x + slice.pivot.x, slice.y + slice.pivot.y, frame);
    source.frame = { ...frame, ...present({ anchor }) };
  });
}
