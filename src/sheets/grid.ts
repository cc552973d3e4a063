// A sheet with no data file: equal cells, numbered from 0 along each row.
import { checkObject, checkString, checkWhole, fail } from '../errors.js';
import { plainFrame, present } from './draft.js';
import type { DraftClip, DraftFrame } from './draft.js';
import { checkImageCount } from './limits.js';
import { quote } from './names.js';
import { buildSheet, secondsPerImage } from './sheet.js';
import type { Sheet } from './types.js';

/** The cells of a clip: a list, or an inclusive range, which may run backwards. */
export type GridClip = readonly number[] | { readonly from: number; readonly to: number };

/** The layout of a grid. Sizes are in pixels. */
export interface GridOptions<ClipName extends string = string> {
  /** The width of the whole image, in pixels. */
  readonly width: number;
  /** The height of the whole image, in pixels. */
  readonly height: number;
  /** The width of one cell, in pixels. */
  readonly cellWidth: number;
  /** The height of one cell, in pixels. */
  readonly cellHeight: number;
  /** The border around the grid, in pixels. The default is 0. */
  readonly margin?: number;
  /** The gap between cells, in pixels. The default is 0. */
  readonly spacing?: number;
  /** How many cells are used. The default is all that fit. */
  readonly count?: number;
  /** The image's path, for `sheet.pages`. */
  readonly image?: string;
  /** Images per second. The default is 12. */
  readonly fps?: number;
  /** Clips by name. The default is one clip, `default`, of every cell. */
  readonly clips?: Readonly<Record<ClipName, GridClip>>;
}

/**
 * Cuts an image into equal cells, named "0", "1" and so on along each row. Sizes are in pixels, and
 * `fps` is images per second.
 *
 * @example
 * const size = { width: 128, height: 64, cellWidth: 32, cellHeight: 32 };
 * const sheet = gridSheet({ ...size, fps: 10, clips: { walk: { from: 0, to: 3 } } });
 * console.log(flipbook(sheet.clip('walk')).duration); // 0.4
 */
export function gridSheet<ClipName extends string = 'default'>(
  options: GridOptions<ClipName>,
): Sheet<ClipName> {
  const { width, height, image, fps, clips = {} } = checkObject('gridSheet(): options', options);
  const seconds = secondsPerImage('gridSheet(): fps', fps);
  if (image !== undefined) checkString('gridSheet(): image', image);
  const frames = cutCells(options);
  const named = Object.entries<GridClip>(checkObject('gridSheet(): clips', clips));
  const pages = [{ ...present({ image }), w: width, h: height, scale: 1 }];
  return buildSheet(
    [{ format: 'grid', pages, frames, clips: named.map((entry) => readClip(...entry, frames)) }],
    seconds,
  );
}

function cutCells(options: GridOptions): DraftFrame[] {
  const { width, height, cellWidth: w, cellHeight: h, margin = 0, spacing = 0 } = options;
  for (const [key, size] of Object.entries({ width, height, cellWidth: w, cellHeight: h })) {
    checkWhole(`gridSheet(): ${key}`, size, 1);
  }
  checkWhole('gridSheet(): margin', margin, 0);
  checkWhole('gridSheet(): spacing', spacing, 0);
  // Some tools leave the margin off the right and bottom, so a cell need only end in the image.
  const fit = (length: number, cell: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  const columns = fit(width, w);
  const cells = columns * fit(height, h);
  const count = checkWhole('gridSheet(): count', options.count ?? (cells || 1), 1);
  if (count > cells) {
    fail(
      `gridSheet(): an image of ${width} by ${height} has room for ${cells} cells of ${w} by ${h}, ` +
        `not ${count}. Check the sizes, the margin and the spacing.`,
    );
  }
  checkImageCount('gridSheet(): the grid', count);
  return Array.from({ length: count }, (_, index) => ({
    frame: plainFrame(String(index), {
      x: margin + (index % columns) * (w + spacing),
      y: margin + Math.floor(index / columns) * (h + spacing),
      w,
      h,
    }),
  }));
}

function readClip(name: string, clip: GridClip, frames: DraftFrame[]): DraftClip {
  const what = `gridSheet(): clip ${quote(name)}`;
  const checkCell = (part: string, cell: number): number =>
    checkWhole(`${what}: ${part}`, cell, 0) < frames.length
      ? cell
      : fail(`${what} uses cell ${cell}, but the last is ${frames.length - 1}.`);
  checkObject(what, clip);
  let used: DraftFrame[];
  if (Symbol.iterator in clip) {
    used = Array.from(clip, (cell) => frames[checkCell('a cell', cell)]!);
    if (!used.length) fail(`${what} has no cells.`);
  } else {
    const [from, to] = [checkCell('from', clip.from), checkCell('to', clip.to)];
    used = from <= to ? frames.slice(from, to + 1) : frames.slice(to, from + 1).reverse();
  }
  return { name, images: () => used.map((frame) => ({ frame })) };
}
