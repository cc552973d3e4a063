import {
  BufferGeometry,
  Float32BufferAttribute,
  type Material,
  type Sprite,
  type Texture,
} from 'three';
import { checkObject, checkPositive, reject } from '../../errors.js';
import type { Sheet, SheetFrame } from '../../sheets/types.js';
import { type Corner, checkFits, imagesOf, layoutOf, pagesOf } from '../common/layout.js';
import { isSprite, setSpriteGeometry } from './sprites.js';

/** A mesh or a sprite, with one material that has a `map`. */
export interface Textured {
  geometry: BufferGeometry;
  material: Material & { map: Texture | null };
}

/** Options of `showSheet`. */
export interface ShowOptions {
  /** How many pixels of the art make one unit of the world. 1 by default. */
  pixelsPerUnit?: number | undefined;
}

/**
 * Makes a `show` with which `flipbook` draws a sheet's images. It takes the texture of the sheet's
 * page, or an array with that of each page. Each image is a geometry, so that any number of objects
 * can share one texture and material.
 *
 * @example
 * // In a browser:
 * import { readSheet } from 'cueframe/sheets';
 * import { TextureLoader } from 'three';
 *
 * const sheet = readSheet(await (await fetch('knight.json')).text());
 * const page = await new TextureLoader().loadAsync('knight.png');
 * const show = showSheet(sheet, page, { pixelsPerUnit: 32 });
 * const attack = flipbook(sheet.clip('attack'), { show });
 */
export function showSheet(
  sheet: Sheet,
  textures: Texture | readonly Texture[],
  options: ShowOptions = {},
): (object: Textured, image: string) => void {
  const { pixelsPerUnit = 1 } = checkObject('showSheet(): options', options);
  checkPositive('showSheet(): pixelsPerUnit', pixelsPerUnit);
  const pages = pagesOf(sheet, textures);
  for (const page of pages) {
    if (!page?.isTexture) reject('showSheet(): a page', 'a Texture', page);
  }
  for (const frame of sheet.frames) {
    const size = pages[frame.page ?? 0]!.image as Size | null;
    if (size) checkFits(frame, size.width, size.height);
  }
  const imageOf = imagesOf(sheet, (frame) => {
    const map = pages[frame.page ?? 0]!;
    const { w = 0, h = 0, scale = 1 } = sheet.pages[frame.page ?? 0] ?? {};
    // TextureLoader.load() gives a texture whose image comes later.
    const size = (map.image as Size | null) ?? { width: w, height: h };
    checkFits(frame, size.width, size.height);
    const geometry = quadOf(frame, size, map.flipY, pixelsPerUnit * scale);
    map.addEventListener('dispose', () => geometry.dispose());
    return { geometry, map };
  });
  return (object, image) => {
    const { geometry, map } = imageOf(image);
    showQuad(object, geometry, map);
  };
}

export function showQuad(object: Textured, geometry: BufferGeometry, map: Texture | null): void {
  if (!object?.geometry || object.material?.map === undefined) {
    reject('show(): the target', 'a mesh or sprite with one material that has a map', object);
  }
  const { material } = object;
  // A shader is built with or without a map.
  if (!material.map !== !map) material.needsUpdate = true;
  material.map = map;
  if (isSprite(object)) setSpriteGeometry(object as Sprite, geometry);
  else object.geometry = geometry;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Counter-clockwise from the bottom left, so that the quad faces +z. */
const CORNERS: readonly Corner[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

function quadOf(frame: SheetFrame, page: Size, flipY: boolean, density: number): BufferGeometry {
  const layout = layoutOf(frame);
  const { drawn, packed } = layout;
  const { anchor = { x: 0.5, y: 0.5 } } = frame;
  const positions = CORNERS.flatMap(([x, y]) => [
    (drawn.x + x * drawn.w - anchor.x * frame.sourceW) / density,
    (anchor.y * frame.sourceH - drawn.y - y * drawn.h) / density,
    0,
  ]);
  const uvs = CORNERS.flatMap((corner) => {
    const [x, y] = layout.packedCorner(corner);
    const down = (packed.y + y * packed.h) / page.height;
    return [(packed.x + x * packed.w) / page.width, flipY ? 1 - down : down];
  });
  const normals = CORNERS.flatMap(() => [0, 0, 1]);
  const geometry = new BufferGeometry()
    .setIndex([0, 1, 2, 0, 2, 3])
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.name = frame.name;
  return geometry;
}
