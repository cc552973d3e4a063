// The frame records and page fields that Aseprite's and TexturePacker's JSON have in common.
import { present } from '../draft.js';
import type { DraftClip } from '../draft.js';
import type { Field } from '../syntax/field.js';
import type { SheetFrame, SheetPage, SheetRect } from '../types.js';

/** The named records of `frames`, which is a hash or an array. */
export function* frameRecords(frames: Field): Generator<[name: string, record: Field]> {
  if (frames.isDictionary) yield* frames.entries();
  else for (const record of frames.items()) yield [record.get('filename').text(), record];
}

export function readJsonFrame(name: string, record: Field, page = 0): SheetFrame {
  const { x, y, w, h } = readRect(record.get('frame'), 0);
  const trim = record.get('spriteSourceSize').optional;
  const offset = trim ? readPoint(trim) : { x: 0, y: 0 };
  const source = record.get('sourceSize').optional;
  const anchor = record.get('anchor').optional ?? record.get('pivot').optional;
  return {
    name,
    x,
    y,
    w,
    h,
    rotated: record.get('rotated').flag(),
    offsetX: offset.x,
    offsetY: offset.y,
    sourceW: source?.get('w').number(0) ?? w + Math.max(offset.x, 0),
    sourceH: source?.get('h').number(0) ?? h + Math.max(offset.y, 0),
    ...present({ page: page || undefined, anchor: anchor && readPoint(anchor) }),
  };
}

export function readJsonPage(meta: Field): SheetPage {
  const size = meta.get('size');
  return {
    ...present({
      image: meta.get('image').optional?.text(),
      w: size.get('w').optional?.number(0),
      h: size.get('h').optional?.number(0),
    }),
    scale: meta.get('scale').optional?.number(0) || 1,
  };
}

/** PixiJS's clips: lists of frame names, with no timing of their own. */
export function readAnimations(root: Field): DraftClip[] {
  const animations = root.get('animations').optional?.entries() ?? [];
  return Array.from(animations, ([name, frames]) => {
    const needs = frames.texts().map((frame) => ({ name: frame }));
    return { name, needs, images: () => needs.map((frame) => ({ frame })) };
  });
}

export function readPoint(point: Field, least?: number): { x: number; y: number } {
  return { x: point.get('x').number(least), y: point.get('y').number(least) };
}

export function readRect(rect: Field, leastPosition?: number): SheetRect {
  const { x, y } = readPoint(rect, leastPosition);
  return { x, y, w: rect.get('w').number(0), h: rect.get('h').number(0) };
}
