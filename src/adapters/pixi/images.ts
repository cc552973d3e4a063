import { type Rectangle, type Sprite, type Texture, groupD8 } from 'pixi.js';
import { fail, reject } from '../../errors.js';
import type { Sheet, SheetFrame, SheetRect } from '../../sheets/types.js';
import { type Layout, checkFits, imagesOf, layoutOf, pagesOf } from '../common/layout.js';
import { classDefining, isTexture } from './shapes.js';

/** A sprite, or anything else that shows a texture. */
export type Textured = Pick<Sprite, 'texture'> & Partial<Pick<Sprite, 'anchor'>>;

/**
 * A `show` for a flipbook of textures. Unlike `sprite.texture = …`, it applies their anchors.
 *
 * @example
 * // In a browser:
 * import { Assets, type Spritesheet } from 'pixi.js';
 *
 * const { animations } = await Assets.load<Spritesheet>('knight.json');
 * const run = flipbook(animations.run ?? [], { fps: 12, show: showTexture });
 */
export function showTexture(sprite: Textured, texture: Texture): void {
  if (!isTexture(texture)) reject('showTexture(): the image', 'a Texture', texture);
  if (!sprite?.texture) reject('show(): the target', 'a sprite that is not destroyed', sprite);
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor?.copyFrom(texture.defaultAnchor);
}

/**
 * Makes a `show` with which `flipbook` draws a sheet's images. It takes the texture of the sheet's
 * page, or an array with that of each page.
 *
 * @example
 * // In a browser:
 * import { readSheet } from 'cueframe/sheets';
 * import { Assets } from 'pixi.js';
 *
 * const sheet = readSheet(await (await fetch('knight.json')).text());
 * const show = showSheet(sheet, await Assets.load('knight.png'));
 * const attack = flipbook(sheet.clip('attack'), { show });
 */
export function showSheet(
  sheet: Sheet,
  textures: Texture | readonly Texture[],
): (sprite: Textured, image: string) => void {
  const pages = pagesOf(sheet, textures);
  for (const page of pages) {
    if (!isTexture(page) || isGone(page)) reject('showSheet(): a page', 'a loaded Texture', page);
  }
  for (const frame of sheet.frames) {
    const { source, frame: area } = pages[frame.page ?? 0]!;
    const pixels = (length: number): number => Math.round(length * source.resolution);
    checkFits(frame, pixels(area.width), pixels(area.height));
  }
  const textureOf = imagesOf(
    sheet,
    (frame) => {
      const page = frame.page ?? 0;
      if (isGone(pages[page]!)) {
        fail("show(): the sheet's image was destroyed. Load it again, and call showSheet() again.");
      }
      return cut(frame, pages[page]!, sheet.pages[page]?.scale ?? 1);
    },
    // `sprite.destroy({ texture: true })` destroys an image that other sprites will need.
    (texture) => texture.destroyed || isGone(texture),
  );
  return (sprite, image) => showTexture(sprite, textureOf(image));
}

function isGone({ source }: Texture): boolean {
  return !source || source.destroyed;
}

function cut(frame: SheetFrame, page: Texture, scale: number): Texture {
  const { source } = page;
  const layout = layoutOf(frame);
  // As in PixiJS's own sheets, an export at another scale is drawn at the size of the original.
  const density = scale === 1 ? source.resolution : scale;
  const shrunk = ({ x, y, w, h }: SheetRect, by: number): Rectangle =>
    Object.assign(page.frame.clone(), { x: x / by, y: y / by, width: w / by, height: h / by });
  const area = shrunk(layout.packed, source.resolution);
  area.x += page.frame.x;
  area.y += page.frame.y;
  const OwnTexture = classDefining<typeof Texture>('updateUvs', page);
  return new OwnTexture({
    source,
    label: frame.name,
    frame: area,
    orig: shrunk({ x: 0, y: 0, w: frame.sourceW, h: frame.sourceH }, density),
    trim: shrunk(layout.drawn, density),
    rotate: symmetryOf(layout),
    ...(frame.anchor && { defaultAnchor: frame.anchor }),
  });
}

const TURNS_AND_MIRRORS = [0, 2, 4, 6, 8, 10, 12, 14];

/** The `rotate` that puts the two top corners where the layout wants them. */
function symmetryOf(layout: Layout): number {
  const pointsAt = (direction: number, drawnX: number): boolean => {
    const [x, y] = layout.packedCorner([drawnX, 0]);
    return groupD8.uX(direction) === 2 * x - 1 && groupD8.uY(direction) === 2 * y - 1;
  };
  return TURNS_AND_MIRRORS.find((symmetry) => {
    const topLeft = groupD8.add(symmetry, groupD8.NW);
    return pointsAt(topLeft, 0) && pointsAt(groupD8.add(topLeft, 2), 1);
  })!;
}
