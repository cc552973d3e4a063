import type { Clip } from '../actions/flipbook.js';
import type { Box, Boxes } from '../actor/boxes.js';
import { checkFields } from '../actor/fields.js';
import { checkObject, checkPositive, checkWhole, fail, reject } from '../errors.js';
import type { Sheet, SheetFrame, Slice } from '../sheets/types.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import type { Rect } from './rect.js';

/** The options of `boxesFrom`. */
export interface BoxesFromOptions {
  /** The stage's ticks per second. 60 by default. */
  fps?: number | undefined;
  /** How many frames each image lasts, in place of the clip's timing: one number, or one for each. */
  frames?: number | readonly number[] | undefined;
  /** The world's units for one pixel. 1 by default. */
  scale?: number | undefined;
  /** The world's y points up, as in three.js, where a sheet's points down. */
  yUp?: boolean | undefined;
}

/**
 * A move's `boxes`, from the Aseprite slices on a clip's images. A slice's name is its kind, and it
 * is measured from the frame's anchor, or else from its bottom centre. The boxes are in pixels
 * times `scale`, and their ranges are in frames.
 *
 * @example
 * import { readFileSync } from 'node:fs';
 * import { readSheet } from 'cueframe/sheets';
 *
 * const sheet = readSheet(readFileSync('examples/brawler/sheet.json'));
 * const jab = { action: flipbook(sheet.clip('jab')), boxes: boxesFrom(sheet, 'jab') };
 * console.log(jab.boxes.hurt); // [ { x: -6, y: -33, w: 12, h: 33 } ]
 */
export function boxesFrom<ClipName extends string>(
  sheet: Sheet<ClipName>,
  clip: NoInfer<ClipName> | Clip,
  options: BoxesFromOptions = {},
): Boxes {
  checkSheet('boxesFrom(): sheet', sheet);
  checkFields('boxesFrom(): options', options, ['fps', 'frames', 'scale', 'yUp']);
  const fps = checkPositive('boxesFrom(): fps', options.fps ?? 60);
  const scale = checkPositive('boxesFrom(): scale', options.scale ?? 1);
  const given = typeof clip === 'string' ? sheet.clip(clip) : clip;
  if (!Array.isArray(given?.frames)) reject('boxesFrom(): clip', 'a clip or its name', clip);
  const images = timeImages(retimed('boxesFrom(): frames', given, options.frames, fps), fps);
  const clipFrames = images.at(-1)?.end;

  const kinds = new Map<string, Span[]>();
  for (const image of images) {
    for (const [slice, kind] of slicesOn(sheet, image.name)) {
      // An image shorter than a tick may never show. It must still hit, but needs no other box.
      if (image.first > image.last && kind !== 'hit') continue;
      if (!kinds.has(kind)) kinds.set(kind, []);
      const rect = measure(slice, sheet.frame(image.name), scale, options.yUp === true);
      extend(kinds.get(kind)!, {
        rect,
        first: image.first,
        last: Math.max(image.first, image.last),
      });
    }
  }
  const toBox = ({ rect, first, last }: Span): Box =>
    first === 1 && last >= clipFrames! ? rect : { ...rect, frames: [first, last], clipFrames };
  return Object.fromEntries([...kinds].map(([kind, spans]) => [kind, spans.map(toBox)]));
}

export function checkSheet(what: string, sheet: Sheet): void {
  if (typeof checkObject(what, sheet).slice !== 'function' || !sheet.sliceNames)
    reject(what, 'what readSheet() gives', sheet);
}

/** The clip with these frame counts in place of its own timing. */
export function retimed(
  what: string,
  clip: Clip,
  frames: number | readonly number[] | undefined,
  fps: number,
): Clip {
  if (frames === undefined) return clip;
  const counts: readonly unknown[] = Array.isArray(frames) ? frames : clip.frames.map(() => frames);
  if (counts.length !== clip.frames.length)
    fail(`${what} has ${counts.length} numbers, but the clip has ${clip.frames.length} images.`);
  return {
    frames: clip.frames.map((image, index) => ({
      ...image,
      duration: checkWhole(what, counts[index], 1) / fps,
    })),
  };
}

interface TimedImage {
  readonly name: string;
  /** The ticks that show it, at speed 1. */
  readonly first: number;
  readonly last: number;
  /** When it ends, in frames, with any fraction. */
  readonly end: number;
}

function timeImages({ frames }: Clip, fps: number): TimedImage[] {
  let seconds = 0;
  let end = 0;
  return frames.map(({ name, duration }, index) => {
    const first = Math.floor(end) + 1;
    // As a flipbook does, it rounds the running total.
    seconds += duration;
    end = (toUnits('boxesFrom(): duration', seconds) * fps) / UNITS_PER_SECOND;
    const last = index === frames.length - 1 ? Math.ceil(end) : Math.floor(end);
    return { name, first, last, end };
  });
}

/** Each with its kind. A sheet calls the second slice of one name `name#2`. */
function slicesOn(sheet: Sheet, image: string): Map<Slice, string> {
  const slices = new Map<Slice, string>();
  for (const name of sheet.sliceNames) {
    const slice = sheet.slice(name, image);
    if (slice && slice.w > 0 && slice.h > 0) slices.set(slice, name.replace(/#\d+$/, ''));
  }
  return slices;
}

function measure({ x, y, w, h }: Slice, frame: SheetFrame, scale: number, yUp: boolean): Rect {
  const { anchor = { x: 0.5, y: 1 }, sourceW, sourceH } = frame;
  // An anchor is a fraction, and a whole pixel must come back whole for edges to touch exactly.
  const toPixels = (part: number, size: number): number => Math.round(part * size * 1e6) / 1e6;
  const [originX, originY] = [toPixels(anchor.x, sourceW), toPixels(anchor.y, sourceH)];
  const least = yUp ? originY - y - h : y - originY;
  return { x: (x - originX) * scale, y: least * scale, w: w * scale, h: h * scale };
}

interface Span {
  readonly rect: Rect;
  readonly first: number;
  last: number;
}

/** A box that stays in its place from one image to the next is one box. */
function extend(spans: Span[], span: Span): void {
  const { x, y, w, h } = span.rect;
  const same = spans.findLast(
    ({ rect, last }) =>
      last >= span.first - 1 && rect.x === x && rect.y === y && rect.w === w && rect.h === h,
  );
  if (same) same.last = Math.max(same.last, span.last);
  else spans.push(span);
}
