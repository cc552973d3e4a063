// Aseprite's JSON: frames with durations, and tags, cels and slices that point at them by position.
import type { Draft, DraftFrame, ReadOptions } from '../../draft.js';
import { quote } from '../../names.js';
import { numberingOf } from '../../numbering.js';
import type { Field } from '../../syntax/field.js';
import type { SheetFrame } from '../../types.js';
import { frameRecords, readAnimations, readJsonFrame, readJsonPage } from '../json-frames.js';
import { ON_REPEATED_NAMES } from './advice.js';
import { type Cues, eventsOf, placeCues, readLayer, warnOfHeldEvents } from './cels.js';
import { clipsOfTags } from './clips.js';
import type { Evidence } from './evidence.js';
import { undoKeySorting } from './key-order.js';
import { layOut } from './layout.js';
import { cutIntoStrips, hasGap, areDefaultNames } from './strips.js';
import { addAnchors, placeSlices, readSlice } from './slices.js';
import { type Layout, canvasOf } from './sprites.js';
import { readTag } from './tags.js';

/** Judged by the fields, because other editors write this format under their own `meta.app`. */
export function isAseprite(root: Field): boolean {
  const frames = root.get('frames').optional;
  if (!frames) return false;
  if (root.get('meta').get('frameTags').optional) return true;
  for (const [, record] of frameRecords(frames)) {
    if (record.get('duration').optional) return true;
    // Every reader will refuse this record, so there is no use in looking at millions more.
    if (!record.get('frame').optional) break;
  }
  return false;
}

export function readAseprite(root: Field, { mergeHeldEvents }: ReadOptions): Draft {
  const meta = root.get('meta');
  const pages = [readJsonPage(meta)];
  const canvases = new Set<string>();
  const frames = Array.from(frameRecords(root.get('frames')), ([name, record]) => {
    const source = readFrame(name, record);
    if (record.get('sourceSize').optional) canvases.add(canvasOf(source));
    return source;
  });
  if (!frames.length) return { format: 'aseprite', pages, frames };
  const warnings: string[] = [];
  const ordered = root.get('frames').isDictionary ? undoKeySorting(frames, warnings) : frames;
  const tags = meta.list('frameTags', readTag);
  const layers = meta.list('layers', readLayer);
  const unplaced = meta.list('slices', readSlice);

  const hasDefaultNames = areDefaultNames(ordered);
  const marks = [...layers.flatMap(({ cels }) => cels), ...unplaced.flatMap(({ keys }) => keys)];
  const file: Evidence = {
    frames: ordered,
    strips: cutIntoStrips(ordered, tags, hasDefaultNames),
    tags,
    layerNames: layers.map(({ name }) => name),
    lastMarked: marks.reduce((last, { position }) => Math.max(last, position), -1),
    hasDefaultNames,
    canvasCount: canvases.size,
    mayBeReordered: warnings.length > 0,
    version: typeof meta.get('version').value === 'string' ? meta.get('version').text() : '',
  };
  const layout = layOut(file);
  warnings.push(...layout.doubts);
  notePositions(layout);

  const cues = placeCues(layers, layout.sprites, warnings);
  addEvents(layout, cues, mergeHeldEvents ?? false);
  if (mergeHeldEvents === undefined) warnOfHeldEvents(layers, warnings);
  const slices = placeSlices(unplaced, layout.sprites, warnings);
  addAnchors(slices, frames);
  const clips = clipsOfTags(tags, layout, cues, mergeHeldEvents ?? false, warnings).concat(
    readAnimations(root),
  );
  if (!tags.length && !clips.length) warnOfUntagged(file, layout, warnings);
  const repeatsNames = new Set(frames.map(({ frame }) => frame.name)).size < frames.length;
  return {
    format: 'aseprite',
    pages,
    frames,
    clips,
    slices,
    warnings,
    timeline: ordered,
    ...(repeatsNames && { onRepeatedNames: ON_REPEATED_NAMES }),
  };
}

function readFrame(name: string, record: Field): DraftFrame {
  const milliseconds = record.get('duration').optional?.number(0);
  const frame = withoutInnerPadding(readJsonFrame(name, record), record.get('spriteSourceSize'));
  return { frame, seconds: milliseconds && milliseconds / 1000 };
}

/** Inner Padding grows `frame` on every side, and leaves `spriteSourceSize` the size of the art. */
function withoutInnerPadding(frame: SheetFrame, art: Field): SheetFrame {
  const [w, h] = [art.get('w').value, art.get('h').value];
  if (typeof w !== 'number' || typeof h !== 'number' || w <= 0 || h <= 0) return frame;
  const padding = (frame.w - w) / 2;
  if (padding <= 0 || !Number.isInteger(padding) || frame.h - h !== 2 * padding) return frame;
  return { ...frame, x: frame.x + padding, y: frame.y + padding, w, h };
}

function notePositions({ sprites }: Layout): void {
  sprites.forEach(({ parts }, sprite) => {
    for (const { strip, positions } of parts) {
      strip.frames.forEach((frame, at) =>
        Object.assign(frame, { sprite, position: positions[at] }),
      );
    }
  });
}

/** The events that the frames have in a clip that is no tag's. */
function addEvents({ sprites }: Layout, { ofFrame }: Cues, mergeHeld: boolean): void {
  if (!ofFrame.size) return;
  for (const { strip } of sprites.flatMap(({ parts }) => parts)) {
    const cues = strip.frames.map((frame) => ofFrame.get(frame) ?? []);
    eventsOf(cues, mergeHeld).forEach((events, index) => (strip.frames[index]!.events = events));
  }
}

/** With no tags, the clips are made of the frames' names, which may mislead. */
function warnOfUntagged(file: Evidence, { sprites }: Layout, warnings: string[]): void {
  const broken = file.hasDefaultNames && file.strips.find(hasGap);
  if (broken) {
    warnings.push(
      `Frames are missing after ${quote(broken.frames[0]!.frame.name)}, so its clip is short. ` +
        'Export with Ignore Empty off.',
    );
  }
  const hasSeveral = sprites.length > 1 || sprites[0]!.timelines.length > 1;
  if (hasSeveral && !file.frames.some(({ frame }) => numberingOf(frame.name))) {
    warnings.push(
      'The clip "default" runs through several sprites or layers. ' +
        'End the Item Filename (--filename-format) with {frame}, so that each gets a clip.',
    );
  }
}
