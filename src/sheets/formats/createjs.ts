// The data of a CreateJS (EaselJS) SpriteSheet. Frames have no names, so they are "0", "1" and so on.
import { fail } from '../../errors.js';
import { anchorAt, plainFrame, present } from '../draft.js';
import type { Draft, DraftClip, DraftFrame, ReadOptions } from '../draft.js';
import { checkImageCount } from '../limits.js';
import { quote } from '../names.js';
import type { Field } from '../syntax/field.js';
import type { SheetRect } from '../types.js';

const NEEDS_SIZE =
  "This CreateJS sheet is a grid, and does not give its image's size, so its frames cannot be " +
  'placed. Pass imageSize: { width, height } (--image-size WIDTHxHEIGHT).';

interface Cell extends SheetRect {
  page: number;
  /** The registration point, in pixels from the top left. */
  origin: [x: number, y: number];
}

export function isCreateJs(root: Field): boolean {
  const frames = root.get('frames');
  if (!frames.isDictionary) return frames.isList && !!frames.firstItems(1)[0]?.isList;
  // A grid is all numbers, where a hash of frames, which may be huge, is all dictionaries.
  for (const [key, field] of frames.entries()) {
    if (field.isDictionary) break;
    if (key === 'width') return typeof field.value === 'number';
  }
  return false;
}

export function readCreateJs(root: Field, { imageSize, defaultSeconds }: ReadOptions): Draft {
  const images = root.get('images').texts();
  const pages = (images.length ? images : [undefined]).map((image) => ({
    ...present({ image, w: imageSize?.width, h: imageSize?.height }),
    scale: 1,
  }));
  const field = root.get('frames');
  const cells = field.isDictionary
    ? imageSize && gridCells(field, imageSize, pages.length)
    : Array.from(field.items(), (entry, index) => {
        checkImageCount('The sheet', index + 1);
        return listedCell(entry, pages.length);
      });
  const framerate = root.get('framerate');
  const seconds = framerate.value ? 1 / framerate.positive() : defaultSeconds;
  const frames = cells && toFrames(cells, seconds);
  const animations = root.get('animations').optional?.entries() ?? [];
  const clips = Array.from(animations, ([name, animation]) =>
    readClip(name, animation, frames, seconds),
  );
  if (!frames && !clips.length) fail(NEEDS_SIZE);
  const warnings = frames ? [] : [NEEDS_SIZE];
  return { format: 'createjs', pages, frames: frames ?? [], clips, warnings };
}

function listedCell(entry: Field, pageCount: number): Cell {
  const fields = entry.firstItems(7);
  if (fields.length < 4) entry.reject('[x, y, width, height]');
  const [x, y, w, h] = fields.slice(0, 4).map((field) => field.number(0));
  const page = fields[4]?.optional?.whole(0) ?? 0;
  if (page >= pageCount) fields[4]!.reject(`an index into "images", which has ${pageCount}`);
  const origin = (index: number): number => fields[index]?.optional?.number() ?? 0;
  return { x: x!, y: y!, w: w!, h: h!, page, origin: [origin(5), origin(6)] };
}

function gridCells(
  grid: Field,
  size: { width: number; height: number },
  pageCount: number,
): Cell[] {
  const [w, h] = [grid.get('width').positive(), grid.get('height').positive()];
  const optional = (key: string, least?: number): number =>
    grid.get(key).optional?.number(least) ?? 0;
  const [margin, spacing] = [optional('margin', 0), optional('spacing', 0)];
  const fit = (length: number, cell: number): number =>
    Math.max(0, Math.floor((length - 2 * margin + spacing) / (cell + spacing)));
  const columns = fit(size.width, w);
  const perPage = columns * fit(size.height, h);
  if (!perPage) fail(`An image of ${size.width} by ${size.height} has no room for ${w} by ${h}.`);
  const count = Math.min(grid.get('count').optional?.whole(0) || Infinity, perPage * pageCount);
  checkImageCount('The grid', count);
  const origin: Cell['origin'] = [optional('regX'), optional('regY')];
  return Array.from({ length: count }, (_, index) => ({
    x: margin + (index % columns) * (w + spacing),
    y: margin + Math.floor((index % perPage) / columns) * (h + spacing),
    w,
    h,
    page: Math.floor(index / perPage),
    origin,
  }));
}

function toFrames(cells: Cell[], seconds: number): DraftFrame[] {
  // Trimmed frames line up by their registration points, even where one of those is 0, 0.
  const hasOrigins = cells.some(({ origin: [x, y] }) => x || y);
  return cells.map((cell, index) => {
    const frame = plainFrame(String(index), cell);
    const anchor = hasOrigins ? anchorAt(...cell.origin, frame) : undefined;
    return { frame: { ...frame, ...present({ page: cell.page || undefined, anchor }) }, seconds };
  });
}

/** An animation is a frame's number, `[first, last, next, speed]` or `{ frames, next, speed }`. */
function readClip(
  name: string,
  animation: Field,
  frames: DraftFrame[] | undefined,
  secondsAtFullSpeed: number,
): DraftClip {
  const indexOf = (field: Field, least = 0): number =>
    field.whole(least) < (frames?.length ?? Infinity)
      ? field.whole(least)
      : field.reject(`the number of a frame, of which the sheet has ${frames!.length}`);
  let indexes: () => number[];
  let next: Field | undefined;
  let speed: Field | undefined;
  if (animation.isDictionary) {
    const listed = animation.get('frames');
    const all = Array.from(listed.isList ? listed.items() : [listed], (f) => indexOf(f));
    if (!all.length) return { name, needs: [], images: () => [] };
    indexes = () => all;
    [next, speed] = [animation.get('next'), animation.get('speed')];
  } else {
    const fields = animation.isList ? animation.firstItems(4) : [animation];
    const first = indexOf(fields[0] ?? animation.reject("a frame's number, or a range"));
    const length = (fields[1] ? indexOf(fields[1], first) : first) - first + 1;
    checkImageCount(`Clip ${quote(name)}`, length);
    indexes = () => Array.from({ length }, (_, step) => first + step);
    [, , next, speed] = fields;
  }
  const seconds = secondsAtFullSpeed / (speed?.value ? speed.positive() : 1);
  const follower = next?.value === undefined || next.value === true ? name : next.value;
  return {
    name,
    repeat: follower === name ? undefined : 1,
    next: follower && follower !== name ? next!.text() : undefined,
    images: () =>
      indexes().map((index) => ({ frame: frames?.[index] ?? { name: String(index) }, seconds })),
  };
}
