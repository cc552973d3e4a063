import { checkObject, fail, reject } from '../../errors.js';
import type { Sheet, SheetFrame, SheetRect } from '../../sheets/types.js';

/** A corner of a rectangle: 0 for its left or top, 1 for its right or bottom. */
export type Corner = readonly [x: number, y: number];

/** How a frame gets from its page to the screen, in pixels with y down. */
export interface Layout {
  /** What it covers of the page. */
  readonly packed: SheetRect;
  /** Where it is drawn in the untrimmed image. */
  readonly drawn: SheetRect;
  /** The corner of `packed` that is seen at a corner of `drawn`. */
  packedCorner(drawn: Corner): Corner;
}

export function layoutOf(frame: SheetFrame): Layout {
  const { x, y, w, h, offsetX, offsetY, rotated, flipX, flipY } = frame;
  return {
    packed: rotated ? { x, y, w: h, h: w } : { x, y, w, h },
    drawn: {
      x: flipX ? frame.sourceW - offsetX - w : offsetX,
      y: flipY ? frame.sourceH - offsetY - h : offsetY,
      w,
      h,
    },
    packedCorner([drawnX, drawnY]) {
      const across = flipX ? 1 - drawnX : drawnX;
      const down = flipY ? 1 - drawnY : drawnY;
      if (!rotated) return [across, down];
      return frame.counterclockwise ? [down, 1 - across] : [1 - down, across];
    },
  };
}

/** Checks the arguments of `showSheet`, and gives the pages as a list. */
export function pagesOf<Page>(sheet: Sheet, given: Page | readonly Page[]): readonly Page[] {
  if (!Array.isArray(checkObject('showSheet(): sheet', sheet).frames)) {
    reject('showSheet(): sheet', 'the result of readSheet() or gridSheet()', sheet);
  }
  const pages = (Array.isArray(given) ? [...given] : [given]) as Page[];
  const needed = sheet.frames.reduce((most, { page = 0 }) => Math.max(most, page + 1), 1);
  if (pages.length < needed) {
    fail(`showSheet(): the sheet needs a texture for each page: ${needed}, not ${pages.length}.`);
  }
  return pages;
}

/** Refuses a frame that its page cannot hold, which is the usual sign of the wrong image. */
export function checkFits(frame: SheetFrame, width: number, height: number): void {
  const { x, y, w, h } = layoutOf(frame).packed;
  if (x + w <= width && y + h <= height) return;
  fail(
    `showSheet(): frame ${JSON.stringify(frame.name)} reaches to ${x + w}, ${y + h}, but its ` +
      `texture is ${width} by ${height}. Is it the sheet's image, and has it loaded?`,
  );
}

/** Looks up by name or alias what `make` makes of each frame, when first shown or once spoilt. */
export function imagesOf<Image>(
  sheet: Sheet,
  make: (frame: SheetFrame) => Image,
  isSpoilt?: (image: Image) => boolean,
): (name: string) => Image {
  const images = new Map<SheetFrame, Image>();
  return (name) => {
    const frame = sheet.frame(name);
    if (!images.has(frame) || isSpoilt?.(images.get(frame)!)) images.set(frame, make(frame));
    return images.get(frame)!;
  };
}
